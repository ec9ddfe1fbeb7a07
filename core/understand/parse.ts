import type { Language } from "@/core/text/language";
import { phraseTable, type Phrases } from "@/core/text/phrases";
import { tokenize, type Token } from "@/core/text/tokens";
import { mendTypos } from "./typos";
import { VERBS, type Concept, type Verb } from "./vocabulary/concepts";
import * as en from "./vocabulary/en";
import * as vi from "./vocabulary/vi";

export interface Mention {
  concept: Concept;
  from: number;
  to: number;
}

/** One part of a request. */
export interface Clause {
  tokens: Token[];
  mentions: Mention[];
  /** The first verb. It `leads` when only courtesies and times come before it, which makes the clause an order. */
  verb?: Mention & { concept: Verb; leads: boolean };
  /** The verb is forbidden, or kept for the user: "đừng gửi", "để tôi tự gửi". */
  negated: boolean;
  question: boolean;
  /** It is what to say or be reminded of, not what to do. */
  content: boolean;
}

export interface Parse {
  language: Language;
  clauses: Clause[];
  /** The concepts of the clauses that count. */
  concepts: Set<Concept>;
  quoted: boolean;
  /** "dung gui" is đừng gửi or dùng gửi: the words that were read as a refusal. */
  saferReading?: string;
}

const english = [en.VERBS, en.TOPICS, en.GRAMMAR];
const vocabulary: Record<Language, Phrases<Concept>> = {
  en: phraseTable(...english),
  vi: phraseTable(vi.VERBS, vi.TOPICS, vi.GRAMMAR, ...english),
};

export const isVerb = (concept: Concept): concept is Verb => (VERBS as readonly string[]).includes(concept);
const LEAD_IN: Concept[] = ["polite", "want", "then", "now", "atOnce", "not", "myself"];
const TAKES_CONTENT: Concept[] = ["send", "reply", "write", "remind", "translate", "explain", "commit", "fill"];
const TIME_WORD = /^(?:h|g|gio|am|pm|at|on|sang|trua|chieu|toi|mai|mot|nay|ngay|thu|tuan|sau|luc|t|\/|\w+day)$/;
/** Bare, these are far more often another word: bạn, để, đó, số, tôi, đang, mấy, bây. */
const NEEDS_MARKS =
  /^(?:do|cho|dang|may|bay|tich|an|ky|che|the|vi|o|tra|thu|tin|ban|moi|doi|nhan|mau|co|la|a|dan|tat|bat|ve|lo|so|loa|dong|bao|chia|tu|ai|hoi|nap|tran|mua|chi|coc|ly|cap|no|bien|lat|lan|khai|chan|mu|tong|giai|cai|thue|tang|quat|hot|muc)$/;

