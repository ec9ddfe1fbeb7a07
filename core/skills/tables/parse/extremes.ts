import type { Column } from "@/core/table/table";
import { fold } from "@/core/text/fold";
import type { Piece } from "../link/pieces";
import { CHARGES, type Concept } from "../vocabulary/concepts";
import { isDate, isMeasure, isRank, isTime, means } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";

export interface Extreme {
  piece: Piece;
  descending: boolean;
  /** The column that the word itself names: "cheapest" is about the price. */
  column?: Column;
  /** First or last, in time or in the table. */
  positional: boolean;
  /** 1 for "second highest". */
  skip: number;
}

const ADJECTIVES: [RegExp, Concept[]][] = [
  [/^(?:cheap|pric|costl|dear|\w+ expensive|re |dat |mac )/, ["price"]],
  [/^(?:tall|deep)/, ["height"]],
  [/^(?:long|short|furth|farth|dai |ngan |xa )/, ["length", "height", "time", "minutes", "hours", "days", "nights"]],
  [/^lau (?!nam)/, ["time", "minutes", "hours", "days", "nights"]],
  [/^(?:heav|light|nang |nhe )/, ["weight"]],
  [/^(?:old|young|gia |tre |lon tuoi)/, ["age"]],
  [/^(?:larg|big|small|(?:rong|nho|to|hep) )/, ["area"]],
  [/^(?:hot|warm|nong )/, ["warmth", "temperature"]],
  [/^(?:cold|cool|lanh )/, ["chill", "temperature"]],
  [/^(?:wet|rain|dri)/, ["rain"]],
  [/^wind/, ["wind"]],
  [/^dong /, ["population"]],
  [/^(?:chay|e) /, ["quantity"]],
];

/** "cheaper" and "cheapest" are about the price. */
export function columnOfAdjective({ table }: Sentence, { text }: Piece): Column | undefined {
  const concepts = ADJECTIVES.find(([adjective]) => adjective.test(fold(text)))?.[1] ?? [];
  const meaning = (wanted: Concept[]): Column | undefined =>
    table.columns.find((own) => isMeasure(own) && means(own, ...wanted));
  return [...concepts, ...(concepts[0] === "price" ? CHARGES : [])].map((concept) => meaning([concept])).find(Boolean);
}

/** The request's superlative. Of several, the one that ranks: in "top 3 lowest" it is "lowest". */
export function takeExtreme(sentence: Sentence, comparing: boolean): Extreme | undefined {
  const piece =
    sentence.find("max", "min") ??
    sentence.find("best", "worst") ??
    sentence.find("first", "last") ??
    (comparing ? sentence.find("more", "less", "before", "after", "above", "below") : undefined);
  if (!piece) return undefined;
  const word = fold(piece.text);
  // In "ai lười nhất" the word before "nhất" is what ranks, and it may rank either way.
  const adjective = word === "nhat" ? sentence.near(piece, -1) : undefined;
  if (adjective && isUnknown(adjective) && !adjective.noun) sentence.doubt(adjective);

  const { columns } = sentence.table;
  const timed = /^(?:fast|quick|slow|long|short|nhanh)/.test(word)
    ? columns.find((own) => isMeasure(own) && /time/i.test(own.name))
    : undefined;
  const column = columnOfAdjective(sentence, piece) ?? timed;
  // "the heaviest" is no other figure in a table with no weights.
  const lacksColumn =
    !column &&
    /^(?:tall|deep|heav|light|hot|warm|cold|cool|wet|rain|dri|wind|far|furth|(?:nang|nhe|nong|lanh|xa|lau(?! nam)|rong) )/.test(
      word,
    );
  if (lacksColumn && sentence.strict && !sentence.free().some((other) => sentence.names(other, isMeasure)))
    sentence.doubt(piece);
  const nth = [-1, 1, 2].map((offset) => sentence.near(piece, offset)).find((other) => other?.ordinal);
  sentence.use(piece, nth);
  sentence.take("best", "worst");
  // With no ages, the older of two things is the earlier.
  if (!column && /^(?:older|newer|younger)$/.test(word) && columns.some(isTime))
    return { piece, descending: word !== "older", positional: true, skip: 0 };
  const byAge = column && is(piece, "first", "last");
  const descending = byAge ? is(piece, "first") : is(piece, "max", "best", "last", "more", "after", "above");
  const positional = !byAge && is(piece, "first", "last", "before", "after");
  return { piece, descending, column, positional, skip: (nth?.ordinal ?? 1) - 1 };
}

/** Where rank 1 is the highest, "highest" and "best" mean the smallest number, as does the best time. */
export function descends({ piece, descending }: Extreme, column: Column): boolean {
  const flips =
    isRank(column) && /^(?:high|low|best|worst|top|bottom|better|worse|cao|th[aấ]p|t[oố]t)/i.test(piece.text);
  const isRace = /^time$/i.test(column.name) && /^(?:best|worst|top|better|worse)/i.test(piece.text);
  return descending !== (flips || isRace);
}

/** The column that puts rows in the order of time, unless the request is about their order in the table. */
export function timeOrder(sentence: Sentence, { piece }: Extreme): Column | undefined {
  const byPlace = sentence.says("rows") && !/time|l[aầ]n/i.test(sentence.pieces.find((own) => is(own, "rows"))!.text);
  const listed = sentence.pieces.some(({ lead }) => lead.includes("listed"));
  const saysTime = /est$|recent|nh[aấ]t$|ier$|later/i.test(piece.text);
  if (!saysTime && (byPlace || listed)) return undefined;
  const named = sentence.pieces.flatMap(({ columns }) => columns ?? []).find(isTime);
  return (
    named ??
    sentence.table.columns.find((column) =>
      saysTime ? isTime(column) : isTime(column) && (column.type !== "text" || !isDate(column)),
    )
  );
}
