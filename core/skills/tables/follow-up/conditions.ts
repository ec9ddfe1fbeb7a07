import type { Condition } from "@/core/table/plan";
import { numbersOf } from "@/core/table/table";
import { phraseList } from "@/core/text/phrases";
import type { Draft } from "../intent";
import type { Piece } from "../link/pieces";
import type { Found } from "../parse/comparisons";
import { mergeConditions } from "../parse/conditions";
import { isDate } from "../parse/roles";
import { is, type Sentence } from "../parse/sentence";
import { PARTS } from "../parse/slots";

const also = phraseList("also, too, as well, add, plus, thêm, nữa");
const whole = phraseList(
  "all, all the, any, the whole/entire, regardless of, tất cả, tất cả các, cả, mọi, toàn bộ, hết các, bất kể",
);

export const saysAlso = (sentence: Sentence): boolean => sentence.spoken(also).length > 0;

function columnsOf({ table }: Sentence, piece: Piece | undefined): string[] {
  const dates = is(piece, ...PARTS) ? table.columns.filter(isDate) : [];
  return [...(piece?.columns ?? dates).map(({ name }) => name), ...(piece?.cells ?? []).map(({ column }) => column)];
}

/** "bỏ điều kiện ca", "remove the city filter", "all months": takes those words, and returns the conditions that stay. */
export function takeDropped(sentence: Sentence, old: Condition[]): Condition[] {
  const dropped = new Set<string>();
  const drop = (piece: Piece | undefined): boolean => {
    const columns = columnsOf(sentence, piece).filter((name) => old.some(({ column }) => column === name));
    for (const name of columns) dropped.add(name);
    if (columns.length > 0) sentence.use(piece);
    return columns.length > 0;
  };
  for (const cue of sentence.free().filter((piece) => is(piece, "not"))) {
    const next = [1, 2, 3].flatMap((offset) => sentence.near(cue, offset) ?? []);
    const word = next.slice(0, 2).find((piece) => is(piece, "condition", "filter"));
    if (!word) continue;
    const named = next.find(
      (piece) => piece !== word && !is(piece, "by") && sentence.clauseOf(piece) === sentence.clauseOf(cue),
    );
    if (!named || is(named, "again")) for (const { column } of old) dropped.add(column);
    else if (!drop(named)) continue;
    sentence.use(cue, word, ...next.filter((piece) => is(piece, "by")));
  }
  for (const { to } of sentence.spoken(whole)) {
    const piece = sentence.pieceAt(to);
    if (!piece || piece.used || piece.cells) continue;
    // "cả ngày" widens what is smaller than a day, so it leaves the dates alone.
    if (is(piece, "day") && dropped.size > 0) sentence.use(piece);
    else if (!is(piece, "day", "month") || piece.lead.at(-1) !== "ca") drop(piece);
  }
  return old.filter(({ column }) => !dropped.has(column));
}

/** A month takes the place of a month and leaves the year, and a lower bound that of a lower bound. */
function replaces(next: Condition, old: Condition): boolean {
  if (next.column !== old.column) return false;
  if (next.part && old.part)
    return [next, old].every(({ part }) => part !== "year" && part !== "weekday") || next.part === old.part;
  return true;
}

/** "tháng 4", after "tháng 3/2025", is of 2025. */
function yearOf(old: Condition, added: Condition[]): Condition[] {
  const years = new Set(old.values.map((value) => String(value).slice(0, 4)));
  const isYearless = added.filter(({ column }) => column === old.column).every(({ part }) => part && part !== "year");
  return old.test === "between" && !old.part && !old.not && years.size === 1 && isYearless
    ? [{ column: old.column, part: "year", test: "is", values: [Number([...years][0])] }]
    : [];
}

/** Lets these rows in: out of an exclusion, or into a list of values. With neither, they were in already. */
function include(old: Condition[], next: Condition): Condition[] {
  return old.flatMap((own) => {
    if (own.column !== next.column || own.part !== next.part) return own;
    if (!own.not) return [own, { ...next, or: next.test !== "is" || own.test !== "is" || undefined }];
    const values = own.test === "is" ? own.values.filter((value) => !next.values.includes(value)) : [];
    return values.length > 0 ? { ...own, values } : [];
  });
}

/** A new value takes the place of the old one in its column; an exclusion is added to it. */
export function withConditions(old: Condition[], found: Found[], adds = false): Condition[] {
  const widens = ({ included, conditions: [first] }: Found): boolean =>
    !!included || (adds && !first!.not && old.some(({ column }) => column === first!.column));
  const added = found.filter((item) => !widens(item)).flatMap(({ conditions }) => conditions);
  const kept = old.flatMap((own) => {
    if (added.some((next) => !next.not && replaces(next, own))) return yearOf(own, added);
    // "không phải Huế", after "ở Huế", takes it back.
    const isDenied = added.some(
      (next) => next.not && !own.not && replaces(next, own) && own.values.every((value) => next.values.includes(value)),
    );
    return isDenied ? [] : own;
  });
  const widened = found.filter(widens).flatMap(({ conditions }) => conditions);
  return widened.reduce(include, [...kept, ...added]);
}

export const editConditions = (sentence: Sentence, old: Condition[], found: Found[]): Condition[] =>
  mergeConditions(withConditions(old, found, saysAlso(sentence)));

const groupWords = phraseList("ones, those, nào");

/** Whether a bound is on the last plan's totals, as in "only the ones over 500", and not on its rows. */
export function boundsGroups(sentence: Sentence, last: Draft, { conditions: [own] }: Found): boolean {
  if (last.group_by.length === 0 || own!.column !== last.metrics[0]?.column || own!.test === "is") return false;
  const noRowReaches =
    own!.test[0] === ">" && !numbersOf(sentence.column(own!.column)).some((value) => value >= Number(own!.values[0]));
  const namesRows = sentence.pieces.some(({ noun }) => noun);
  return last.having.length === 1 || noRowReaches || (!namesRows && sentence.spoken(groupWords).length > 0);
}
