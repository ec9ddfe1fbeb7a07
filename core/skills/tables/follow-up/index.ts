import type { Condition, Metric } from "@/core/table/plan";
import { phraseList } from "@/core/text/phrases";
import type { Draft } from "../intent";
import type { Piece } from "../link/pieces";
import type { Found } from "../parse/comparisons";
import { isMeasure, personColumn } from "../parse/roles";
import { is, type Sentence } from "../parse/sentence";
import { RANKING } from "../parse/slots";
import type { Cue } from "../vocabulary/cues";
import { boundsGroups } from "./conditions";
import { oneRow, pointedAt } from "./focus";
import type { Pointer } from "./pointer";

/** A request edits the last plan, or is a question of its own about some rows of it, or else is on a new subject. */
export type Relation = { edits: Draft } | { within: Condition[]; figure?: Metric };

const ASKING: Cue[] = ["which", "who", "when", "where", "duplicates", "dedupe", "newColumn", "difference"];
const everything = phraseList(
  "overall, whole, entire, everything, grand, all, trip, tất cả, toàn, cả, hết, file, bảng",
);
const details = phraseList("detail, details, chi tiết");
const now = phraseList("now, then, giờ, bây giờ");
const opening = phraseList("thế, vậy, rồi, so, ok, okay, but, nhưng, mà");

function goesOn(sentence: Sentence): boolean {
  const { pieces, said } = sentence;
  const closing = pieces.at(-1);
  // "giờ cho mình tổng tiền của Lan" is a whole question.
  const isWhole =
    !!now.at(
      said.tokens,
      said.tokens.findIndex(({ start }) => start === pieces[0]?.start),
    ) &&
    namesFigure(sentence) &&
    pieces.some(({ cells }) => cells) &&
    !is(pieces[1], "again");
  return (
    (is(pieces[0], "again", "and") && !isWhole) ||
    sentence.says("correction") ||
    (is(closing, "again") && sentence.clauseOf(closing) === 0) ||
    (!!opening.at(said.tokens, 0) && !sentence.says("howMany", "howMuch", "sum"))
  );
}

/** The columns that a request names for their own sake: not to group by, nor as the heading of a value. */
const thingsIn = (sentence: Sentence): Piece[] =>
  sentence
    .free()
    .filter(
      (piece) =>
        piece.columns &&
        !piece.cues &&
        !sentence.names(piece, isMeasure) &&
        !is(sentence.near(piece, -1), "by", "each", "group", "and") &&
        !(piece.partial && sentence.pieces[sentence.pieces.indexOf(piece) + 1]?.cells),
    );

const namesFigure = (sentence: Sentence): boolean =>
  sentence.free().some((piece) => piece.ratio ?? sentence.names(piece, isMeasure));
const opensWithTotal = ({ said }: Sentence): boolean => /^(?:tong|total)$/.test(said.tokens[0]?.key ?? "");

/** "which one is the lowest", "3 phòng đầu", "thứ nhì", "cái nào trên 5 triệu": it picks from what is on the screen. */
function picksFromResult(sentence: Sentence, last: Draft, found: Found[]): boolean {
  const shown = [...last.group_by.map(({ column }) => column), last.select[0]];
  const things = thingsIn(sentence);
  const asksOther =
    !things.every((piece) => sentence.names(piece, ({ name }) => shown.includes(name))) ||
    (sentence.says("who") && last.group_by.length > 0 && !shown.includes(personColumn(sentence.table)?.name)) ||
    (sentence.says("which") &&
      last.group_by.length > 0 &&
      things.length === 0 &&
      sentence.free().some(({ noun }) => noun));
  if (asksOther || namesFigure(sentence) || sentence.says("howMany", "count", "rows", "sold")) return false;
  if (last.group_by.length > 0 && found.some((item) => boundsGroups(sentence, last, item))) return true;
  if (last.position?.tiesOn && sentence.pieces.some(({ ordinal }) => ordinal)) return true;
  return (last.group_by.length > 0 || !!last.sort_by) && sentence.says(...RANKING);
}

