import type { Condition, Metric } from "@/core/table/plan";
import { phraseList } from "@/core/text/phrases";
import type { Draft } from "../intent";
import type { Piece } from "../link/pieces";
import type { Found } from "../parse/comparisons";
import { isMeasure } from "../parse/roles";
import { is, type Sentence } from "../parse/sentence";
import { RANKING } from "../parse/slots";
import type { Cue } from "../vocabulary/cues";
import { oneRow, pointedAt } from "./focus";
import type { Pointer } from "./pointer";

/** A request edits the last plan, or is a question of its own about some rows of it, or else is on a new subject. */
export type Relation = { edits: Draft } | { within: Condition[]; figure?: Metric };

const ASKING: Cue[] = ["which", "who", "when", "where", "duplicates", "dedupe", "newColumn", "difference"];
const everything = phraseList(
  "overall, whole, entire, everything, grand, all, trip, tất cả, toàn, cả, hết, file, bảng",
);
const opening = phraseList("thế, vậy, rồi, so, ok, okay, but, nhưng, mà");

function goesOn(sentence: Sentence): boolean {
  const { pieces, said } = sentence;
  const closing = pieces.at(-1);
  return (
    is(pieces[0], "again", "and") ||
    sentence.says("correction") ||
    (is(closing, "again") && sentence.clauseOf(closing) === 0) ||
    (!!opening.at(said.tokens, 0) && !sentence.says("howMany", "howMuch", "sum"))
  );
}

/** Whether the request has no question of its own, and so can only change the last one. */
function isEdit(sentence: Sentence, last: Draft, found: Found[]): boolean {
  const free = sentence.free();
  const isShown = (piece: Piece): boolean =>
    sentence.names(piece, ({ name }) => last.group_by.some(({ column }) => column === name) || last.select[0] === name);
  const measures = free.some((piece) => piece.ratio ?? sentence.names(piece, isMeasure));
  const things = free.filter(
    (piece) =>
      piece.columns &&
      !piece.cues &&
      !sentence.names(piece, isMeasure) &&
      !is(sentence.near(piece, -1), "by", "each", "group", "and") &&
      !(piece.partial && sentence.pieces[sentence.pieces.indexOf(piece) + 1]?.cells),
  );
  const counts = sentence.says("howMany", "count", "rows");
  // "which one is the lowest" and "3 phòng đầu" pick from what is on the screen.
  const isRanked = last.group_by.length > 0 || last.sort_by;
  if (isRanked && sentence.says(...RANKING) && !counts && !measures && !sentence.says("sold") && things.every(isShown))
    return !free.some(({ noun }) => noun) || last.group_by.length === 0 || things.length > 0 || !sentence.says("which");
  const isBare = !measures && !free.some(({ columns, noun }) => columns ?? noun);
  if (last.position?.tiesOn && !measures && things.every(isShown) && sentence.pieces.some(({ ordinal }) => ordinal))
    return true;
  if (isBare && found.length === 0 && last.metrics.length > 0 && sentence.says("share")) return true;
  // "tiền dầu?" names only another figure.
  if (
    measures &&
    sentence.pieces.length === 1 &&
    sentence.spoken(everything).length === 0 &&
    !/^(?:t[oổ]ng|total)/i.test(sentence.said.text) &&
    last.filters.length > 0 &&
    last.metrics[0]?.column &&
    sentence.said.tokens.at(-1)?.word === "?"
  )
    return true;
  // "what's the average?"
  if (isBare && !counts && last.metrics.length > 0 && sentence.says("mean", "median") && found.length === 0)
    return true;
  if (free.some((piece) => is(piece, ...ASKING)) || sentence.says("duplicates", "dedupe")) return false;
  if (!sentence.says("howMany", "howMuch", "count") && !sentence.find("rows"))
    return goesOn(sentence) || (!measures && things.length === 0);
  // "còn tháng 3 thì bao nhiêu" asks for the last figure again.
  const nouns = things.length > 0 || free.some((piece) => piece.noun ?? is(piece, "rows"));
  if (sentence.says("count")) return goesOn(sentence) && last.metrics.length > 0 && things.length === 0;
  const hasFigure = last.metrics.length > 0 || last.answer !== undefined;
  return goesOn(sentence) && hasFigure && !nouns && (found.length > 0 || measures);
}

/** The last plan, kept to the rows that are pointed at and no longer ranking them. */
function focused(last: Draft, filters: Condition[]): Draft {
  return { ...last, filters, having: [], limit: undefined, position: undefined, answer: undefined };
}

/** "của ai", "list them", "cộng lại là bao nhiêu": a question that names nothing can only be about the last result. */
const namesNothing = (sentence: Sentence): boolean =>
  sentence.spoken(everything).length === 0 &&
  sentence.pieces.every((piece) => piece.cues && !piece.columns && !is(piece, "rows", "duplicates", "dedupe", "sold"));

const several = phraseList("những, các, danh sách, liệt kê, list, are, were");

const asksOfOneRow = (sentence: Sentence, found: Found[]): boolean =>
  found.length === 0 &&
  [everything, several].every((words) => sentence.spoken(words).length === 0) &&
  !/^(?:t[oổ]ng|total)/i.test(sentence.said.text) &&
  sentence.pieces.every(
    (piece) => !piece.cues || is(piece, "which", "who", "when", "where", "howMuch", "howMany", "again"),
  ) &&
  !sentence.pieces.some((piece, at) => is(piece, "howMany") && sentence.pieces[at + 1]);

function figureOf({ table }: Sentence, { metrics, sort_by, answer }: Draft): Metric | undefined {
  const shown = table.columns.find((column) => [sort_by?.column, answer].includes(column.name) && isMeasure(column));
  return metrics[0] ?? (shown && { fn: "sum", column: shown.name, as: shown.name });
}

export function relate(
  sentence: Sentence,
  last: Draft,
  found: Found[],
  said: Pointer | undefined,
): Relation | undefined {
  const edits = isEdit(sentence, last, found);
  const pointer = said ?? (!edits && namesNothing(sentence) ? { single: false } : undefined);
  const regroups = sentence.find("by", "each", "group", "monthly", "daily", "quarterly", "yearly");
  const figures = sentence.free().some((piece) => sentence.names(piece, isMeasure));
  const figure = figureOf(sentence, last);
  // "chart that" and "sort them" are about the result as it stands.
  if (pointer && (!edits || regroups || figures || pointer.single || sentence.says("sum"))) {
    const within = pointedAt(sentence, pointer, last);
    if (!within) sentence.doubts.push({ about: "task" });
    const keepsShape = edits && last.metrics.length > 0 && (regroups ?? !sentence.says("sum", "mean"));
    return keepsShape ? { edits: focused(last, within ?? []) } : { within: within ?? [], figure };
  }
  if (edits) return { edits: last };
  // "của nhà cung cấp nào", after one product, is about that product.
  const row = asksOfOneRow(sentence, found) ? oneRow(sentence, last) : undefined;
  if (row) return { within: row, figure };
  // "còn tháng 3 có mấy đơn" changes one condition, and keeps the others.
  const replacesOne = found.some(({ conditions }) =>
    last.filters.some(({ column }) => column === conditions[0]!.column),
  );
  const opens = goesOn(sentence) || opening.at(sentence.said.tokens, 0);
  return opens && replacesOne ? { within: last.filters, figure } : undefined;
}
