import type { Draft } from "../intent";
import type { Piece } from "../link/pieces";
import type { Found } from "./comparisons";
import { mergeConditions } from "./conditions";
import { adds, isCode, isMeasure, isMoney, isTime, repeats } from "./roles";
import { is, type Sentence } from "./sentence";

export function takeOutput(sentence: Sentence, draft: Draft): void {
  const chart = (["bar", "line", "pie"] as const).find((type) => sentence.take(type));
  if (sentence.take("chart") ?? chart) Object.assign(draft, { output_format: "chart", chart });
  const file = (["xlsx", "csv", "json", "md"] as const).filter((format) => sentence.says(format)).at(0);
  sentence.take("xlsx", "csv", "json", "md");
  const verb = sentence.take("export");
  if (file ?? (verb && !/^(?:extract|tr[ií]ch|chuy[eể]n)/i.test(verb.text))) draft.file = file ?? "xlsx";
}

/** "sort by price, highest first". A column that is grouped or added up is sorted as such. */
export function takeSort(sentence: Sentence): { mention?: Piece; descending?: boolean } | undefined {
  const way = sentence.take("descending", "ascending");
  const cue = sentence.take("sort");
  if (!cue && !way) return undefined;
  const later = sentence.free().filter(({ start }) => cue && start > cue.start);
  const by = /by$|theo$/i.test(cue?.text ?? "") ? cue : later.find((piece) => is(piece, "by"));
  const mention = later.find((piece) => piece.columns && piece.start > (by?.start ?? 0));
  // "rank the regions by sales" ranks groups.
  const key = sentence.near(cue, 1);
  if (
    cue &&
    by &&
    by !== cue &&
    key !== by &&
    sentence.names(key, (column) => column.type === "text" && repeats(column, sentence.table)) &&
    !sentence.names(mention, (column) => !isMeasure(column))
  ) {
    Object.assign(cue, { used: false, cues: ["each"] });
    sentence.use(by);
    return { descending: !is(way, "ascending") };
  }
  const summed = sentence.says("sum", "mean", "count", "howMany", "median", "group", "each");
  if (by && (!summed || sentence.pieces.some((piece) => piece.start < by.start && is(piece, "by", "each", "group"))))
    sentence.use(by);
  const alone = !summed && !sentence.find("by");
  const named = mention ?? (alone ? sentence.free().findLast(({ columns }) => columns) : undefined);
  if (alone || (by?.used && !sentence.names(named, isMeasure))) sentence.use(named);
  if (alone) sentence.use(...sentence.free().filter(({ columns }) => columns));
  return { mention: named, descending: way ? is(way, "descending") : /rank|h[aạ]ng/i.test(cue!.text) || undefined };
}

export function takeDuplicates(sentence: Sentence, draft: Draft): void {
  const cue = sentence.take("duplicates", "dedupe");
  if (!cue) return;
  const removes = sentence.take("not") ?? is(cue, "dedupe");
  sentence.take("by");
  const own = sentence.free().filter((piece) => sentence.names(piece, (column) => !isMeasure(column)));
  const columns = sentence.says("sum", "mean") ? [] : own.map((piece) => sentence.takeColumn(piece)!.name);
  draft.duplicates = { columns, repeats: !removes || undefined };
}

/** "the team listed after Italy": the condition after the cue finds a row, and its neighbour is wanted. */
export function takeNeighbour(sentence: Sentence, found: Found[], draft: Draft): void {
  const cue = sentence
    .free()
    .findLast(
      (piece) =>
        is(piece, "after", "before", "above", "below") ||
        (is(piece, "over", "under") && /ngay|li[eề]n/.test(piece.lead.join())),
    );
  if (
    !cue ||
    sentence.says("or") ||
    (is(sentence.pieces[0], "howMany") && is(sentence.pieces[1], "year") && found.length > 1)
  )
    return;
  const anchor =
    found.find(
      ({ first, conditions }) => first.start > cue.start && /^(?:is|has|between)$/.test(conditions[0]!.test),
    ) ?? found.findLast(({ last }) => last.cells);
  const asksBetween = (piece: Piece): boolean =>
    piece.start > cue.start && piece.start < anchor!.first.start && is(piece, "howMany", "which", "who");
  if (!anchor || sentence.pieces.some(asksBetween)) return;
  const offset = is(cue, "after", "below", "under") ? 1 : -1;
  sentence.take("after", "before", "above", "below", "over", "under");
  const at = found.indexOf(anchor);
  const trailing = found
    .slice(at + 1)
    .findIndex(({ first }) =>
      sentence.pieces.some(
        (piece) =>
          piece.start > anchor.first.start &&
          piece.start < first.start &&
          (is(piece, "howMany", "which", "who") || piece.lead.includes(",")),
      ),
    );
  const describing = found.splice(at, trailing < 0 ? found.length : trailing + 1);
  const counts =
    sentence.says("howMany", "count") && !sentence.free().some((piece) => sentence.names(piece, isMeasure));
  draft.neighbour = {
    where: mergeConditions(describing.flatMap(({ conditions }) => conditions)),
    offset,
    all: counts || undefined,
  };
  if (!counts) sentence.take("first");
}

