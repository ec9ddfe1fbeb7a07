import { phraseList } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import type { Piece } from "../link/pieces";
import { keyOfText } from "../link/keys";
import { conceptsOf, isKind } from "../vocabulary/concepts";
import type { Cue } from "../vocabulary/cues";
import { closesQuestion } from "./negations";
import { isYear } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";
import { RANKING } from "./slots";

/** Cues that change the answer, so that one left unread must be asked about. */
const WEIGHTY: Cue[] = [
  "soldOut",
  "condition",
  "range",
  "not",
  "empty",
  "beyond",
  "max",
  "min",
  "more",
  "less",
  "atLeast",
  "atMost",
  "orMore",
  "orLess",
  "same",
  "before",
  "after",
  "above",
  "below",
  "starts",
  "ends",
  "share",
  "change",
  "growth",
  "running",
  "pivot",
  "newColumn",
  "axis",
  "yearly",
  "monthly",
  "quarterly",
  "daily",
];
const verbs = phraseList(
  "win, wins, won, saw, began, begin, play, plays, compete, complete, finish, became, become, broadcast, broadcasts",
);
const arithmetic = phraseList(
  "half, double, triple, round, rounded, in/to/into usd/vnd/eur/euros/dollars/dong, nửa, gấp đôi/ba, làm tròn, ra/sang usd/vnd/đô/euro",
);
const PREPOSITIONS = /^(?:in|at|on|for|with)$/;

export function isTopic({ table: { name, setAside = [] } }: Sentence, { text, noun }: Piece): boolean {
  return !!noun || ` ${keyOfText([name, ...setAside.slice(0, 5).flat()].join(" "))} `.includes(` ${keyOfText(text)} `);
}

/** In "which agent handled the most", the word between is a verb. */
function isVerb({ pieces }: Sentence, piece: Piece): boolean {
  const at = pieces.indexOf(piece);
  const next = pieces.find(({ start }) => start >= piece.end);
  const asks = is(pieces[at - 1], "who", "which")
    ? !/^(?:which|what)/i.test(pieces[at - 1]!.text)
    : is(pieces[at - 2], "which") && !!pieces[at - 1]?.columns;
  // "how many hours did Bob log"
  if (
    /^[a-z]+$/.test(piece.text) &&
    piece.lead.length === 0 &&
    pieces[at - 1]?.cells &&
    pieces[at - 1]!.lead.some((word) => /^(?:did|does|do)$/.test(word))
  )
    return true;
  // "closed by Kim" says only whose rows they are.
  if (/^[a-z]+(?:ed|en)$/.test(piece.text) && is(next, "by") && pieces[pieces.indexOf(next) + 1]?.cells) return true;
  return (
    asks &&
    /^\p{Ll}+(?: \p{Ll}+)?$/u.test(piece.text) &&
    !PREPOSITIONS.test(piece.lead.at(-1) ?? "") &&
    is(next, "max", "min", "many", "few", "more", "less")
  );
}

function labelsCell({ pieces }: Sentence, piece: Piece): boolean {
  const besideCell = pieces.some(
    ({ cells, columns, start, end }) =>
      (cells && start === piece.end + 1) ||
      ((cells ?? (/^type$/i.test(piece.text) && columns)) && end === piece.start - 1),
  );
  return isUnknown(piece) && besideCell && !piece.text.endsWith("ed") && conceptsOf(keyOfText(piece.text)).some(isKind);
}

/** Whether an unknown word may narrow the rows. In a question about a page, a few only name its subject. */
function mayBeCondition(sentence: Sentence, piece: Piece): boolean {
  const before = sentence.pieces[sentence.pieces.indexOf(piece) - 1];
  if (piece.quoted || (before && /^\p{Lu}/u.test(piece.text) && !is(before, "which"))) return true;
  if (PREPOSITIONS.test(piece.lead.at(-1) ?? "") || (is(before, "from", "not") && piece.lead.length === 0)) return true;
  const words = piece.text.split(" ");
  const isVerbForm = (word: string): boolean =>
    /^[a-z]{2,}(?:ed|ing)$/.test(word) || !!verbs.at(tokenize(word, "en"), 0);
  // Only a verb, and the noun that says what the rows are, can be done without.
  const namesRows = is(before, "which", "who", "howMany", "count", "ofThose", ...RANKING, "after", "before");
  // In "when did the team win" it is the page's subject.
  const isSubject =
    /^(?:the|this|only)$/.test(piece.lead.at(-1) ?? "") && words.length === 1 && piece !== sentence.pieces.at(-1);
  const endsName = !!before?.cells && piece.lead.length === 0 && words.length === 1 && /s$/.test(piece.text);
  return !words.slice(namesRows || isSubject || endsName ? 1 : 0).every(isVerbForm);
}

/** Asks about what could not be placed, and returns the words that are safe to leave out. */
export function settleLeftovers(sentence: Sentence, text: string): string[] {
  const runs: Piece[] = [];
  for (const piece of sentence.free()) {
    const last = runs.at(-1);
    const joins =
      last &&
      isUnknown(last) &&
      isUnknown(piece) &&
      !last.noun &&
      !piece.noun &&
      !text.slice(last.end, piece.start).trim();
    if (joins) runs[runs.length - 1] = Object.assign(last, { end: piece.end, text: text.slice(last.start, piece.end) });
    else runs.push(piece);
  }
  const skipped: string[] = [];
  for (const piece of runs) {
    if (piece.cues) {
      const periodless =
        sentence.strict && is(piece, "month", "quarter", "year") && is(sentence.near(piece, -1), "by", "each");
      if (
        ((is(piece, ...WEIGHTY) || (sentence.strict && is(piece, "under"))) && !closesQuestion(sentence, piece)) ||
        periodless
      )
        sentence.doubt(piece);
    } else if (
      piece.columns ||
      labelsCell(sentence, piece) ||
      (isTopic(sentence, piece) && (isUnknown(piece) || /^\d{4}$/.test(piece.text)))
    )
      continue;
    else if (!isUnknown(piece)) {
      // A year with no column for it dates the page itself.
      if (
        !sentence.strict &&
        /^(?:1[5-9]|20)\d\d$/.test(piece.text) &&
        (piece.lead.at(-1) === "the" || !sentence.table.columns.some(isYear))
      )
        skipped.push(piece.text);
      else sentence.doubt(piece);
    } else if (sentence.strict ? !isVerb(sentence, piece) : mayBeCondition(sentence, piece)) sentence.doubt(piece);
    else skipped.push(piece.text);
  }
  return skipped;
}

/** Whether a number or a sign of arithmetic is among what could not be placed. */
export function isSum(sentence: Sentence): boolean {
  const { pieces, doubts } = sentence;
  if (doubts.length > 0 && sentence.spoken(arithmetic).length > 0) return true;
  const doubted = ({ start }: Piece): boolean =>
    doubts.some((doubt) => doubt.about === "words" && doubt.start === start);
  return (
    doubts.length > 0 &&
    pieces.some(
      (piece) =>
        (piece.number !== undefined && doubted(piece)) || (!piece.used && is(piece, "times", "divide", "plus")),
    )
  );
}
