import { type Column } from "@/core/table/table";
import { foldedWords } from "@/core/text/fold";
import { tokenize } from "@/core/text/tokens";
import { flowColumns } from "../link/ledger";
import type { Piece } from "../link/pieces";
import { isCounter, spending } from "../vocabulary/cues";
import { takeExtreme } from "./extremes";
import { standIn } from "./formulas";
import { adds, isMeasure, isMoney, isRank, means, repeats, stockColumn } from "./roles";
import { is, type Sentence } from "./sentence";
import { takeCount } from "./count";
import { takeGroups, takeTarget } from "./slots";
import type { Query } from "./query";

const FUNCTIONS = ["sum", "mean", "median"] as const;

/** "đi trễ mấy lần", "how many people got a bonus": the rows that have any of it. */
function countOccurrences(query: Query, cue: Piece): void {
  const { sentence, measures, fns, extreme, draft } = query;
  const [column] = measures;
  const listed = sentence.says("and") || sentence.pieces.some(({ lead }) => lead.includes(","));
  if (!column || measures.length > 1 || fns.length > 0 || extreme || listed || !is(cue, "howMany")) return;
  // "vắng mấy buổi", where the column is "Số buổi vắng".
  if (foldedWords(column.name).includes(cue.tail)) return void (query.counted = undefined);
  query.measures = [];
  if (draft.filters.some((condition) => condition.column === column.name)) return;
  draft.filters.push({ column: column.name, test: ">", values: [0] });
}

/** "spent" asks for the amounts, and income and spending are never added together. */
function readFlows(query: Query): void {
  const { sentence, groups, extreme } = query;
  const flows = sentence.pieces.filter(({ amount }) => amount);
  const [link] = flows[0]?.cells ?? [];
  if (!link) return;
  if (query.measures.length === 0 && !query.counted && !sentence.says("filter", "rows"))
    query.measures = [flows[0]!.amount!];
  // Where spending is negative, the largest is the lowest number.
  if (link.test === "<" && extreme && !extreme.positional) extreme.descending = !extreme.descending;
  if (flows.every(({ cells }) => cells![0] === link) || sentence.says("difference", "versus")) return;
  const kind = sentence.column(link.column);
  if (link.test !== "is") sentence.doubts.push({ about: "task" });
  else if (!groups.some(({ column }) => column === kind)) groups.push({ column: kind });
}

/** "how many hinges" asks for their stock, and "inventory value" for the stock times its price. */
function readStock(query: Query, noun: Piece | undefined): void {
  const { sentence, draft, names } = query;
  const measures = sentence.table.columns.filter(isMeasure);
  const stock = stockColumn(sentence.table);
  if (!stock || !sentence.strict) return;
  const namesItem =
    noun?.cells?.some(({ column }) => !repeats(sentence.column(column), sentence.table)) &&
    (!noun.partial || noun.cells[0]!.values.length === 1);
  if (namesItem && query.counted && query.measures.length === 0) [query.counted, query.measures] = [undefined, [stock]];
  const valued = sentence.pieces.find(
    ({ columns, tail, lead }) =>
      columns?.includes(stock) && (/^(?:value|worth)$/.test(tail) || /value,of|gia,tri/.test(lead.join())),
  );
  if (!valued) return;
  const price = sentence.choose(
    measures.filter((column) => means(column, "price", "cost")),
    valued.text,
  );
  if (!price) return sentence.doubt(valued);
  draft.derived.push({ as: names.value, left: { column: stock.name }, operator: "*", right: { column: price.name } });
  query.measures = [standIn(names.value)];
}

/** In "scored the most goals" the figure is the column that is named, not the one that the verb is a synonym of. */
function dropVerbs(sentence: Sentence): void {
  const figures = sentence.free().filter((piece) => sentence.names(piece, isMeasure));
  if (sentence.says("and", "or", "versus")) return;
  const spends = ({ synonym, text }: Piece): boolean =>
    !!synonym && !flowColumns(sentence.table) && !text.includes(" ") && !!spending.at(tokenize(text), 0);
  for (const verb of figures.every(spends) ? [] : figures.filter(spends))
    sentence.pieces.splice(sentence.pieces.indexOf(verb), 1);
  if (figures.every(({ synonym }) => synonym)) return;
  sentence.use(...figures.filter(({ synonym, text }) => synonym && /(?:ed|ing)$|^(?:scores?|plays?)$/i.test(text)));
}

