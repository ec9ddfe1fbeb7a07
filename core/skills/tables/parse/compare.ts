import type { Condition } from "@/core/table/plan";
import { isMeasure, isNumeric, isTime, means, repeats } from "./roles";
import { asksForThing } from "./slots";
import type { Query } from "./query";

/** A row against its own columns: "who scored least in archery", where each column is a person. */
export function acrossColumns(query: Query): boolean {
  const { sentence, draft, extreme, measures, target } = query;
  const { table } = sentence;
  const offered = measures.length > 1 && sentence.says("or");
  const columns = offered
    ? measures
    : table.columns.filter((column) => isMeasure(column) && !/^(?:total|year|tổng)/i.test(column.name));
  const byRow =
    query.found.length === 1 &&
    query.found[0]!.last.cells &&
    query.found[0]!.conditions[0]!.column === table.columns[0]!.name;
  const openEnded =
    byRow &&
    measures.length === 0 &&
    !query.counted &&
    columns.length > 2 &&
    columns.length >= table.columns.length - 2 &&
    (!target || target.column === table.columns[0]);
  if (!(offered || openEnded) || extreme?.positional || !(extreme ?? query.fns[0])) return false;
  const { column: names, value: as } = query.names;
  draft.across = { columns: columns.map(({ name }) => name), names, as };
  const fn = query.fns[0] ?? "sum";
  draft.metrics = [{ fn, column: as, as: query.names.metric(fn, as) }];
  if (!extreme) return true;
  draft.group_by = [{ column: names, as: names }];
  query.rank(draft.metrics[0]!.as, extreme.descending);
  draft.answer = offered || target || asksForThing(sentence) ? names : draft.metrics[0]!.as;
  return true;
}

export function difference(query: Query, pair: [Condition, Condition] | undefined): void {
  const { draft, measures, sentence } = query;
  const as = query.names.difference;
  if (measures.length === 2 && !pair) {
    draft.derived.push({
      as,
      left: { column: measures[0]!.name },
      operator: "-",
      right: { column: measures[1]!.name },
    });
    if (draft.filters.length > 0 || query.fns.length > 0)
      draft.metrics = [{ fn: query.fns[0] ?? "sum", column: as, as }];
  } else if (pair) {
    const key = query.keyOf(pair[0]);
    const time = sentence.says("year")
      ? sentence.table.columns.find((column) => isTime(column) && isNumeric(column))
      : undefined;
    if (!query.counted && !repeats(key.column, sentence.table))
      query.measures = [time ?? query.measure(as)].filter((column) => !!column);
    else if (time) query.measures = [time];
    if (query.measures.length > 0 && !repeats(key.column, sentence.table)) query.counted = undefined;
    draft.compare = { how: "difference", column: query.groupBy([key]).as, as };
  } else if (sentence.says("max") && sentence.says("min") && measures[0]) {
    sentence.take("max", "min");
    draft.spread = { column: measures[0].name, as };
  } else sentence.doubts.push({ about: "task" });
}

export function share(query: Query): void {
  const { draft, found, sentence } = query;
  const cue = sentence.take("share")!;
  const keys = query.groups.length > 0 ? query.groups : query.target && found.length === 0 ? [query.target] : [];
  const metric = query.groupBy(keys);
  draft.compare = { how: "share", column: metric.as, as: query.names.share };
  if (keys.length > 0) return;
  const before = found.filter(({ first }) => first.start < cue.start);
  const timeless = (before.length > 0 ? before : found).filter(({ last }) => !last.period);
  const subject = (before.length > 0 ? timeless[0] : timeless.at(-1)) ?? found[0];
  const inPart = ({ column }: Condition): boolean => column === subject?.conditions[0]!.column;
  [draft.part, draft.filters] = [draft.filters.filter(inPart), draft.filters.filter((condition) => !inPart(condition))];
  if (!subject || metric.fn === "distinct") sentence.doubts.push({ about: "task" });
}

export function change(query: Query, pair: [Condition, Condition] | undefined): void {
  const { sentence, draft } = query;
  const how = sentence.take("running") ? "running" : sentence.take("growth", "share") ? "percent" : "amount";
  sentence.take("change", "sum");
  const time = sentence.table.columns.find(isTime);
  const keys = [...query.groups, ...(query.target ? [query.target] : [])];
  if (pair) keys.push(query.keyOf(pair[0]));
  else if (time && !keys.some(({ column }) => isTime(column) || means(column, "month")))
    keys.push({ column: time, part: isNumeric(time) ? undefined : "month" });
  if (keys.length === 0) return void sentence.doubts.push({ about: "task" });
  draft.compare = { how, column: query.groupBy(keys).as, as: query.names.change[how] };
  if (query.extreme) query.rank(draft.compare.as, query.extreme.descending);
  draft.answer = query.extreme ? draft.group_by[0]!.as : pair ? draft.compare.as : undefined;
}
