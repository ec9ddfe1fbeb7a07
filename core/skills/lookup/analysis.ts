import type { Plan } from "@/core/table/plan";
import { runPlan } from "@/core/table/run";
import { textColumn, toBlock, type Column, type Table } from "@/core/table/table";
import { foldedWords } from "@/core/text/fold";
import type { Cell } from "@/core/turn/blocks/table";

/** A table whose types are known already, as in a service's reply. A missing number is NaN. */
export function tableOfColumns(columns: Record<string, string[] | Float64Array>): Table {
  const typed = Object.entries(columns).map(([name, cells]): Column =>
    Array.isArray(cells) ? textColumn(name, cells) : { name, type: "number", values: cells },
  );
  return { name: "", columns: typed, length: Object.values(columns)[0]?.length ?? 0 };
}

export const rowsOf = (table: Table, plan: Plan): Cell[][] => toBlock(runPlan(plan, [table])).rows;

/** Each distinct text with how often it comes, the most frequent first. */
export function ranking(texts: string[]): [string, number][] {
  const plan: Plan = [
    { op: "group", by: ["text"], metrics: [{ fn: "count", as: "count" }] },
    { op: "sort", column: "count", descending: true },
  ];
  return texts.length > 0 ? (rowsOf(tableOfColumns({ text: texts }), plan) as [string, number][]) : [];
}

/** The first column whose name, folded and with its words apart, fits: "DepDelay" is tested as "dep delay". */
export function columnLike({ columns }: Table, pattern: RegExp, type?: Column["type"]): Column | undefined {
  return columns.find(
    (column) =>
      (!type || column.type === type) &&
      pattern.test(foldedWords(column.name.replace(/([a-z])([A-Z])/g, "$1 $2")).join(" ")),
  );
}
