import { measureOf } from "@/core/table/table";
import type { Draft } from "../intent";
import { isCode, isMeasure, isTime, repeats } from "./roles";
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
  if (forgotten) return sentence.doubt(forgotten);
  const ungrouped = sentence
    .free()
    .some(
      (piece) =>
        is(piece, "by", "each") &&
        summarises &&
        draft.group_by.length === 0 &&
        !draft.mean &&
        (/^(?:t[uừ]ng|each|theo t[uừ]ng)$/i.test(piece.text) ||
          sentence.names(sentence.near(piece, 1), (column) => !isCode(column))),
    );
  const unsummed = (["mean", "median"] as const).some(
    (fn) => sentence.says(fn) && !plan.includes(`"${fn}"`) && draft.compare?.how !== "ratio",
  );
  // A figure was asked for, and the plan lists names or rows.
  const unfigured =
    sentence.says("howMany", "howMuch") &&
    !summarises &&
    !draft.spread &&
    !sentence.says("which", "who") &&
    draft.derived.length === 0 &&
    !draft.duplicates?.repeats &&
    draft.select.length > 0 &&
    !draft.select.some((name) => measureOf(sentence.column(name)) ?? !repeats(sentence.column(name), table));
  if (ungrouped || unsummed || unfigured) sentence.doubts.push({ about: "task" });
}
