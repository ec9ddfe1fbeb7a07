import type { Condition } from "@/core/table/plan";
import { runPlan } from "@/core/table/run";
import { cellAt, type Table } from "@/core/table/table";
import type { Cell } from "@/core/turn/blocks/table";
import { emptyDraft, type Draft } from "../intent";
import { findPeriods } from "../link/periods";
import { dateConditions } from "../parse/dates";
import { isDate, isMeasure, repeats } from "../parse/roles";
import { is, type Sentence } from "../parse/sentence";
import { PARTS } from "../parse/slots";
import { planFor } from "../plan";
import type { Pointer } from "./pointer";

/** The table is already joined, and has a stand-in for each derived column. */
function run(draft: Draft, table: Table): Table {
  const columns = table.columns.filter(({ name }) => !draft.derived.some(({ as }) => as === name));
  const real = columns.filter((column) => column.type === "text" || column.values.length === table.length);
  return runPlan(planFor({ ...draft, combine: [], select: [] }), [{ ...table, columns: real }]);
}

const valueOf = (cell: Cell): string | number => (typeof cell === "number" ? cell : String(cell ?? ""));

function valuesOf({ columns, length }: Table, name: string): Condition["values"] {
  const column = columns.find((own) => own.name === name);
  return column ? [...new Set(Array.from({ length }, (_, row) => valueOf(cellAt(column, row))))] : [];
}

function ofGroups({ table, said }: Sentence, last: Draft, result: Table): Condition[] | undefined {
  const [key, second] = last.group_by;
  const values = valuesOf(result, key!.as);
  if (values.length === 0 || (second && result.length > 1)) return undefined;
  if (!key!.part) return last.group_by.map(({ column, as }) => ({ column, test: "is", values: valuesOf(result, as) }));
  const text = String(values[0]).replace(/^(\d{4})-(Q\d)$/, "$2 $1");
  const period = key!.part === "year" ? { year: Number(text) } : findPeriods(text, said.today, "en")[0]?.period;
  const column = table.columns.find(({ name }) => name === key!.column)!;
  return period && values.length === 1 && !second ? dateConditions(column, "is", said.today, period) : undefined;
}

/** By a column that tells every row apart, or else by the figure that ranked them. */
function ofRows({ table }: Sentence, last: Draft, result: Table): Condition[] | undefined {
  const key = table.columns.find((column) => column.type === "text" && column.labels.length - 1 === table.length);
  const column = key?.name ?? last.sort_by?.column;
  return column ? [{ column, test: "is", values: valuesOf(result, column) }] : undefined;
}

/** The conditions that pick the rows behind the last result. Undefined when none can. */
function rowsBehind(sentence: Sentence, last: Draft): Condition[] | undefined {
  const [metric] = last.metrics;
  const picks = last.limit !== undefined || last.having.length > 0 || last.neighbour;
  if (last.across || last.duplicates?.repeats) return undefined;
  const isExtreme = last.group_by.length === 0 && (metric?.fn === "max" || metric?.fn === "min");
  if (!picks && !isExtreme) return [...last.filters, ...last.part];
  const result = run(last, sentence.table);
  const own: Condition[] | undefined = isExtreme
    ? [{ column: metric.column!, test: "is", values: valuesOf(result, metric.as) }]
    : (last.group_by.length > 0 ? ofGroups : ofRows)(sentence, last, result);
  return own && [...last.filters, ...own];
}

/** The conditions that a pointer stands for. Undefined when the last result has no such thing, or several. */
export function pointedAt(sentence: Sentence, { single, noun }: Pointer, last: Draft): Condition[] | undefined {
  const { table } = sentence;
  const filters = rowsBehind(sentence, last);
  if (!filters || !single) return filters;
  const named = is(noun, ...PARTS) && !noun.columns ? table.columns.filter(isDate) : (noun?.columns ?? []);
  if (filters.some(({ column, not }) => !not && named.some(({ name }) => name === column))) return filters;
  const rows = run({ ...emptyDraft(), derived: last.derived, filters }, table);
  // "phòng đó", after a person, is their whole department.
  const [kind] = named.filter((column) => !isMeasure(column) && !isDate(column) && repeats(column, table));
  const values = kind && valuesOf(rows, kind.name);
  if (values) return values.length === 1 ? [{ column: kind.name, test: "is", values }] : undefined;
  const namesOne = filters.some(({ test, not, values: own }) => test === "is" && !not && own.length === 1);
  return rows.length === 1 || (namesOne && named.length === 0) ? filters : undefined;
}

/** The conditions that pick the last result's row, if it was about one row. */
export function oneRow(sentence: Sentence, last: Draft): Condition[] | undefined {
  const filters = last.group_by.length === 0 ? rowsBehind(sentence, last) : undefined;
  const isOne =
    filters?.length && run({ ...emptyDraft(), derived: last.derived, filters }, sentence.table).length === 1;
  return isOne ? filters : undefined;
}