/** "what's the average?", "as a percentage", "tiền dầu?": it asks only for another figure of the same rows. */
function changesFigure(sentence: Sentence, last: Draft, found: Found[]): boolean {
  if (last.metrics.length === 0 || found.length > 0) return false;
  if (namesFigure(sentence))
    return (
      sentence.pieces.length === 1 &&
      sentence.said.text.endsWith("?") &&
      !opensWithTotal(sentence) &&
      sentence.spoken(everything).length === 0
    );
  const isBare = !sentence.free().some(({ columns, noun }) => columns ?? noun);
  return isBare && (sentence.says("share") || (sentence.says("mean", "median") && !sentence.says("count", "rows")));
}

/** "còn tháng 3 thì bao nhiêu", "mỗi kho bao nhiêu": it asks for the last figure again. */
function asksAgain(sentence: Sentence, last: Draft, found: Found[]): boolean {
  const things = thingsIn(sentence).length > 0;
  if (sentence.says("count")) return goesOn(sentence) && last.metrics.length > 0 && !things;
  const closing = sentence.pieces.at(-1);
  const isClipped =
    is(closing, "howMany") &&
    !namesFigure(sentence) &&
    !sentence.says("sold", "sum") &&
    closing.lead.every((word) => /^(?:la|co|thi)$/.test(word));
  const nouns = things || sentence.free().some((piece) => piece.noun ?? is(piece, "rows"));
  const changes = found.length > 0 || namesFigure(sentence) || !!sentence.find("by", "each");
  return (goesOn(sentence) || isClipped) && (last.metrics.length > 0 || !!last.answer) && !nouns && changes;
}

/** Whether the request has no question of its own, and so can only change the last one. */
function isEdit(sentence: Sentence, last: Draft, found: Found[]): boolean {
  if (picksFromResult(sentence, last, found) || changesFigure(sentence, last, found)) return true;
  if (sentence.find(...ASKING) ?? sentence.says("duplicates", "dedupe")) return false;
  if (sentence.says("howMany", "howMuch", "count") || sentence.find("rows")) return asksAgain(sentence, last, found);
  if (found.length === 0 && sentence.spoken(details).length > 0) return false;
  return goesOn(sentence) || (!namesFigure(sentence) && thingsIn(sentence).length === 0);
}

/** The last plan, kept to the rows that are pointed at and no longer ranking them. */
function focused(last: Draft, filters: Condition[]): Draft {
  return { ...last, filters, having: [], limit: undefined, position: undefined, answer: undefined };
}

/** "của ai", "list them", "cộng lại là bao nhiêu": a question that names nothing can only be about the last result. */
const namesNothing = (sentence: Sentence): boolean =>
  sentence.spoken(everything).length === 0 &&
  !(sentence.says("who") && sentence.says(...RANKING)) &&
  sentence.pieces.every((piece) => piece.cues && !piece.columns && !is(piece, "rows", "duplicates", "dedupe", "sold"));

const several = phraseList("những, các, danh sách, liệt kê, list, are, were");

const asksOfOneRow = (sentence: Sentence, found: Found[]): boolean =>
  found.length === 0 &&
  [everything, several].every((words) => sentence.spoken(words).length === 0) &&
  !opensWithTotal(sentence) &&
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
  const figures = namesFigure(sentence);
  const figure = figureOf(sentence, last);
  // "chart that" and "sort them" are about the result as it stands.
  if (
    pointer &&
    (!edits || regroups || figures || pointer.single || sentence.says("sum") || (last.limit === 1 && found.length > 0))
  ) {
    const within = pointedAt(sentence, pointer, last);
    if (!within) sentence.doubts.push({ about: "task" });
    const keepsShape = edits && last.metrics.length > 0 && (regroups ?? !sentence.says("sum", "mean"));
    return keepsShape ? { edits: focused(last, within ?? []) } : { within: within ?? [], figure };
  }
  if (edits) return { edits: last };
  // "của nhà cung cấp nào", after one product, is about that product.
  const row = asksOfOneRow(sentence, found) ? oneRow(sentence, last) : undefined;
  if (row) return { within: row, figure };
  const asksWhose = asksOfOneRow(sentence, found) && sentence.says("which", "who") && last.limit === undefined;
  if (asksWhose && last.group_by.length === 0 && last.filters.length > 0) return { within: last.filters, figure };
  // "còn tháng 3 có mấy đơn" changes one condition, and keeps the others.
  const replacesOne = found.some(({ conditions }) =>
    last.filters.some(({ column }) => column === conditions[0]!.column),
  );
  const opens = goesOn(sentence) || opening.at(sentence.said.tokens, 0);
  return opens && replacesOne ? { within: last.filters, figure } : undefined;
}
