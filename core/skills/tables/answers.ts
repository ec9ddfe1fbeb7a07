import type { Cell, TableBlock } from "@/core/turn/blocks/table";
import type { Draft } from "./intent";

const MOST_ANSWERS = 30;

/** The cells that answer the question, when it has a short answer: those of its answer column, or the only row's. */
export function shortAnswers({ columns, rows }: TableBlock, draft: Draft): Cell[] {
  const at = columns.findIndex(({ name }) => name === draft.answer);
  const isSummary = rows.length === 1 && draft.group_by.length === 0 && draft.metrics.length > 0;
  const cells =
    at >= 0
      ? [...new Set(rows.map((row) => row[at] ?? null))]
      : isSummary || (rows.length === 1 && columns.length === 1)
        ? rows[0]!
        : [];
  return cells.length > MOST_ANSWERS ? [] : cells.filter((cell) => cell !== null);
}
