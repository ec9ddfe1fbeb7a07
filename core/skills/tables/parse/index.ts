import type { Formula } from "@/core/table/plan";
import type { Table } from "@/core/table/table";
import { emptyDraft, rankedBy, type Draft } from "../intent";
import { linkWords, type Piece } from "../link/pieces";
import type { Locale } from "../link/reading";
import { messages } from "../messages";
import { nextInTime, takeDuplicates, takeHaving, takeNeighbour, takeOutput, takeRowCounts, takeSort } from "./clauses";
import { audit } from "./audit";
import { compose } from "./compose";
import { readConditions } from "./conditions";
import { editDraft, isFollowUp } from "./follow-up";
import { impliedFormula, readFormulas, standIn } from "./formulas";
import { settleLeftovers } from "./leftovers";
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
function link(text: string, source: Table, locale: Locale): { table: Table; pieces: Piece[] } {
  const pieces = linkWords(text, source, locale);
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
  return { table, pieces: linkWords(text, table, locale) };
}

/** Reads a request against one table, by patterns alone. */
export function parseRequest(text: string, table: Table, options: ParseOptions): Parsed {
  const { pieces, parsed: first } = readOnce(text, table, options);
  if (!options.strict || first.doubts.length > 0) return first;
  const read = (other: string): Parsed => readOnce(other, table, options).parsed;
  return withSecondReading(text, first, { table, pieces, language: options.language, read });
}

function readOnce(text: string, source: Table, options: ParseOptions): { parsed: Parsed; pieces: Piece[] } {
  const implied = impliedFormula(source.columns, messages[options.language].names);
  const { table, pieces } = link(
    text,
    implied ? { ...source, columns: [...source.columns, standIn(implied.as)] } : source,
    options,
  );
  const without = (unlinked: Piece[]): Parsed => {
    const own = pieces.map((piece) => ({ ...piece, cells: unlinked.includes(piece) ? undefined : piece.cells }));
    return parse(new Sentence(own, table, options.picked, options.strict), text, options, implied);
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
  if (first.doubts.length === 0 || !hasOthers) return { parsed: first, pieces };
  const retries = [...weak.map((piece) => [...nouns, piece]), weak].slice(0, weak.length && MOST_RETRIES).map(without);
  return { parsed: retries.find(({ doubts }) => doubts.length === 0) ?? first, pieces };
}

function parse(sentence: Sentence, text: string, options: ParseOptions, implied: Formula | undefined): Parsed {
  const { names } = messages[options.language];

  const links = sentence.pieces.filter(
    ({ columns, cells, cues, period, ratio }) =>
      cells ?? ratio ?? (options.strict ? period : undefined) ?? (columns && !cues),
  ).length;
  let draft = emptyDraft();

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
  const followsUp = !!options.last && draft.derived.length === 0 && isFollowUp(sentence, options.last);
  if (followsUp) draft = editDraft(sentence, options.last!, draft, found, names);
  else {
    nextInTime(sentence, found);
    takeNeighbour(sentence, found, draft);
    takeHaving(sentence, found, draft);
    draft.filters = found.flatMap(({ conditions }) => conditions);
    const onlyArranges =
      (sort ?? draft.duplicates) &&
      !sentence.free().some(({ columns }) => columns) &&
      !sentence.find("count", "howMany", "sum", "mean");
    if (onlyArranges && sentence.take("best") && sort) sort.descending ??= true;
    compose(new Query(sentence, draft, found, names), limit?.piece, !!onlyArranges);
    for (const condition of draft.having) condition.column = rankedBy(draft) ?? condition.column;
    if (draft.having.length > 0 && draft.group_by.length === 0) sentence.doubts.push({ about: "task" });
  }
  if (sort) applySort(sentence, draft, sort);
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
  return { draft, doubts: sentence.doubts, skipped, links, followsUp };
}
