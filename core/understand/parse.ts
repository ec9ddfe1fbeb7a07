import type { Language } from "@/core/text/language";
import { phraseTable, type Phrases } from "@/core/text/phrases";
import { tokenize, type Token } from "@/core/text/tokens";
import { readClause, TAKES_CONTENT, type Clause } from "./clause";
import { mendTypos } from "./typos";
import type { Concept } from "./vocabulary/concepts";
import * as en from "./vocabulary/en";
import * as vi from "./vocabulary/vi";

export interface Parse {
  language: Language;
  clauses: Clause[];
  /** The concepts of the clauses that count. */
  concepts: Set<Concept>;
  quoted: boolean;
  /** How many runs of capitalised words it has, past its first word: a sign of brands, people and places. */
  names: number;
  /** "dung gui" is đừng gửi or dùng gửi: the words that were read as a refusal. */
  saferReading?: string;
}

const english = [en.VERBS, en.TOPICS, en.GRAMMAR];
const vocabulary: Record<Language, Phrases<Concept>> = {
  en: phraseTable(...english),
  vi: phraseTable(vi.VERBS, vi.TOPICS, vi.GRAMMAR, ...english),
};

const NAME = /(?<=[^.?!] )(?:i?\p{Lu}[\p{L}\d]+ ?)+/gu;

function splitClauses(tokens: Token[], language: Language): Clause[] {
  const clauses: Clause[] = [];
  let clause: Clause | undefined;
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at]!;
    const hit = vocabulary[language].at(tokens, at);
    const to = hit?.to ?? at + 1;
    const isStop = !hit && /^[,.;:?!]$/.test(token.word) && !(tokens[to]?.glued && token.word !== ",");
    // "cho vào giỏ thôi chưa đặt" has no comma, but its refusal is a clause of its own.
    const refuses =
      hit?.values.includes("not") && /^(?:đừng|chưa|khoan|do)$/.test(token.word) && tokens[to]?.kind === "word";
    if (!clause || hit?.values.includes("then") || (refuses && clause.tokens.length > 3)) {
      clauses.push((clause = { tokens: [], mentions: [], negated: false, question: false, content: false }));
    }
    const from = clause.tokens.length;
    for (const concept of hit?.values ?? []) clause.mentions.push({ concept, from, to: from + to - at });
    clause.tokens.push(...tokens.slice(at, to));
    if (isStop) clause = undefined;
    at = to;
  }
  return clauses;
}

/** Quoted words, and words that follow "saying" or a colon, are content: a verb among them asks for nothing. */
function markContent(clauses: Clause[]): void {
  let inContent = false;
  for (const clause of clauses) {
    const resumes =
      clause.verb?.leads &&
      (clause.negated ||
        /^(?:roi|xong|sau|then)$/.test(clause.tokens[0]!.key) ||
        (clause.verb.concept === "send" && clause.tokens.length < 7));
    clause.content = inContent && !resumes;
    const { verb } = clause;
    if (!verb?.leads || !TAKES_CONTENT.includes(verb.concept) || clause.negated) continue;
    const saying = clause.mentions.find(({ concept, from }) => concept === "saying" && from > verb.to);
    if (saying && verb.concept !== "explain")
      clause.mentions = clause.mentions.filter(({ from }) => from <= saying.from);
    if (verb.concept === "remind" || (saying && verb.concept !== "explain")) clause.question = false;
    inContent ||=
      clause.tokens.at(-1)!.word === ":" || verb.concept === "remind" || (!!saying && verb.concept !== "fill");
  }
}

function linkClauses(clauses: Clause[]): void {
  // "chuyển nhầm thì lấy lại bằng cách nào" only supposes its first verb.
  for (const [i, { tokens, question, mentions }] of clauses.entries()) {
    const asks = question || mentions.some(({ concept }) => concept === "howTo");
    if (i > 0 && tokens[0]!.key === "thi" && asks) clauses[i - 1]!.question = true;
  }
  // In "the company, location and pay", the last item of a list is no order.
  for (const [i, { verb, tokens }] of clauses.entries()) {
    const item = clauses[i - 1];
    const endsList =
      i > 1 &&
      tokens[0]!.word === "and" &&
      !item!.verb &&
      item!.tokens.length <= 2 &&
      clauses[i - 2]!.verb?.concept === "extract";
    if (verb && endsList) verb.leads = false;
  }
}

/** Splits a request into clauses, and finds each one's verb, topics and mood. */
export function parse(text: string, language: Language): Parse {
  const all = tokenize(text, language);
  const unquoted = all.filter(({ quoted }) => !quoted);
  const clauses = splitClauses(mendTypos(unquoted.length > 0 ? unquoted : all), language);
  clauses.forEach(readClause);
  markContent(clauses);
  linkClauses(clauses);
  const counted = clauses.filter(({ negated, content }) => !negated && !content);
  const doubtful = clauses.find(({ negated, tokens }) => negated && tokens.some(({ word }) => word === "dung"));
  return {
    language,
    clauses,
    concepts: new Set(counted.flatMap(({ mentions }) => mentions.map(({ concept }) => concept))),
    quoted: unquoted.length < all.length,
    names: text.match(NAME)?.length ?? 0,
    saferReading:
      doubtful &&
      text.slice(
        doubtful.tokens.find(({ word }) => word === "dung")!.start,
        doubtful.tokens[doubtful.verb!.to - 1]!.end,
      ),
  };
}
