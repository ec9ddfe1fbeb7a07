import type { Condition } from "@/core/table/plan";
import type { Column } from "@/core/table/table";
import { keyOfHeader, keyOfText } from "../link/keys";
import type { Piece } from "../link/pieces";
import { nearestColumn, type Found } from "./comparisons";
import { isCode, isMeasure, isNumeric, isTime, labelColumn, means, repeats } from "./roles";
import { is, type Sentence } from "./sentence";
import { asksForThing, PARTS, type Key } from "./slots";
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

/** The condition whose share is asked for. With groups, one that is said after them only narrows the rows. */
function partOf({ found, sentence }: Query, cue: Piece, keys: Key[]): Found | undefined {
  const apart = ({ first }: Found): boolean =>
    sentence.pieces.some(
      (piece) =>
        (piece.start - cue.start) * (piece.start - first.start) < 0 &&
        (is(piece, "by", "group") || sentence.names(piece, (column) => keys.some((key) => key.column === column))),
    );
  const near = found.filter(
    (item) =>
      keys.length === 0 ||
      (!(item.last.period ?? apart(item)) && !keys.some(({ column }) => column.name === item.conditions[0]!.column)),
  );
  const before = near.filter(({ first }) => first.start < cue.start);
  const timeless = (before.length > 0 ? before : near).filter(({ last }) => !last.period);
  // "tỷ lệ hủy ở Huế" names the part first, and "what share of Hue's orders were cancelled" last.
  const follows =
    /^t[yỷiỉ] l/i.test(cue.text) &&
    sentence.pieces[0] === cue &&
    !/^(?:bi|duoc|da|la|co)$/.test(timeless.at(-1)?.first.lead.at(-1) ?? "");
  const leads = before.length > 0 ? !/^rate/i.test(cue.text) : follows;
  return (leads ? timeless[0] : timeless.at(-1)) ?? near[0];
}

export function share(query: Query): void {
  const { draft, found, sentence, extreme, target } = query;
  const cue = sentence.take("share")!;
  const keys = query.groups.length > 0 ? query.groups : target && (found.length === 0 || extreme) ? [target] : [];
  const metric = query.groupBy(keys);
  draft.compare = { how: "share", column: metric.as, as: query.names.share };
  const subject = partOf(query, cue, keys);
  const inPart = ({ column }: Condition): boolean => column === subject?.conditions[0]!.column;
  [draft.part, draft.filters] = [draft.filters.filter(inPart), draft.filters.filter((condition) => !inPart(condition))];
  if (subject ? metric.fn === "distinct" : keys.length === 0 || /^rate/i.test(cue.text))
    sentence.doubts.push({ about: "task" });
  query.rankGroups(draft.compare.as);
}

type Divided = NonNullable<Piece["ratio"]> & { top: Column };

/** "cost per click" is one total divided by the other. */
export function ratio(query: Query, { top, bottom, percent }: Divided): void {
  const { draft, groups, extreme, sentence } = query;
  const label = labelColumn(sentence.table);
  const target = query.target ?? (extreme && label && !repeats(label, sentence.table) ? { column: label } : undefined);
  [query.measures, query.fns, query.counted] = [[top, bottom], ["sum"], undefined];
  const metric = query.groupBy(groups.length > 0 || !target || isCode(target.column) ? groups : [target]);
  draft.compare = {
    how: "ratio",
    column: metric.as,
    percent,
    as: `${top.name} / ${bottom.name}${percent ? " (%)" : ""}`,
  };
  query.rankGroups(draft.compare.as);
}

/** The two columns of "fare per km" or "chi phí trên mỗi lượt nhấp". */
export function takeRatio(sentence: Sentence): Divided | undefined {
  const named = sentence.free().find(({ ratio }) => ratio);
  const over = named && (named.ratio!.top ?? sentence.takeColumn(nearestColumn(sentence, named, isMeasure), isMeasure));
  if (over) {
    sentence.use(named);
    return { ...named.ratio!, top: over };
  }
  for (const cue of sentence.free()) {
    const bottom = sentence.near(cue, 1);
    if (!/^(?:per|m[oỗ]i|tr[eê]n)$/i.test(cue.text) || !sentence.names(bottom, isMeasure) || is(bottom, ...PARTS))
      continue;
    const top = sentence
      .free()
      .findLast(
        (piece) =>
          piece.start < cue.start &&
          sentence.names(piece, (column) => isMeasure(column) && !bottom.columns.includes(column)),
      );
    if (!top) continue;
    sentence.use(cue);
    return {
      percent: sentence.take("share") && true,
      top: sentence.takeColumn(top, isMeasure)!,
      bottom: sentence.takeColumn(bottom, isMeasure)!,
    };
  }
  return undefined;
}

export function change(query: Query, pair: [Condition, Condition] | undefined): void {
  const { sentence, draft } = query;
  const how = sentence.take("running") ? "running" : sentence.take("growth", "share") ? "percent" : "amount";
  const cue = sentence.take("change");
  sentence.take("sum");
  // With no times to compare, "giảm" is likelier the column "Giảm giá".
  const isHeaded =
    cue &&
    sentence.table.columns.some(
      (own) => isMeasure(own) && keyOfHeader(own.name).split(" ").includes(keyOfText(cue.text)),
    );
  if (isHeaded && !pair && query.groups.length === 0) sentence.doubt(cue);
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
