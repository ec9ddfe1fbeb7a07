import { rankedBy, type Draft } from "../intent";
import type { Names } from "../messages";
import type { Found } from "../parse/comparisons";
import { mergeConditions } from "../parse/conditions";
import { takeExtreme } from "../parse/extremes";
import { isMeasure, isTime } from "../parse/roles";
import { is, type Sentence } from "../parse/sentence";
import { takeGroups } from "../parse/slots";
import { boundsGroups, editConditions, saysAlso } from "./conditions";

/** What a list of rows loses when it becomes a summary. */
const UNLISTED = { select: [], sort_by: undefined, limit: undefined, position: undefined, answer: undefined };

function editFilters(sentence: Sentence, draft: Draft, found: Found[], names: Names): void {
  const inPart = found.filter(
    ({ conditions: [own] }) => !own!.not && draft.part.some(({ column }) => column === own!.column),
  );
  if (inPart.length > 0) draft.part = mergeConditions(inPart.flatMap(({ conditions }) => conditions));
  const bound = found.find((item) => boundsGroups(sentence, draft, item));
  if (bound) draft.having = [{ ...bound.conditions[0]!, column: rankedBy(draft)! }];
  const others = found.filter((item) => !inPart.includes(item) && item !== bound);
  const compared = sentence.says("versus") ? others[0]?.conditions[0] : undefined;
  // "so với tháng 2" sets it beside the month before, each with its figure.
  if (compared && draft.metrics.length > 0 && draft.filters.some(({ column }) => column === compared.column)) {
    const { column, part = compared.test === "between" ? "month" : undefined } = compared;
    draft.group_by.push({ column, part, as: part ? names.parts[part] : column });
    for (const item of others) item.included = true;
  }
  draft.filters = editConditions(sentence, draft.filters, others);
}

function editGroups(sentence: Sentence, draft: Draft, names: Names): void {
  const groups = takeGroups(sentence).map(({ column, part }) => ({
    column: column.name,
    part,
    as: part ? names.parts[part] : column.name,
  }));
  if (groups.length === 0) return;
  const old = draft.group_by;
  const adds = saysAlso(sentence) || is(sentence.pieces[0], "and");
  draft.group_by = [...old.filter(({ as }) => adds && !groups.some((key) => key.as === as)), ...groups];
  if (draft.metrics.length === 0)
    Object.assign(draft, UNLISTED, { metrics: [{ fn: "count", as: names.metric("count") }] });
  if (old.some(({ as }) => as === draft.sort_by?.column)) draft.sort_by = undefined;
  draft.answer &&= old.some(({ as }) => as === draft.answer) ? groups[0]!.as : undefined;
}

/** "còn cuối kỳ?", after a count of the rows under 5 in another column, moves that bound. */
function moveBound(sentence: Sentence, draft: Draft, found: Found[]): void {
  const [bound, rival] = draft.filters.filter(({ column }) =>
    sentence.table.columns.some((own) => own.name === column && isMeasure(own)),
  );
  const figure = sentence.free().find((piece) => sentence.names(piece, isMeasure));
  if (
    !bound ||
    rival ||
    !figure ||
    found.length > 0 ||
    draft.metrics[0]?.column ||
    sentence.says("sum", "mean", "median") ||
    !is(sentence.pieces[0], "again", "and", "correction")
  )
    return;
  bound.column = sentence.takeColumn(figure, isMeasure)!.name;
}

function rename(draft: Draft, before: string | undefined, after: string): void {
  for (const user of [draft.sort_by, draft.compare, ...draft.having])
    if (user && user.column === before) user.column = after;
  if (draft.position?.tiesOn) draft.position.tiesOn = after;
  draft.select = draft.select.map((name) => (name === before ? after : name));
  if (draft.answer === before) draft.answer = after;
}

function editMeasure(sentence: Sentence, draft: Draft, names: Names): void {
  const counts = !sentence.free().some((piece) => sentence.names(piece, isMeasure)) && sentence.take("count");
  const fn = (["sum", "mean", "median"] as const).find((cue) => sentence.take(cue));
  const column = sentence.takeColumn(
    sentence.free().find((piece) => sentence.names(piece, isMeasure)),
    isMeasure,
  )?.name;
  const [metric] = draft.metrics;
  const before = metric?.as ?? draft.sort_by?.column ?? draft.answer;
  const adds = saysAlso(sentence);
  let after = column;
  if (counts || fn || (metric && column)) {
    const shown = [before, ...draft.select].find(
      (name) => name && sentence.table.columns.some((own) => own.name === name && isMeasure(own)),
    );
    const next = counts
      ? { fn: "count" as const }
      : {
          fn: fn ?? (metric!.column && metric!.fn !== "distinct" ? metric!.fn : "sum"),
          column: column ?? metric?.column ?? shown,
        };
    if (!counts && !next.column) sentence.doubts.push({ about: "task" });
    // "the total of the top five" is no total of the whole table.
    if (!metric && draft.limit !== undefined) sentence.doubts.push({ about: "task" });
    after = names.metric(next.fn, next.column);
    draft.metrics = [...(adds ? draft.metrics : []), { ...next, as: after }];
    if (!metric) Object.assign(draft, UNLISTED);
  } else if (column && adds && draft.select.length > 0)
    Object.assign(draft, { select: [...draft.select, column], answer: undefined });
  if (after && !adds) rename(draft, before, after);
}

