import { z } from "zod";
import { askJson } from "@/core/model/ask-json";
import type { Model } from "@/core/model/port";
import { Aggregate, type Condition } from "@/core/table/plan";
import { completeIntent, emptyDraft, type UserIntent } from "./intent";
import type { Names } from "./messages";

const SYSTEM = `Turn a question about a table into a query. Use only the columns given. Every condition of the question must be a filter.
Write dates as YYYY-MM-DD. A limit of 0 means no limit. If the table cannot answer the question, set "answerable" to false.`;

/** The model sees the request and the columns' names, never a cell. The conditions that the patterns found stay. */
export async function intentFromModel(
  model: Model,
  found: UserIntent,
  names: Names,
  signal: AbortSignal,
): Promise<UserIntent | undefined> {
  const { dataset_schema: schema, original_query: query } = found;
  const Name = z.enum(schema.map(({ name }) => name));
  const Query = z.object({
    answerable: z.boolean(),
    filters: z
      .array(
        z.object({ column: Name, test: z.enum(["is", "is not", "contains", ">", ">=", "<", "<="]), value: z.string() }),
      )
      .max(6),
    group_by: z.array(Name).max(3),
    metrics: z.array(z.object({ fn: Aggregate, column: Name })).max(4),
    sort_by: Name.nullable(),
    descending: z.boolean(),
    limit: z.number().int().min(0),
    show: z.array(Name).max(12),
  });
  const user = `Columns: ${JSON.stringify(schema)}\nQuestion: ${JSON.stringify(query)}`;
  const reply = (await askJson(model, { system: SYSTEM, user, maxTokens: 300 }, Query, signal))?.value;
  if (!reply?.answerable) return undefined;

  const typeOf = (column: string): string | undefined => schema.find(({ name }) => name === column)?.type;
  const added = reply.filters
    .filter(({ column }) => !found.filters.some((own) => own.column === column))
    .map(({ column, test, value }): Condition => ({
      column,
      test: test === "contains" ? "has" : test === "is not" ? "is" : test,
      values: [typeOf(column) === "number" ? Number(value) : value],
      not: test === "is not" || undefined,
    }));
  const metrics = reply.metrics.map(({ fn, column }) =>
    fn === "count" ? { fn, as: names.metric(fn) } : { fn, column, as: names.metric(fn, column) },
  );
  if (metrics.length === 0 && reply.group_by.length > 0) metrics.push({ fn: "count", as: names.metric("count") });
  const sums = metrics.filter(({ fn }) => fn !== "count" && fn !== "distinct");
  if (added.some(({ values }) => Number.isNaN(values[0])) || sums.some(({ column }) => typeOf(column!) === "text"))
    return undefined;
  const sorted =
    reply.sort_by && (reply.group_by.includes(reply.sort_by) ? reply.sort_by : (metrics[0]?.as ?? reply.sort_by));
  const select = metrics.length > 0 ? [] : [...new Set(reply.show)];
  const draft = {
    ...emptyDraft(),
    combine: found.combine,
    file: found.file,
    chart: found.chart,
    output_format: found.output_format,
    filters: [...found.filters, ...added],
    group_by: reply.group_by.map((column) => ({ column, as: column })),
    metrics,
    sort_by: sorted ? { column: sorted, descending: reply.descending } : undefined,
    limit: reply.limit || undefined,
    select,
    answer: select.length === 1 ? select[0] : undefined,
  };
  return completeIntent(draft, query, found.input_files, schema);
}
