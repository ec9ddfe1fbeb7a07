import { tableError } from "../errors";
import type { StepOf } from "../plan";
import { cellAt, takeCells, takeRows, textColumn, type Column, type Table } from "../table";
import { columnNamed } from "./columns";

const MOST_ROWS = 10_000_000;

export const joinKey = (column: Column, row: number): string => String(cellAt(column, row) ?? "").toLowerCase();

export function join(table: Table, other: Table, step: StepOf<"join">): Table {
  const [own, theirs] = [columnNamed(table, step.column), columnNamed(other, step.other)];
  const index = new Map<string, number[]>();
  for (let row = 0; row < other.length; row++) {
    const key = joinKey(theirs, row);
    if (key && !index.get(key)?.push(row)) index.set(key, [row]);
  }
  const [left, right]: [number[], number[]] = [[], []];
  for (let row = 0; row < table.length; row++) {
    for (const match of index.get(joinKey(own, row)) ?? [-1]) {
      left.push(row);
      right.push(match);
    }
    if (left.length > MOST_ROWS) throw tableError("tooMany");
  }
  const taken = new Set(table.columns.map(({ name }) => name));
  const added = other.columns
    .filter((column) => column !== theirs)
    .map((column) => ({
      ...takeCells(column, right),
      name: taken.has(column.name) ? `${column.name} (${other.name})` : column.name,
    }));
  const joined = takeRows(table, left);
  return { ...joined, columns: [...joined.columns, ...added] };
}

export function append(table: Table, other: Table): Table {
  const length = table.length + other.length;
  const columns = table.columns.map((top): Column => {
    const bottom = columnNamed(other, top.name);
    if (top.type !== "text" && bottom.type === top.type) {
      const values = new Float64Array(length);
      values.set(top.values);
      values.set(bottom.values, table.length);
      return { ...top, values };
    }
    const text = (row: number): string =>
      String((row < table.length ? cellAt(top, row) : cellAt(bottom, row - table.length)) ?? "");
    return textColumn(
      top.name,
      Array.from({ length }, (_, row) => text(row)),
    );
  });
  return { name: table.name, length, columns };
}