function editRanking(sentence: Sentence, draft: Draft, limit: number | undefined): void {
  const extreme = takeExtreme(sentence, false);
  const ranked = rankedBy(draft) ?? extreme?.column?.name ?? draft.sort_by?.column;
  if (limit !== undefined) {
    const position = extreme?.positional ? { fromEnd: extreme.descending } : undefined;
    Object.assign(draft, { limit, position, answer: undefined });
  }
  // "thứ nhì là gì", after the first.
  const nth = !extreme && draft.position?.tiesOn ? sentence.free().find(({ ordinal }) => ordinal) : undefined;
  if (nth) draft.position!.skip = nth.ordinal! - 1;
  sentence.use(nth);
  if (!extreme) return;
  const { column } = draft.metrics[0] ?? {};
  if (extreme.positional) {
    if (limit === undefined)
      Object.assign(draft, { limit: 1, position: { fromEnd: extreme.descending, skip: extreme.skip } });
  } else if (draft.group_by.length === 0 && column) {
    if (limit !== undefined || extreme.skip) sentence.doubts.push({ about: "task" });
    draft.metrics = [{ ...draft.metrics[0]!, fn: extreme.descending ? "max" : "min" }];
  } else if (ranked && (draft.group_by.length > 0 || draft.metrics.length === 0)) {
    draft.sort_by = { column: ranked, descending: extreme.descending };
    if (limit === undefined && (extreme.skip || draft.position?.skip || sentence.says("which", "who")))
      Object.assign(draft, {
        limit: 1,
        position: { tiesOn: ranked, skip: extreme.skip || undefined },
        answer: draft.group_by[0]?.as ?? draft.answer,
      });
    draft.limit ??= 1;
  } else sentence.doubt(extreme.piece);
}

/** Of each group; with no groups, of the rows that the last request picked, within its period. */
function showShare(sentence: Sentence, draft: Draft, names: Names): void {
  const [metric] = draft.metrics;
  draft.compare = { how: "share", column: metric!.as, as: names.share };
  if (draft.group_by.length > 0) return;
  const kinds = draft.filters.filter(({ column }) => !isTime(sentence.column(column)));
  draft.part = kinds.length > 0 ? kinds : draft.filters;
  draft.filters = draft.filters.filter((own) => !draft.part.includes(own));
  if (draft.part.length === 0 || (metric!.fn !== "sum" && metric!.fn !== "count"))
    sentence.doubts.push({ about: "task" });
}

/** The last draft with this request's changes. `own` holds what its clauses gave: conditions aside, a limit and an output. */
export function editDraft(sentence: Sentence, last: Draft, own: Draft, found: Found[], names: Names): Draft {
  const draft = structuredClone(last);
  editFilters(sentence, draft, found, names);
  if (own.having.length > 0) draft.having = own.having.map((bound) => ({ ...bound, column: rankedBy(draft) ?? "" }));
  if (own.having.length > 0 && draft.metrics[0]?.fn !== "count") sentence.doubts.push({ about: "task" });
  editGroups(sentence, draft, names);
  moveBound(sentence, draft, found);
  editMeasure(sentence, draft, names);
  editRanking(sentence, draft, own.limit);
  const [metric] = draft.metrics;
  if (metric && draft.group_by.length === 0 && metric.fn !== last.metrics[0]?.fn)
    metric.as = names.metric(metric.fn, metric.column);
  if (metric && found.length === 0 && sentence.take("share")) showShare(sentence, draft, names);
  if (metric && draft.group_by.length > 1 && sentence.take("pivot"))
    Object.assign(draft, {
      compare: { how: "pivot", column: metric.as, as: metric.as },
      sort_by: undefined,
      limit: undefined,
    });
  return { ...draft, file: own.file, ...(own.output_format && { output_format: own.output_format, chart: own.chart }) };
}
