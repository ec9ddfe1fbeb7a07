import type { Draft } from "../intent";
import { isRowNoun } from "../vocabulary/cues";
import { isCode, isMeasure, isNumeric, isTime, repeats } from "./roles";
import { is, type Sentence } from "./sentence";

/** The last check of a plan against its request: what was named or asked for must be in it. */
export function audit(sentence: Sentence, draft: Draft): void {
  const { pieces, table } = sentence;
  const plan = JSON.stringify(draft);
  const summarises = draft.metrics.length > 0;
  const forgotten = pieces.find(
    ({ columns, cues, partial, noun, text }, at) =>
      summarises &&
      !cues &&
      !partial &&
      !noun &&
      !is(pieces[at - 1], "count", "howMany") &&
      columns?.every(
        (column) =>
          !plan.includes(JSON.stringify(column.name)) &&
          !isCode(column) &&
          !isTime(column) &&
          // A word for people or things may only say what the rows are.
          (isMeasure(column) || (repeats(column, table) && text.toLowerCase() === column.name.toLowerCase())),
      ),
  );
  // "cuối năm" and "mid month" name a time that no condition holds.
  const period = sentence
    .free()
    .find(
      (piece) =>
        is(piece, "year", "quarter", "month") &&
        !piece.columns &&
        is(pieces[pieces.indexOf(piece) - 1], "first", "last", "between") &&
        /^(?:[dđ][aầ]u|cu[oố]i|gi[uữ]a)$/i.test(pieces[pieces.indexOf(piece) - 1]!.text),
    );
  if (forgotten ?? period) return sentence.doubt((forgotten ?? period)!);
  const ungrouped = sentence
    .free()
    .some(
      (piece) =>
        is(piece, "by", "each") &&
        summarises &&
        draft.group_by.length === 0 &&
        !draft.mean &&
        (/^(?:t[uừ]ng|each|theo t[uừ]ng)$/i.test(piece.text) ||
          (is(piece, "by") && !!sentence.near(piece, 1)?.noun) ||
          sentence.names(sentence.near(piece, 1), (column) => !isCode(column))),
    );
  const unsummed = (["mean", "median"] as const).some(
    (fn) => sentence.says(fn) && !plan.includes(`"${fn}"`) && draft.compare?.how !== "ratio",
  );
  const namesOneRow = draft.filters.some(
    ({ column, test }) => test === "is" && !repeats(sentence.column(column), table),
  );
  // A figure was asked for, and the plan lists names or rows.
  const unfigured =
    sentence.says("howMany", "howMuch") &&
    !summarises &&
    !draft.spread &&
    !sentence.says("which", "who") &&
    draft.derived.length === 0 &&
    (draft.select.length > 0 || !namesOneRow) &&
    !draft.duplicates?.repeats &&
    draft.limit === undefined &&
    !draft.select.some((name) => isNumeric(sentence.column(name)) || !repeats(sentence.column(name), table));
  // "Lan còn bao nhiêu ngày" asks for something in her one row, and not how many rows she has.
  const countsOne =
    draft.metrics[0]?.fn === "count" &&
    !pieces.some((piece) => isRowNoun(piece.text) || is(piece, "rows")) &&
    draft.filters.some(({ column, test, not, values }) => {
      const own = sentence.column(column);
      return (
        test === "is" &&
        !not &&
        values.length === 1 &&
        own?.type === "text" &&
        own.labels.length > table.length &&
        table.length > 4
      );
    });
  if (countsOne || ungrouped || unsummed || unfigured) sentence.doubts.push({ about: "task" });
}