/** "the next game after 3 May" is the first of those after it. */
export function nextInTime(sentence: Sentence, found: Found[]): void {
  const bound = found.find(
    ({ conditions: [first], first: cue }) => is(cue, "after", "before") && /^[<>]$/.test(first!.test),
  );
  if (!bound || sentence.says("howMany", "count", "sum", "mean", "first", "last", "max", "min")) return;
  const cue = sentence.find("after", "before");
  const singular =
    !sentence.strict &&
    sentence.says("which", "who", "when") &&
    !sentence.pieces.some(({ lead }) => lead.includes("were") || lead.includes("are"));
  const cues: Piece["cues"] = [is(bound.first, "after") ? "first" : "last"];
  if (cue) cue.cues = cues;
  else if (singular) sentence.pieces.push({ ...bound.first, cues, used: false, start: Infinity });
}

/** "regions with total sales over 1m": a limit on a sum is a condition on groups. Its column is set once they are known. */
export function takeHaving(sentence: Sentence, found: Found[], draft: Draft): void {
  const { pieces, table } = sentence;
  for (const item of [...found]) {
    const [condition] = item.conditions;
    if (
      item.last.number === undefined ||
      !/^[<>]|between/.test(condition!.test) ||
      isTime(sentence.column(condition!.column) ?? table.columns[0])
    )
      continue;
    const before = pieces.slice(0, pieces.indexOf(item.first));
    const total = before.slice(-3).findLast((piece) => is(piece, "sum", "mean"));
    // A bound that no single row reaches can only be about a sum.
    const column = sentence.column(condition!.column);
    const noRowReaches =
      sentence.strict &&
      condition!.test[0] === ">" &&
      column?.type === "number" &&
      adds(column) &&
      column.values.length > 0 &&
      !column.values.some((value) => value >= Number(condition!.values[0]));
    const grouped = before.some(
      (piece) =>
        piece.start < (total?.start ?? (noRowReaches ? Infinity : 0)) &&
        sentence.names(piece, (column) => column.type === "text" && repeats(column, table)),
    );
    if (!grouped) continue;
    const mention = pieces.find((piece) => sentence.names(piece, (own) => own === column));
    if (mention) mention.used = false;
    draft.having.push(condition!);
    found.splice(found.indexOf(item), 1);
  }
}

/** "customers with more than 5 orders": a number of rows is a condition on groups. */
export function takeRowCounts(sentence: Sentence, draft: Draft): void {
  for (const piece of sentence.free()) {
    const noun = sentence.near(piece, 1);
    const cue = sentence.near(piece, is(sentence.near(piece, -1), "than") ? -2 : -1);
    const test = is(cue, "more", "over")
      ? ">"
      : is(cue, "less", "under")
        ? "<"
        : is(cue, "atLeast", "min", "from")
          ? ">="
          : undefined;
    const countsRows =
      /^(?:times|once)$/i.test(noun?.text ?? "") ||
      is(noun, "rows") ||
      (noun?.lead.length === 0 &&
        (sentence.names(noun, isCode) || (sentence.strict && !!noun.noun && !sentence.names(noun, isMeasure))));
    if (piece.number === undefined || piece.money || !test || !countsRows) continue;
    // "missed at least 3 sessions" bounds the column of absences.
    const verb = sentence.near(cue, -1);
    if (
      sentence.strict &&
      sentence.names(verb, (column) => isMeasure(column) && !isMoney(column)) &&
      verb.text.endsWith("ed")
    )
      continue;
    draft.having.push({ column: "", test, values: [piece.number] });
    sentence.use(cue, piece, noun);
  }
}