export function takeSlots(query: Query, limit: Piece | undefined, comparing: boolean): void {
  const { sentence } = query;
  query.groups = takeGroups(sentence);
  const count = takeCount(sentence);
  query.counted = count && query.metric(count.fn, count.column);
  const asksThing =
    !count || sentence.says("max", "min", "best", "worst", "more", "less") || query.draft.having.length > 0;
  query.target = asksThing && !is(sentence.pieces[0], "howMany", "howMuch") ? takeTarget(sentence, limit) : undefined;
  for (const piece of sentence.free()) {
    const fn = FUNCTIONS.find((own) => is(piece, own));
    const listed =
      is(piece, "min", "max") &&
      sentence.pieces.filter((other) => is(other, "min", "max")).length + +sentence.says("mean", "median") > 1 &&
      sentence.says("and") &&
      !query.target;
    if (fn || listed) query.fns.push(fn ?? (is(piece, "min") ? "min" : "max"));
    if (fn || listed) sentence.use(piece);
  }
  if (sentence.take("range")) query.fns.push("min", "max");
  query.fns = [...new Set(query.fns)];
  query.extreme = takeExtreme(sentence, comparing);
  const fits = (column: Column): boolean => isMeasure(column) || (isRank(column) && !!query.extreme);
  dropVerbs(sentence);
  query.measures = [...new Set(sentence.free().flatMap((piece) => sentence.takeColumn(piece, fits) ?? []))];
  if (!sentence.strict && !sentence.says("and", "or", "difference")) {
    // In "population density" the second word says what is meant.
    const mentions = sentence.pieces.filter((piece) =>
      sentence.names(piece, (column) => query.measures.includes(column)),
    );
    const compound = mentions[1]?.start === (mentions[0]?.end ?? NaN) + 1 && query.measures.length > 1;
    query.measures = query.measures.slice(+compound, +compound + 1);
  }
  readFlows(query);
  // "tổng tiền" is read as one name for a column, and still asks for a sum.
  const saysSum = sentence.pieces.some(
    (piece) =>
      /^(?:t[oổ]ng|total) /i.test(piece.text) &&
      sentence.names(piece, (column) => query.measures.includes(column) && !/^(?:t[oổ]ng|total)/i.test(column.name)),
  );
  if (saysSum && query.fns.length === 0 && !query.extreme && !query.target) query.fns = ["sum"];
  const quantity = sentence.table.columns.find((column) => isMeasure(column) && means(column, "quantity"));
  const next = count && sentence.pieces[sentence.pieces.indexOf(count.piece) + 1];
  if (is(count?.piece, "howMany") && count.fn === "distinct" && !sentence.says("and") && !query.extreme)
    query.measures = [];
  const countsGoods =
    count &&
    quantity &&
    sentence.says("sold") &&
    (next?.cells ??
      (isCounter(count.piece.tail) || (!next && !count.column && is(count.piece, "howMany")) || undefined) ??
      (/^(?:t[oổ]ng|total)/i.test(count.piece.text) && count.column && means(count.column, "product")));
  readStock(query, next);
  if (countsGoods) [query.counted, query.measures] = [undefined, [quantity]];
  // A column that a condition bounds is not also added up: "how many games were attended by over 9,000 people".
  const bounded = ({ name }: Column): boolean => query.draft.filters.some(({ column }) => column === name);
  if (
    !sentence.strict &&
    !query.extreme &&
    is(sentence.pieces[0], "howMany") &&
    (sentence.pieces[1]?.noun ?? is(sentence.pieces[1], "year", "month", "day")) &&
    query.measures.length > 0 &&
    query.measures.every(bounded)
  )
    [query.counted, query.measures] = [query.metric("count"), []];
  if (count?.fn === "count" && query.counted && sentence.strict) countOccurrences(query, count.piece);
  // "tuyển được tổng cộng mấy người": the column already counts them.
  const isOneFigure = query.measures.length === 1 && !sentence.says("and") && sentence.said.clauses.length === 1;
  if (isOneFigure && is(count?.piece, "howMany") && query.fns.includes("sum") && !isMoney(query.measures[0]!))
    query.counted = undefined;
  if (query.counted && query.measures.length === 0) {
    if (query.fns.includes("mean") && query.groups.length === 0) sentence.doubts.push({ about: "task" });
    else if (query.fns.includes("mean")) query.draft.mean = query.names.metric("mean", query.counted.as);
    query.fns = [];
  }
  // "trung bình mỗi tháng" is the mean of the months' totals.
  const perPeriod =
    query.groups.length === 1 &&
    query.groups[0]!.part &&
    sentence.pieces.some(
      (piece, at) =>
        /^m[oỗ]i$/i.test(piece.text) ||
        (is(piece, "daily", "monthly", "quarterly", "yearly") && is(sentence.pieces[at - 1], "mean")),
    );
  if (perPeriod && query.fns.join() === "mean" && query.measures.every(adds)) {
    query.draft.mean = query.names.metric("mean", query.measures[0]?.name ?? query.names.value);
    query.fns = ["sum"];
  }
}
