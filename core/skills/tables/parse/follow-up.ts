import { rankedBy, type Draft } from "../intent";
import type { Names } from "../messages";
import type { Found } from "./comparisons";
import { mergeConditions } from "./conditions";
import { takeExtreme } from "./extremes";
import { isMeasure } from "./roles";
import { is, type Sentence } from "./sentence";
import { takeGroups } from "./slots";

/** Whether a request only edits the last one: it has no question of its own, or says that it goes on. */
export function isFollowUp(sentence: Sentence, last: Draft): boolean {
  const free = sentence.free();
  // "which one is the lowest" picks from the groups that are on the screen.
  if (
    last.group_by.length > 0 &&
    sentence.says("max", "min", "best", "worst") &&
    !sentence.says("howMany", "count", "rows", "sold") &&
    !free.some(({ columns, noun }) => columns ?? noun)
  )
    return true;
  const measures = free.some((piece) => piece.ratio ?? sentence.names(piece, isMeasure));
  const asks =
    sentence.says(
      "howMany",
      "count",
      "who",
      "when",
      "howMuch",
      "duplicates",
      "dedupe",
      "newColumn",
      "difference",
      "rows",
    ) || free.some((piece) => is(piece, "which"));
  const things = free.some(
    (piece) => piece.columns && !piece.cues && !is(sentence.near(piece, -1), "by", "each", "group", "and"),
  );
  const opens = is(sentence.pieces[0], "again", "and") || /instead|sao/i.test(sentence.pieces.at(-1)?.text ?? "");
  if (
    sentence.says("ofThose") &&
    !sentence.pieces.some(({ start, columns }) => columns && start < sentence.find("ofThose")!.start)
  )
    return true;
  return !asks && (opens || (!measures && !things));
}

/** The last draft with this request's changes. `own` holds what its clauses gave: conditions aside, a limit and an output. */
export function editDraft(sentence: Sentence, last: Draft, own: Draft, found: Found[], names: Names): Draft {
  const draft = structuredClone(last);
  const added = found.flatMap(({ conditions }) => conditions);
  const also = sentence.pieces.some(({ text }) => /^(?:also|too|as well|th[eê]m|n[uữ]a)$/i.test(text));
  // A new value takes the place of the old one in its column; an exclusion or an "also" is added to it.
  const replaces = added.filter(({ not }) => !not && !also);
  const inPart = added.filter(({ column, not }) => !not && draft.part.some((old) => old.column === column));
  if (inPart.length > 0) draft.part = mergeConditions(inPart);
  const kept = draft.filters.filter(
    (old) =>
      !replaces.some(
        ({ column, part }) =>
          column === old.column && (!part || !old.part || (part === "year") === (old.part === "year")),
      ),
  );
  draft.filters = mergeConditions([...kept, ...added.filter((condition) => !inPart.includes(condition))]);

  const groups = takeGroups(sentence).map(({ column, part }) => ({
    column: column.name,
    part,
    as: part ? names.parts[part] : column.name,
  }));
  if (groups.length > 0) {
    const old = draft.group_by;
    draft.group_by =
      also || is(sentence.pieces[0], "and")
        ? [...old.filter(({ as }) => !groups.some((key) => key.as === as)), ...groups]
        : groups;
    if (draft.metrics.length === 0)
      Object.assign(draft, {
        metrics: [{ fn: "count", as: names.metric("count") }],
        select: [],
        sort_by: undefined,
        limit: undefined,
        position: undefined,
      });
    if (old.some(({ as }) => as === draft.sort_by?.column)) draft.sort_by = undefined;
    draft.answer &&= old.some(({ as }) => as === draft.answer) ? groups[0]!.as : undefined;
  }

  // "how many of those" counts the rows that the last request was about.
  if (sentence.says("ofThose") && !sentence.free().some((piece) => sentence.names(piece, isMeasure))) {
    if (last.limit !== undefined || last.having.length > 0 || sentence.says("which", "who", "share"))
      sentence.doubts.push({ about: "task" });
    else if (
      sentence.take("howMany", "count") &&
      (sentence.free().some(({ noun }) => noun) || !last.metrics[0]?.column)
    )
      Object.assign(draft, {
        metrics: [{ fn: "count", as: names.metric("count") }],
        select: [],
        sort_by: undefined,
        answer: undefined,
      });
  }

  const fn = (["sum", "mean", "median"] as const).find((cue) => sentence.take(cue));
  const column = sentence.takeColumn(
    sentence.free().find((piece) => sentence.names(piece, isMeasure)),
    isMeasure,
  )?.name;
  const [metric] = draft.metrics;
  const before = metric?.as ?? draft.sort_by?.column ?? draft.answer;
  let after = column;
  if (fn || (metric && column)) {
    const next = { fn: fn ?? (metric!.column ? metric!.fn : "sum"), column: column ?? metric?.column };
    if (!next.column) sentence.doubts.push({ about: "task" });
    after = names.metric(next.fn, next.column);
    draft.metrics = [...(also ? draft.metrics : []), { ...next, as: after }];
    if (!metric)
      Object.assign(draft, {
        select: [],
        sort_by: undefined,
        limit: undefined,
        position: undefined,
        answer: undefined,
      });
  }
  if (after && !also) {
    for (const user of [draft.sort_by, draft.compare, ...draft.having])
      if (user && user.column === before) user.column = after;
    if (draft.position?.tiesOn) draft.position.tiesOn = after;
    draft.select = draft.select.map((name) => (name === before ? after : name));
    if (draft.answer === before) draft.answer = after;
  }

  const extreme = takeExtreme(sentence, false);
  const ranked = rankedBy(draft) ?? draft.sort_by?.column;
  if (own.limit !== undefined)
    Object.assign(draft, {
      limit: own.limit,
      position: extreme?.positional ? { fromEnd: extreme.descending } : undefined,
      answer: undefined,
    });
  if (extreme && !extreme.positional && draft.group_by.length === 0 && draft.metrics[0]?.column) {
    const which = extreme.descending ? "max" : "min";
    draft.metrics = [{ fn: which, column: draft.metrics[0].column, as: names.metric(which, draft.metrics[0].column) }];
  } else if (extreme && !extreme.positional && ranked) {
    draft.sort_by = { column: ranked, descending: extreme.descending };
    if (sentence.says("which", "who") && own.limit === undefined)
      Object.assign(draft, { limit: 1, position: { tiesOn: ranked }, answer: draft.group_by[0]?.as ?? draft.answer });
    draft.limit ??= 1;
  }
  if (draft.metrics[0] && sentence.take("share"))
    draft.compare = { how: "share", column: draft.metrics[0].as, as: names.share };
  if (draft.group_by.length > 1 && sentence.take("pivot"))
    Object.assign(draft, {
      compare: { how: "pivot", column: ranked, as: ranked },
      sort_by: undefined,
      limit: undefined,
    });
  return { ...draft, file: own.file, ...(own.output_format && { output_format: own.output_format, chart: own.chart }) };
}
