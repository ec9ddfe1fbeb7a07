import { readUtterance, type Utterance } from "@/core/language/utterance";
import type { Formula } from "@/core/table/plan";
import type { Column, Table } from "@/core/table/table";
import { detectLanguage } from "@/core/text/detect-language";
import { relate } from "../follow-up";
import { takeDropped, withConditions } from "../follow-up/conditions";
import { editDraft } from "../follow-up/edit";
import { shiftPeriod } from "../follow-up/periods";
import { pointsAtNothing, takePointer } from "../follow-up/pointer";
import { emptyDraft, rankedBy, type Draft } from "../intent";
import { linkWords, type Piece } from "../link/pieces";
import type { Locale } from "../link/reading";
import { messages } from "../messages";
import { planFor } from "../plan";
import { nextInTime, takeDuplicates, takeHaving, takeNeighbour, takeOutput, takeRowCounts, takeSort } from "./clauses";
import { audit } from "./audit";
import { compose } from "./compose";
import { readConditions } from "./conditions";
import { impliedFormula, readFormulas, standIn } from "./formulas";
import { isSum, settleLeftovers } from "./leftovers";
import { dropCorrected } from "./negations";
import { Query } from "./query";
import { asLabels, isMeasure, mayLabel } from "./roles";
import { withSecondReading } from "./second-reading";
import { makesSense } from "./sense";
import { is, Sentence, type Parsed } from "./sentence";
import { RANKING, takeLimit } from "./slots";
import { settleTwins } from "./twins";

export interface ParseOptions extends Locale {
  /** Columns that the user picked when asked. */
  picked: string[];
  /** What a follow-up would edit. */
  last?: Draft;
}

const MOST_RETRIES = 4;
const YES_OR_NO = /^(?:is|are|was|were|do|does|did|has|have|had)\b/i;

const stateOf = (draft: Draft): string =>
  JSON.stringify([planFor(draft), draft.output_format, draft.chart, draft.file]);

/** The figure that the last plan put a bound on, or else totalled for each group. */
function boundedBy({ columns }: Table, { filters, group_by, metrics }: Draft): Column | undefined {
  const names = [...filters, ...(group_by.length > 0 ? metrics : [])].map(({ column }) => column);
  return names.flatMap((name) => columns.find((own) => own.name === name && isMeasure(own)) ?? [])[0];
}

function applySort(
  sentence: Sentence,
  draft: Draft,
  { mention, descending }: NonNullable<ReturnType<typeof takeSort>>,
): void {
  const named = mention?.columns && sentence.choose(mention.columns, mention.text)!.name;
  const figure = rankedBy(draft);
  const shown = figure === draft.metrics[0]?.as ? draft.metrics : [];
  const column =
    [...draft.group_by, ...shown].find((own) => own.column === named)?.as ?? figure ?? named ?? draft.sort_by?.column;
  if (column)
    draft.sort_by = { column, descending: descending ?? (draft.limit !== undefined && !!draft.sort_by?.descending) };
  else sentence.doubts.push({ about: "column", words: "", choices: sentence.table.columns.map(({ name }) => name) });
}

/** A single word that is only part of some cells may be an everyday word that they happen to have. */
const isWeak = ({ cells, partial, text }: Piece): boolean => !!cells && !!partial && /^[a-z]+$/.test(text);

/** "per sprint" and "bàn nào" show that a column's numbers are names. */
function link(said: Utterance, source: Table, locale: Locale): { table: Table; pieces: Piece[] } {
  const pieces = linkWords(said, source, locale);
  const labels = pieces.flatMap(({ columns = [], lead, tail, partial }, at) => {
    const before = lead.length === 0 ? pieces[at - 1] : undefined;
    const groups = is(before, "each") || (is(before, "by") && !pieces.some((other) => is(other, ...RANKING, "sort")));
    const asked = tail === "nao" || /^which$/i.test(before?.text ?? "");
    return locale.strict && !partial && (groups || asked)
      ? columns.filter((own) => isMeasure(own) && mayLabel(own))
      : [];
  });
  if (labels.length === 0) return { table: source, pieces };
  const table = { ...source, columns: source.columns.map((own) => (labels.includes(own) ? asLabels(own) : own)) };
  return { table, pieces: linkWords(said, table, locale) };
}

/** Reads a request against one table, by patterns alone. */
export function parseRequest(text: string, table: Table, options: ParseOptions): Parsed {
  // A table of money is read as a file is; words are left out only where that reading fails.
  if (!options.strict && table.columns.some((column) => column.type === "number" && column.currency)) {
    const whole = parseRequest(text, table, { ...options, strict: true });
    if (whole.doubts.length === 0) return whole;
  }
  const { said, pieces, parsed: first } = readOnce(text, table, options);
  if (!options.strict || first.doubts.length > 0) return first;
  const read = (other: string): Parsed => readOnce(other, table, options).parsed;
  return withSecondReading(said, first, { table, pieces, language: options.language, read });
}

