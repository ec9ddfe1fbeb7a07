import type { Token } from "@/core/text/tokens";
import { isGuess } from "./bare-words";
import { isVerb, type Concept, type Mention, type Verb } from "./vocabulary/concepts";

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

const LEAD_IN: Concept[] = ["polite", "want", "then", "now", "atOnce", "not", "myself"];
const POSTPONED: Concept[] = ["pay", "book", "buy", "send", "commit"];
export const TAKES_CONTENT: Concept[] = ["send", "reply", "write", "remind", "translate", "explain", "commit", "fill"];
/** After a refusal these name the commit: "hold off on saving". */
export const LAST_STEP =
  /^(?:save|submit|lưu|luu|(?:sav|send|submitt|pay|order|buy|post|book|confirm|publish|delet)ing)$/;
const TIME_WORD = /^(?:h|g|gio|am|pm|at|on|sang|trua|chieu|toi|mai|mot|nay|ngay|thu|tuan|sau|luc|t|\/|\w+day)$/;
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
  const followsArticle = ({ concept, from }: Mention): boolean =>
    concept === "send" && /^(?:my|your|our|the)$/.test(tokens[from - 1]?.word ?? "") && !!tokens[from - 1]?.exact;
  const mentions = clause.mentions.filter((mention) => !isGuess(tokens, mention, start) && !followsArticle(mention));
  // A word that is both verb and noun ("email", "order", "list") is the verb only at the head.
  const isNoun = (verb: Mention): boolean =>
    mentions.some(({ concept, from }) => from === verb.from && !isVerb(concept));
  const verb = mentions.find((mention) => isVerb(mention.concept) && (mention.from <= start || !isNoun(mention)));
  clause.mentions = mentions.filter((mention) => mention === verb || !isVerb(mention.concept) || !isNoun(mention));
  if (verb) clause.verb = { ...verb, concept: verb.concept as Verb, leads: verb.from <= start };
  const has = (concept: Concept, fits: (mention: Mention) => boolean): boolean =>
    mentions.some((mention) => mention.concept === concept && fits(mention));
  const last = tokens.findLastIndex(
    ({ kind, key }) => kind !== "mark" && !/^(?:a|ban|vay|nhi|the|ta|nhe|nha|voi)$/.test(key),
  );
  const isBefore = ({ to }: Mention): boolean =>
    !!verb && to <= verb.from && verb.from - to <= (verb.from <= start ? 3 : 1);
  const isForLater =
    /^(?:later|myself|sau)$/.test(tokens[last]?.word ?? "") &&
    !/^(?:tuan|thang|nam|thu|ngay|hom|trang|nhu|so|muoi|luc|phia|dang|ghe|cong|chuyen)$/.test(
      tokens[last - 1]?.key ?? "",
    );
  const isKept = has(
    "myself",
    (mention) => isBefore(mention) && /^(?:tự|tu|sẽ|se)$/.test(tokens[mention.to - 1]!.word),
  );
  clause.negated =
    has("not", isBefore) || isKept || (isForLater && !!verb && POSTPONED.includes(verb.concept) && last - verb.to <= 2);
  clause.question = isQuestion(clause, mentions, start, last);
  const withheld = mentions.find(
    ({ concept, to }) => concept === "not" && to <= start && LAST_STEP.test(tokens[to]?.word ?? ""),
  );
  if (withheld) {
    clause.verb = { concept: "commit", from: withheld.to, to: withheld.to + 1, leads: true };
    clause.negated = true;
  }
}

/** `start` is the first word past the courtesies, and `last` the last word before the closing particles. */
function isQuestion({ tokens, verb }: Clause, mentions: Mention[], start: number, last: number): boolean {
  // "gửi giúp tôi được không?" and "can you send it?" are orders.
  const isCourteous =
    !!verb?.leads &&
    tokens.some(
      ({ key }, at) => /^(?:giup|ho|you|please|ban)$/.test(key) && at !== verb.from && tokens[at + 1]?.key !== "oi",
    );
  const relays = !!verb && TAKES_CONTENT.includes(verb.concept) && verb.concept !== "commit";
  // "mua cái nào rẻ nhất" orders whichever fits, and "gửi đi nào" only urges.
  const isChoice = (at: number): boolean =>
    tokens[at]!.key === "nao" || mentions.some(({ concept, from }) => concept === "which" && from === at);
  const asks = mentions.some(({ concept, from, to }) => {
    const { key } = tokens[from]!;
    if (concept === "closing") {
      // "bạn ơi đặt vé được không" is still an order, and "bạn ơi hủy vé có mất phí không" is not.
      const isCalled =
        !!verb?.leads &&
        key === "duoc" &&
        tokens.slice(0, start).some((each) => each.key === "oi") &&
        !tokens.slice(verb.to, from - 1).some((each) => /^(?:co|bang)$/.test(each.key));
      return !isCourteous && !isCalled && to > last && from > start && key !== "a" && key !== "vay";
    }
    // "gửi file nặng phải làm gì" asks how, at its end.
    if (concept === "howTo")
      return !isCourteous && !!verb && from > verb.from && to - from > 1 && (to > last || tokens[to]!.key === "nao");
    if (concept === "yesNo") return from <= start;
    if (concept !== "question") return false;
    // English asks at the head of a clause, and Vietnamese anywhere in it.
    if (from <= start || /^(?:wh|how)/.test(key)) return from <= start;
    if (key === "sao" && tokens[from - 1]!.kind === "digits") return false;
    if (!verb?.leads) return true;
    return !isCourteous && !isChoice(from) && (to > last || (to - from > 1 && !relays));
  });
  return asks || (!isCourteous && tokens.at(-1)?.word === "?");
}
