import type { Language } from "@/core/text/language";
import { phraseTable, type Hit, type Phrases } from "@/core/text/phrases";
import { tokenize, type Token } from "@/core/text/tokens";
import { LAST_STEP, readClause, TAKES_CONTENT, type Clause } from "./clause";
import { linkClauses, markContent } from "./clause-links";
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

const ASKS = /^(?:ban (?:co the|se)|vui long|(?:can|could|would) you)$/;
const NAME = /(?<=[^.?!] )(?:i?\p{Lu}[\p{L}\d]+ ?)+/gu;

/** Whether a phrase opens a clause although no comma comes before it. */
function opensClause(clause: Clause, tokens: Token[], { from, to, values }: Hit<Concept>): boolean {
  const [word, next] = [tokens[from]!.word, tokens[to]];
  // "cho vào giỏ thôi chưa đặt": the refusal is a clause of its own.
  if (values.includes("not") && next?.kind === "word" && clause.tokens.length > 3)
    return /^(?:đừng|chưa|khoan|do)$/.test(word) || (word === "without" && LAST_STEP.test(next.word));
  if (!values.includes("polite")) return values.includes("then");
  // "đói quá bạn có thể gọi cơm không" gives its reason first.
  const phrase = tokens.slice(from, to).map(({ key }) => key);
  const courtesies = clause.mentions.filter(({ concept }) => concept === "polite");
  return (
    ASKS.test(phrase.join(" ")) &&
    courtesies.reduce((sum, each) => sum + each.to - each.from, 0) < clause.tokens.length &&
    !clause.mentions.some(({ concept }) => [...TAKES_CONTENT, "question", "howTo"].includes(concept))
  );
}

function splitClauses(tokens: Token[], language: Language): Clause[] {
  const clauses: Clause[] = [];
  let clause: Clause | undefined;
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at]!;
    const hit = vocabulary[language].at(tokens, at);
    const to = hit?.to ?? at + 1;
    const isStop = !hit && /^[,.;:?!]$/.test(token.word) && !(tokens[to]?.glued && token.word !== ",");
    if (!clause || (hit && opensClause(clause, tokens, hit)))
      clauses.push((clause = { tokens: [], mentions: [], negated: false, question: false, content: false }));
    const from = clause.tokens.length;
    for (const concept of hit?.values ?? []) clause.mentions.push({ concept, from, to: from + to - at });
    clause.tokens.push(...tokens.slice(at, to));
    if (isStop) clause = undefined;
    at = to;
  }
  return clauses;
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
