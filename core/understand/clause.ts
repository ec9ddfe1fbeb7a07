import type { Token } from "@/core/text/tokens";
import { VERBS, type Concept, type Verb } from "./vocabulary/concepts";

interface Mention {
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

const isVerb = (concept: Concept): concept is Verb => (VERBS as readonly string[]).includes(concept);
const LEAD_IN: Concept[] = ["polite", "want", "then", "now", "atOnce", "not", "myself"];
const POSTPONED: Concept[] = ["pay", "book", "buy", "send", "commit"];
export const TAKES_CONTENT: Concept[] = ["send", "reply", "write", "remind", "translate", "explain", "commit", "fill"];
const TIME_WORD = /^(?:h|g|gio|am|pm|at|on|sang|trua|chieu|toi|mai|mot|nay|ngay|thu|tuan|sau|luc|t|\/|\w+day)$/;
/** Bare, these are far more often another word: bạn, để, đó, số, tôi, đang, mấy, bây. */
const NEEDS_MARKS =
  /^(?:do|cho|dang|may|bay|tich|an|ky|che|the|vi|o|tra|thu|tin|ban|moi|doi|nhan|mau|co|la|a|dan|tat|bat|ve|lo|so|loa|dong|bao|chia|tu|ai|hoi|nap|tran|mua|chi|coc|ly|cap|no|bien|lat|lan|khai|chan|mu|tong|giai|cai|thue|tang|quat|hot|muc)$/;

/** A bare syllable in the middle of a clause is too weak a sign of the word that it could be. */
function isGuess(clause: Clause, { concept, from, to }: Mention, start: number): boolean {
  const token = clause.tokens[from]!;
  if (token.word === "goi" && concept === "send" && to - from === 1) return true;
  if (to - from > 1 || token.exact || !NEEDS_MARKS.test(token.word) || concept === "polite") return false;
  if (concept === "not") return true;
  if (token.word === "mua") return concept === "live" && from === start;
  return isVerb(concept)
    ? from > start || (/^(?:do|dang|bay|che|ban|moi)$/.test(token.word) && clause.tokens[to]?.key === "toi")
    : !/^(?:ve|thu|tin|o|ai|la|may|loa|chia)$/.test(token.word);
}

/** Finds a clause's verb, and whether the clause orders it, forbids it or asks about it. */
export function readClause(clause: Clause): void {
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
  const isForLater =
    /^(?:later|myself|sau)$/.test(tokens[last]?.key ?? "") &&
    !/^(?:tuan|thang|nam|thu|ngay|hom|trang)$/.test(tokens[last - 1]?.key ?? "");
  const isKept = has(
    "myself",
    (mention) => isBefore(mention) && /^(?:tự|tu|sẽ|se)$/.test(tokens[mention.to - 1]!.word),
  );
  clause.negated = has("not", isBefore) || isKept || (isForLater && !!verb && POSTPONED.includes(verb.concept));
  clause.question = isQuestion(clause, mentions, start, last);
}

/** `start` is the first word past the courtesies, and `last` the last word before the closing particles. */
function isQuestion({ tokens, verb }: Clause, mentions: Mention[], start: number, last: number): boolean {
  // "gửi giúp tôi được không?" and "can you send it?" are orders.
  const isCourteous = !!verb?.leads && tokens.some(({ key }) => /^(?:giup|ho|you|please|ban)$/.test(key));
  const relays = !!verb && TAKES_CONTENT.includes(verb.concept) && verb.concept !== "commit";
  const asks = mentions.some(({ concept, from, to }) => {
    const { key } = tokens[from]!;
    if (concept === "closing") return !isCourteous && to > last && from > start && key !== "a" && key !== "vay";
    if (concept === "yesNo") return from <= start;
    if (concept !== "question") return false;
    // English asks at the head of a clause, and Vietnamese anywhere in it.
    if (from <= start || /^(?:wh|how)/.test(key)) return from <= start;
    if (!verb?.leads) return true;
    const isStars = tokens[from - 1]!.kind === "digits";
    return !isCourteous && !isStars && (to > last ? key !== "nao" : to - from > 1 && !relays);
  });
  return asks || (!isCourteous && tokens.at(-1)?.word === "?");
}
