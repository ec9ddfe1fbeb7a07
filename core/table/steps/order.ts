import type { StepOf } from "../plan";
import { cellAt, measureOf, numbersOf, takeRows, type Column, type Table } from "../table";
import { columnNamed, groupsOf } from "./columns";

function sortKeys(column: Column): Float64Array {
  if (column.type !== "text" || measureOf(column)) return numbersOf(column);
  const { labels, codes } = column;
  const { compare } = new Intl.Collator("vi", { numeric: true });
  const ranks = new Float64Array(labels.length).fill(NaN);
  [...new Set(codes)]
    .sort((a, b) => compare(labels[a]!, labels[b]!))
    .forEach((code, rank) => code && (ranks[code] = rank));
  return Float64Array.from(codes, (code) => ranks[code]!);
}

/** Stable, with empty cells last either way. */
export function sort(table: Table, { column, descending }: Omit<StepOf<"sort">, "op">): Table {
  const keys = sortKeys(columnNamed(table, column)).map((key) =>
    Number.isNaN(key) ? Infinity : descending ? -key : key,
  );
  const rows = new Uint32Array(table.length).map((_, row) => row);
  return takeRows(
    table,
    rows.sort((a, b) => keys[a]! - keys[b]! || a - b),
  );
}

export function limit(table: Table, { count, skip = 0, fromEnd, tiesOn, by = [] }: StepOf<"limit">): Table {
  const { ids, firstRows } = groupsOf(table, by);
  const tied = tiesOn === undefined ? undefined : columnNamed(table, tiesOn);
  const met = new Uint32Array(firstRows.length);
  const lastKept = new Int32Array(firstRows.length).fill(-1);
  const rows: number[] = [];
  for (let at = 0; at < table.length; at++) {
    const row = fromEnd ? table.length - 1 - at : at;
    const id = ids[row]!;
    const place = met[id]!++;
    if (place < skip || (tied && cellAt(tied, row) === null)) continue;
    if (place >= skip + count && !(tied && lastKept[id]! >= 0 && cellAt(tied, row) === cellAt(tied, lastKept[id]!)))
      continue;
    lastKept[id] = row;
    rows.push(row);
  }
  return takeRows(table, fromEnd ? rows.reverse() : rows);
}

export function dedupe(table: Table, { columns, repeats }: StepOf<"dedupe">): Table {
  const { ids, firstRows } = groupsOf(table, columns.length > 0 ? columns : table.columns.map(({ name }) => name));
  return takeRows(table, repeats ? [...ids.keys()].filter((row) => firstRows[ids[row]!] !== row) : firstRows);
}