function readOnce(
  text: string,
  source: Table,
  options: ParseOptions,
): { said: Utterance; parsed: Parsed; pieces: Piece[] } {
  // Words of no clear language are read as Vietnamese, which lets them lack diacritics.
  const said = readUtterance(text, detectLanguage(text) ? options.language : "vi", options.today);
  const implied = impliedFormula(source.columns, messages[options.language].names);
  const { table, pieces } = link(
    said,
    implied ? { ...source, columns: [...source.columns, standIn(implied.as)] } : source,
    options,
  );
  const without = (unlinked: Piece[]): Parsed => {
    const own = pieces.map((piece) => ({ ...piece, cells: unlinked.includes(piece) ? undefined : piece.cells }));
    return parse(new Sentence(said, own, table, options.picked, options.strict), options, implied);
  };
  const weak = options.strict ? [] : pieces.filter(isWeak);
  // With another condition in the question, the noun in "which film" is what the rows are.
  const hasOthers = pieces.some((piece) => !isWeak(piece) && (piece.cells ?? piece.number ?? piece.period));
  const nouns = weak.filter(
    (piece) =>
      hasOthers &&
      piece.lead.length === 0 &&
      is(pieces[pieces.indexOf(piece) - 1], "which", "howMany", "count") &&
      !pieces[pieces.indexOf(piece) + 1]?.cells,
  );
  const first = without(nouns);
  if (first.doubts.length === 0 || !hasOthers) return { said, parsed: first, pieces };
  const retries = [...weak.map((piece) => [...nouns, piece]), weak].slice(0, weak.length && MOST_RETRIES).map(without);
  return { said, parsed: retries.find(({ doubts }) => doubts.length === 0) ?? first, pieces };
}

function readQuestion(query: Query, limit: Piece | undefined, sort: ReturnType<typeof takeSort>): void {
  const { sentence, draft, found } = query;
  nextInTime(sentence, found);
  takeNeighbour(sentence, found, draft);
  takeHaving(sentence, found, draft);
  draft.filters = withConditions(query.inherited.within, found);
  const onlyArranges =
    (sort ?? draft.duplicates) &&
    !sentence.free().some(({ columns }) => columns) &&
    !sentence.find("count", "howMany", "sum", "mean");
  if (onlyArranges && sentence.take("best") && sort) sort.descending ??= true;
  compose(query, limit, !!onlyArranges);
  for (const condition of draft.having) condition.column = rankedBy(draft) ?? condition.column;
  if (draft.having.length > 0 && draft.group_by.length === 0) sentence.doubts.push({ about: "task" });
}

function parse(sentence: Sentence, options: ParseOptions, implied: Formula | undefined): Parsed {
  const { names } = messages[options.language];

  const { text } = sentence.said;
  const links = sentence.pieces.filter(
    ({ columns, cells, cues, period, ratio }) =>
      cells ?? ratio ?? (options.strict ? period : undefined) ?? (columns && !cues),
  );
  const before = sentence.says("newSubject") ? undefined : options.last;
  sentence.bounded = before && boundedBy(sentence.table, before);
  if (before) shiftPeriod(sentence, before.filters);
  const pointer = before && takePointer(sentence, before.limit);
  if (!before && options.strict && pointsAtNothing(sentence)) sentence.doubts.push({ about: "task" });
  const last = before && { ...before, filters: takeDropped(sentence, before.filters) };
  let draft = emptyDraft();

  dropCorrected(sentence);
  settleTwins(sentence);
  sentence.take("join", "append", "allPages");
  draft.derived = readFormulas(sentence, text);
  takeOutput(sentence, draft);
  const limit = takeLimit(sentence);
  draft.limit = limit?.count;
  takeRowCounts(sentence, draft);
  takeDuplicates(sentence, draft);
  const found = readConditions(sentence);
  const sort = takeSort(sentence);
  const relation = last && draft.derived.length === 0 ? relate(sentence, last, found, pointer) : undefined;
  const followsUp = !!relation;
  if (relation && "edits" in relation) draft = editDraft(sentence, relation.edits, draft, found, names);
  else {
    if (relation) draft.derived = last!.derived.filter(({ as }) => relation.within.some(({ column }) => column === as));
    const query = new Query(sentence, draft, found, names);
    if (relation) query.inherited = relation;
    readQuestion(query, limit?.piece, sort);
  }
  if (sort) applySort(sentence, draft, sort);
  // "cảm ơn" and "đổi ra usd" change nothing, and the last answer is no answer to them.
  const isIdle =
    relation &&
    "edits" in relation &&
    found.length === 0 &&
    !sentence.pieces.some((piece) => sentence.names(piece, isMeasure)) &&
    !sentence.says(...RANKING, "sum", "sort", "export", "chart", "undo", "by");
  if (isIdle && stateOf(draft) === stateOf(before!)) sentence.doubts.push({ about: "task" });
  if (
    implied &&
    !draft.derived.some(({ as }) => as === implied.as) &&
    JSON.stringify(draft).includes(`"${implied.as}"`)
  )
    draft.derived.unshift(implied);
  const skipped = settleLeftovers(sentence, text);
  if (options.strict && sentence.doubts.length === 0) audit(sentence, draft);
  if (YES_OR_NO.test(text) && options.language === "en" && !sentence.says("or") && !options.strict)
    sentence.doubts.push({ about: "task" });
  if (!options.strict && !followsUp && sentence.doubts.length === 0 && !makesSense(sentence, draft, skipped))
    sentence.doubts.push({ about: "task" });
  const wholeLinks = links.filter(({ partial, period }) => !partial && !period).length;
  return {
    draft,
    doubts: sentence.doubts,
    skipped,
    links: links.length,
    wholeLinks,
    followsUp,
    isSum: isSum(sentence),
  };
}
