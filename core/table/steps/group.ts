import { tableError } from "../errors";
import type { Metric, StepOf } from "../plan";
import { cellAt, measureOf, takeCells, textColumn, type Column, type Table } from "../table";
import { columnNamed, currencyOf, exact, groupsOf, numbersNamed, type Groups } from "./columns";
import { sort } from "./order";

const MOST_PIVOT_COLUMNS = 500;

const isFilled = (column: Column, row: number): boolean =>
  column.type === "text" ? column.codes[row] !== 0 : !Number.isNaN(column.values[row]);

function counts(table: Table, { ids, firstRows }: Groups, { fn, column: name }: Metric, by: string[]): Float64Array {
  const result = new Float64Array(firstRows.length);
  if (name === undefined) {
    for (let row = 0; row < ids.length; row++) result[ids[row]!]!++;
    return result;
  }
  const column = columnNamed(table, name);
  for (const row of fn === "distinct" ? groupsOf(table, [...by, name]).firstRows : ids.keys())
    if (isFilled(column, row)) result[ids[row]!]!++;
  return result;
}

/** Kahan's compensated sum: a million prices add up to the cent. */
function sums(values: Float64Array, { ids, firstRows: { length } }: Groups, mean: boolean): Float64Array {
  const [total, lost, count] = [new Float64Array(length), new Float64Array(length), new Float64Array(length)];
  for (let row = 0; row < ids.length; row++) {
    const id = ids[row]!;
    const value = values[row]! - lost[id]!;
    if (Number.isNaN(value)) continue;
    const next = total[id]! + value;
    lost[id] = next - total[id]! - value;
    total[id] = next;
    count[id]!++;
  }
  return total.map((sum, id) => (count[id] ? exact(mean ? sum / count[id] : sum) : NaN));
}

function medians(values: Float64Array, { ids, firstRows }: Groups): Float64Array {
  const lists = firstRows.map((): number[] => []);
  values.forEach((value, row) => Number.isNaN(value) || lists[ids[row]!]!.push(value));
  return Float64Array.from(lists, (list) => {
    const sorted = Float64Array.from(list).sort();
    return exact((sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2);
  });
}

function extremeRows(values: Float64Array, { ids, firstRows }: Groups, sign: number): Int32Array {
  const best = new Int32Array(firstRows.length).fill(-1);
  for (let row = 0; row < ids.length; row++) {
    const id = ids[row]!;
    if (best[id]! < 0 ? !Number.isNaN(values[row]) : sign * (values[row]! - values[best[id]!]!) > 0) best[id] = row;
  }
  return best;
}

function measure(table: Table, groups: Groups, metric: Metric, by: string[]): Column {
  const { fn, column: source = "", as: name } = metric;
  if (fn === "count" || fn === "distinct") return { name, type: "number", values: counts(table, groups, metric, by) };
  const column = columnNamed(table, source);
  const numbers = numbersNamed(table, source);
  if (fn === "min" || fn === "max")
    return { ...takeCells(column, extremeRows(numbers, groups, fn === "max" ? 1 : -1)), name };
  if (measureOf(column) === "date") throw tableError("notNumbers", source);
  const values = fn === "median" ? medians(numbers, groups) : sums(numbers, groups, fn === "mean");
  return {
    name,
    type: "number",
    values,
    currency: currencyOf(column),
    percent: column.type === "number" && column.percent,
  };
}

export function group(table: Table, { by, metrics }: Omit<StepOf<"group">, "op">): Table {
  const groups = groupsOf(table, by);
  const keys = by.map((name) => takeCells(columnNamed(table, name), groups.firstRows));
  const columns = [...keys, ...metrics.map((metric) => measure(table, groups, metric, by))];
  return { name: table.name, length: groups.firstRows.length, columns };
}

export function pivot(table: Table, { by, across, metric }: StepOf<"pivot">): Table {
  const long = sort(group(table, { by: [...by, across], metrics: [metric] }), { column: across, descending: false });
  const [rows, heads] = [groupsOf(long, by), groupsOf(long, [across])];
  if (heads.firstRows.length > MOST_PIVOT_COLUMNS) throw tableError("tooMany");
  const sources = heads.firstRows.map(() => new Int32Array(rows.firstRows.length).fill(-1));
  heads.ids.forEach((head, row) => (sources[head]![rows.ids[row]!] = row));
  const cells = heads.firstRows.map((row, head) => ({
    ...takeCells(long.columns.at(-1)!, sources[head]!),
    name: String(cellAt(columnNamed(long, across), row) ?? "–"),
  }));
  const keys = by.map((name) => takeCells(columnNamed(long, name), rows.firstRows));
  const wide = { name: table.name, length: rows.firstRows.length, columns: [...keys, ...cells] };
  return by.reduceRight((sorted: Table, column) => sort(sorted, { column, descending: false }), wide);
}

export function unpivot(table: Table, { columns, names, as }: StepOf<"unpivot">): Table {
  const values = new Float64Array(columns.length * table.length);
  columns.forEach((name, at) => values.set(numbersNamed(table, name), at * table.length));
  const labels = textColumn(
    names,
    columns.flatMap((name) => Array<string>(table.length).fill(name)),
  );
  return { name: table.name, length: values.length, columns: [labels, { name: as, type: "number", values }] };
}