function splitClauses(tokens: Token[], language: Language): Clause[] {
  const clauses: Clause[] = [];
  let clause: Clause | undefined;
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at]!;
    const hit = vocabulary[language].at(tokens, at);
    const to = hit?.to ?? at + 1;
    const isStop = !hit && /^[,.;:?!]$/.test(token.word) && !(tokens[to]?.glued && token.word !== ",");
    if (!clause || hit?.values.includes("then")) {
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

/** A bare syllable in the middle of a clause is too weak a sign of the word that it could be. */
function isGuess(clause: Clause, { concept, from, to }: Mention, start: number): boolean {
  const token = clause.tokens[from]!;
  if (to - from > 1 || token.exact || !NEEDS_MARKS.test(token.word) || concept === "polite") return false;
  if (concept === "not") return true;
  if (token.word === "mua") return concept === "live" && from === start;
  return isVerb(concept)
    ? from > start || (/^(?:do|dang|bay|che|ban|moi)$/.test(token.word) && clause.tokens[to]?.key === "toi")
    : !/^(?:ve|thu|tin|o|ai|la|may|loa|chia)$/.test(token.word);
}

function readClause(clause: Clause): void {
  const { tokens } = clause;
  let start = 0;
  while (tokens[start]) {
    const here = clause.mentions.filter(({ from }) => from === start);
    const leadIn = here.find(({ concept }) => LEAD_IN.includes(concept));
    const isTime =
      !here.some(({ concept }) => isVerb(concept)) &&
      (tokens[start]!.kind !== "word" || TIME_WORD.test(tokens[start]!.key));
    if (!leadIn && !isTime) break;
    start = leadIn?.to ?? start + 1;
  }
  const mentions = clause.mentions.filter((mention) => !isGuess(clause, mention, start));
  // A word that is both verb and noun ("email", "order", "list") is the verb only at the head.
  const isNoun = (verb: Mention): boolean =>
    mentions.some(({ concept, from }) => from === verb.from && !isVerb(concept));
  const verb = mentions.find((mention) => isVerb(mention.concept) && (mention.from <= start || !isNoun(mention)));
  clause.mentions = mentions.filter((mention) => mention === verb || !isVerb(mention.concept) || !isNoun(mention));
  if (verb) clause.verb = { ...verb, concept: verb.concept as Verb, leads: verb.from <= start };
  const has = (concept: Concept, fits: (mention: Mention) => boolean): boolean =>
    mentions.some((mention) => mention.concept === concept && fits(mention));
  const last = tokens.findLastIndex(
    ({ kind, key }) => kind !== "mark" && !/^(?:a|ban|vay|nhi|the|ta|nhe|nha)$/.test(key),
  );
  const isBefore = ({ to }: Mention): boolean =>
    !!verb && to <= verb.from && verb.from - to <= (verb.from <= start ? 3 : 1);
  clause.negated =
    has("not", isBefore) ||
    has(
      "myself",
      (mention) => isBefore(mention) && !has("want", isBefore) && /^(?:tu|se)$/.test(tokens[mention.to - 1]!.key),
    );
  clause.negated ||=
    !!verb &&
    has("myself", ({ from }) => tokens[from]!.word === "myself" && tokens.some(({ word }) => word === "will"));
  // "gửi giúp tôi được không?" and "can you send it?" are orders.
  const isCourteous = !!clause.verb?.leads && tokens.some(({ key }) => /^(?:giup|ho|you|please|ban)$/.test(key));
  const opens = ({ from }: Mention): boolean => from <= start;
  clause.question =
    has("yesNo", opens) ||
    has(
      "question",
      (mention) =>
        opens(mention) ||
        (!clause.verb?.leads && !/^[a-z]{3,}h|^wh|^how/.test(tokens[mention.from]!.word)) ||
        (!isCourteous &&
          mention.to > last &&
          tokens[mention.from]!.key !== "nao" &&
          tokens[mention.from - 1]?.kind !== "digits"),
    ) ||
    (!isCourteous &&
      (has("closing", ({ to, from }) => to > last && from > start && !/^(?:a|vay)$/.test(tokens[from]!.key)) ||
        tokens.at(-1)?.word === "?"));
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

/** Splits a request into clauses, and finds each one's verb, topics and mood. */
export function parse(text: string, language: Language): Parse {
  const all = tokenize(text, language);
  const unquoted = all.filter(({ quoted }) => !quoted);
  const clauses = splitClauses(mendTypos(unquoted.length > 0 ? unquoted : all), language);
  clauses.forEach(readClause);
  markContent(clauses);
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
  const counted = clauses.filter(({ negated, content }) => !negated && !content);
  const doubtful = clauses.find(({ negated, tokens }) => negated && tokens.some(({ word }) => word === "dung"));
  return {
    language,
    clauses,
    concepts: new Set(counted.flatMap(({ mentions }) => mentions.map(({ concept }) => concept))),
    quoted: unquoted.length < all.length,
    saferReading:
      doubtful &&
      text.slice(
        doubtful.tokens.find(({ word }) => word === "dung")!.start,
        doubtful.tokens[doubtful.verb!.to - 1]!.end,
      ),
  };
}
