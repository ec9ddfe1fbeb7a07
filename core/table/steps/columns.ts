import { tableError } from "../errors";
import { measureOf, numbersOf, type Column, type Table } from "../table";

export function columnNamed(table: Table, name: string): Column {
  const column = table.columns.find((candidate) => candidate.name === name);
  if (!column) throw tableError("noColumn", name);
  return column;
}

export function numbersNamed(table: Table, name: string): Float64Array {
  const column = columnNamed(table, name);
  if (!measureOf(column) && table.length > 0) throw tableError("notNumbers", name);
  return numbersOf(column);
}

export function withColumn(table: Table, column: Column): Table {
  return { ...table, columns: [...table.columns.filter(({ name }) => name !== column.name), column] };
}

export const currencyOf = (column: Column | undefined): string | undefined =>
  column?.type === "number" ? column.currency : undefined;

/** Drops the noise of binary fractions: 0.1 + 0.2 is 0.3. */
export const exact = (value: number): number =>
  Number.isInteger(value) ? value : Number.isFinite(value) ? Number(value.toPrecision(15)) : NaN;

export interface Groups {
  /** Each row's group, numbered in the order first met. */
  ids: Uint32Array;
  firstRows: number[];
}

function codesOf(column: Column): { codes: Uint32Array; count: number } {
  if (column.type === "text") return { codes: column.codes, count: column.labels.length };
  const known = new Map<number, number>();
  const codes = new Uint32Array(column.values.length);
  column.values.forEach((value, row) => (codes[row] = known.get(value) ?? known.set(value, known.size).size - 1));
  return { codes, count: known.size };
}

/** Up to this many possible groups are looked up in an array, which is several times faster than a Map. */
const DENSE = 1 << 22;

export function groupsOf(table: Table, by: string[]): Groups {
  const ids = new Uint32Array(table.length);
  let firstRows = [0];
  for (const name of by) {
    const { codes, count } = codesOf(columnNamed(table, name));
    const dense = firstRows.length * count <= DENSE ? new Uint32Array(firstRows.length * count) : undefined;
    const sparse = new Map<number, number>();
    firstRows = [];
    for (let row = 0; row < ids.length; row++) {
      const key = ids[row]! * count + codes[row]!;
      let place = dense ? dense[key] : sparse.get(key);
      if (!place) {
        place = firstRows.push(row);
        if (dense) dense[key] = place;
        else sparse.set(key, place);
      }
      ids[row] = place - 1;
    }
  }
  return { ids, firstRows };
}
