import type { Aggregate, DatePart } from "@/core/table/plan";
import { numbersOf, type Column } from "@/core/table/table";
import type { Piece } from "../link/pieces";
import { testOf } from "./comparisons";
import { isCode, isDate, isMeasure, isNumeric, isRank, isTime, labelColumn, means, repeats } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";

export interface Key {
  column: Column;
  part?: DatePart;
}

const PARTS = ["year", "quarter", "month", "day", "weekday"] as const;
const EVERY = { yearly: "year", quarterly: "quarter", monthly: "month", daily: "day" } as const;
const RANKING = ["max", "min", "best", "worst", "first", "last"] as const;

/** Phrases that come in two pieces: "ít đơn nhất", "placed first", "in the top three". */
function joinHalves(sentence: Sentence): void {
  const rank = sentence.table.columns.find(isRank);
  for (const piece of sentence.pieces) {
    const [before, next] = [sentence.near(piece, -1), sentence.near(piece, 1)];
    const half = /^nh[aấ]t$/i.test(piece.text)
      ? sentence.free().findLast((other) => other.start < piece.start && is(other, "many", "few"))
      : undefined;
    if (half) Object.assign(piece, { cues: [is(half, "few") ? "min" : "max"], text: `${half.text} ${piece.text}` });
    sentence.use(half);
    const degree = is(piece, "thanAny")
      ? sentence.free().findLast((other) => other.start < piece.start && is(other, "more", "less"))
      : undefined;
    if (degree) degree.cues = [is(degree, "more") ? "max" : "min"];
    if (piece.ordinal && is(next, "to") && is(sentence.near(next, 1), "last"))
      sentence.pieces.splice(sentence.pieces.indexOf(next), 1);
    // "total orders" and "tổng số đơn" count.
    const things =
      next?.lead.length === 0 &&
      (next.noun ||
        is(next, "rows") ||
        (sentence.names(next, ({ type }) => type === "text") && !sentence.names(next, isMeasure)));
    if (
      is(piece, "sum") &&
      !piece.columns &&
      things &&
      !sentence.pieces.some((other) => sentence.names(other, isMeasure))
    )
      piece.cues = ["count"];
    const placing =
      sentence.names(next, isRank) ||
      sentence.names(before, isRank) ||
      /(?:placed|came|come)(?:,in)?$/.test(piece.lead.join());
    if (
      rank &&
      placing &&
      /^first$/i.test(piece.text) &&
      sentence.pieces.length > 2 &&
      (piece.lead.length > 0 || sentence.says("howMany", "count") || numbersOf(rank).lastIndexOf(1) > 0)
    )
      Object.assign(piece, { cues: undefined, ordinal: 1 });
    if (
      rank &&
      is(piece, "best") &&
      next?.number &&
      piece.lead.join() === "in,the" &&
      sentence.says("howMany", "count")
    ) {
      Object.assign(piece, { cues: ["atMost"] });
      sentence.pieces.splice(sentence.pieces.indexOf(next) + 1, 0, {
        ...next,
        number: undefined,
        lead: [],
        columns: [rank],
      });
    }
  }
}

/** A header such as "Total" or "Average" is the word of the language where another measure goes with it. */
export function settleTwins(sentence: Sentence): void {
  joinHalves(sentence);
  for (const piece of sentence.pieces) {
    if (!piece.columns || !piece.cues) continue;
    const next = sentence.near(piece, 1);
    const others = sentence.pieces.some((other) => other !== piece && !other.cues && sentence.names(other, isMeasure));
    if (is(piece, ...PARTS)) continue;
    if (is(piece, "count")) {
      const counts =
        next &&
        !next.cells &&
        !next.cues &&
        (next.lead.length === 0 || / of$/.test(piece.text)) &&
        (isUnknown(next) || sentence.names(next, (column) => !isMeasure(column)));
      if (counts || is(next, "rows") || / of$/.test(piece.text)) piece.columns = undefined;
      else piece.cues = undefined;
    } else if (is(piece, "sum", "mean", "share", "max", "min")) {
      const exact = piece.columns.some(({ name }) => name.toLowerCase() === piece.text.toLowerCase());
      const countsRows =
        is(next, "count") && !sentence.says("which", "who")
          ? true
          : is(next, "count") && !sentence.pieces.some(({ cells }) => cells) && !sentence.says(...RANKING);
      if (others || !exact || countsRows) piece.columns = undefined;
      else piece.cues = undefined;
    } else if (
      is(piece, "rows", "change", "difference", "group", "sold", "beyond", "growth", "where", "same") ||
      (is(piece, "sort") && piece !== sentence.pieces[0]) ||
      (is(piece, "which") && piece !== sentence.pieces[0])
    )
      piece.cues = undefined;
    else piece.columns = undefined;
  }
}

/** How many rows are wanted: "top 5", "3 largest", "5 tỉnh có doanh thu cao nhất". */
export function takeLimit(sentence: Sentence): { count: number; piece: Piece } | undefined {
  for (const piece of sentence.free()) {
    const { number } = piece;
    if (!number || !Number.isInteger(number) || piece.money || number > 1000) continue;
    const [before, after] = [sentence.near(piece, -1), sentence.near(piece, 1)];
    const led = is(before, ...RANKING) && !testOf(before) && piece.lead.length === 0;
    const counts =
      after?.lead.length === 0 &&
      (is(after, ...RANKING, "rows", ...PARTS) ||
        isUnknown(after) ||
        sentence.names(after, (column) => !isMeasure(column)));
    const opens =
      !before || is(before, "which", "who", "again", "filter", "chart", "bar", "pie", "export", "sum", "mean");
    if (!led && !(counts && opens && (sentence.says(...RANKING) || is(after, "rows") || is(before, "again")))) continue;
    sentence.use(piece);
    return { count: number, piece };
  }
  return undefined;
}

function takeKey(sentence: Sentence, piece: Piece | undefined, fits: (column: Column) => boolean): Key | undefined {
  const part = PARTS.find((own) => is(piece, own));
  if (piece && part && !sentence.names(piece, (column) => !isDate(column))) {
    const named = sentence.pieces.flatMap((other) => (other === piece ? [] : (other.columns ?? []))).find(isDate);
    const column = named ?? sentence.choose(sentence.table.columns.filter(isDate), piece.text);
    if (column) sentence.use(piece);
    return column && { column, part };
  }
  const column = sentence.takeColumn(piece, fits);
  return column && { column };
}

/** What the rows are grouped by: "theo tỉnh và kênh", "for each region", "monthly". */
export function takeGroups(sentence: Sentence): Key[] {
  const keys: Key[] = [];
  for (const cue of sentence.pieces) {
    if (cue.used) continue;
    const every = Object.entries(EVERY).find(([own]) => is(cue, own as keyof typeof EVERY))?.[1];
    const dates = every && sentence.choose(sentence.table.columns.filter(isDate), cue.text);
    const months = every && sentence.table.columns.find((column) => means(column, "month", "year"));
    if (dates || months) {
      keys.push(dates ? { column: dates, part: every } : { column: months as Column });
      sentence.use(cue);
    }
    if (!is(cue, "by", "each", "group", "pivot")) continue;
    let piece = sentence.near(cue, 1);
    // "per order" asks for the mean of the rows, not for a group of each.
    const perRow =
      is(cue, "each") &&
      piece &&
      (is(piece, "rows") ||
        isUnknown(piece) ||
        sentence.names(
          piece,
          (column) => isCode(column) && (column.type !== "text" || !repeats(column, sentence.table)),
        ));
    if (perRow && (sentence.says("mean") || !isUnknown(piece!))) {
      sentence.use(cue, piece);
      continue;
    }
    const fits = (column: Column): boolean =>
      !isMeasure(column) ||
      (is(cue, "group") && /(?:by|theo)$/i.test(cue.text)) ||
      (!sentence.says(...RANKING) && sentence.says("count", "howMany"));
    for (
      let key = takeKey(sentence, piece, fits);
      key;
      key = takeKey(sentence, piece, (column) => !isMeasure(column))
    ) {
      if (!keys.some(({ column, part }) => column === key.column && part === key.part)) keys.push(key);
      sentence.use(cue);
      const next = sentence.near(piece, 1);
      piece = is(next, "and", "versus", "times")
        ? sentence.near(next, 1)
        : next?.lead.join() === ","
          ? next
          : undefined;
    }
  }
  return keys;
}

export interface Asked {
  fn: Aggregate;
  column?: Column;
  piece: Piece;
}

/** "How many" counts rows, unless it asks for a column of numbers or for different values. */
export function takeCount(sentence: Sentence): Asked | undefined {
  const cues = sentence.free().filter((piece) => is(piece, "count", "howMany"));
  const cue = cues.at(-1);
  if (!cue) return undefined;
  sentence.use(...cues);
  const distinct = sentence.take("distinct");
  const after = sentence
    .free()
    .filter(
      ({ start, cues: own, columns }) =>
        start > cue.start && !(own && !columns && !own.includes("rows") && !PARTS.some((part) => own.includes(part))),
    );
  const noun = after[0];
  const direct =
    noun &&
    noun.lead.every((word) => /^(?:of|the|these|those|other|cac|nhung)$/.test(word)) &&
    sentence.pieces.slice(sentence.pieces.indexOf(cue), sentence.pieces.indexOf(noun)).every(({ cells }) => !cells);
  // With nothing to count after it, "bao nhiêu" is "how much".
  const opensSentence = sentence.pieces[0] === cue || cue.lead.includes("co");
  if (is(cue, "howMany") && !direct && !distinct && !opensSentence && !sentence.says("sold")) {
    cue.cues = ["howMuch"];
    return undefined;
  }
  const measured = sentence.free().some((piece) => sentence.names(piece, isMeasure));
  const measureFollows = after
    .slice(0, 2)
    .some(
      (piece, at) => sentence.names(piece, isMeasure) && (at === 0 || (isUnknown(noun!) && piece.lead.length === 0)),
    );
  if (
    !distinct &&
    (measureFollows || (measured && (!direct || !sentence.strict) && !is(noun, "rows") && !sentence.names(noun)))
  )
    return undefined;
  if (!noun && !distinct && is(cue, "howMany") && sentence.pieces.some(({ columns, used }) => columns && !used))
    return undefined;
  const spansTime = direct && is(noun, "year", "month", "day") && !noun.columns && !sentence.strict;
  if (spansTime && !sentence.says("difference")) sentence.doubts.push({ about: "task" });
  const counted = distinct
    ? (sentence.free().find((piece) => sentence.names(piece) && piece.start > cue.start) ??
      sentence.free().find((piece) => piece.columns))
    : direct
      ? noun
      : undefined;
  const column = sentence.takeColumn(counted);

  if (!column && direct && (isUnknown(noun) || is(noun, "rows"))) {
    if (distinct && sentence.strict && !is(noun, "rows")) sentence.doubt(noun);
    const second = sentence.near(noun, 1);
    sentence.use(
      noun,
      second &&
        isUnknown(second) &&
        second.lead.length === 0 &&
        /[^ -~]/.test(noun.text + second.text) &&
        second.text === second.text.toLowerCase()
        ? second
        : undefined,
    );
  }
  const isCategory =
    column?.type === "text" &&
    repeats(column, sentence.table) &&
    !counted!.partial === !isCode(column) &&
    (sentence.strict || sentence.pieces.every(({ cells, number }) => !cells && number === undefined));
  return column && (distinct || isCategory || (sentence.strict && column.type === "date" && is(counted, "day")))
    ? { fn: "distinct", column, piece: cue }
    : { fn: "count", piece: cue };
}

/** The column that the question asks for: "which region", "tỉnh nào", "who", "top 5 products". */
export function takeTarget(sentence: Sentence, limit: Piece | undefined): Key | undefined {
  const { table } = sentence;
  const wh = sentence.find("which", "who", "when", "where");
  const named = (fits: (column: Column) => boolean): Key | undefined => {
    const piece = sentence.free().find((own) => sentence.names(own, fits) && !is(own, "rows"));
    return piece && takeKey(sentence, piece, fits);
  };
  const isName = (column: Column): boolean => !isNumeric(column) && !isDate(column);
  const implied = (column: Column | undefined): Key | undefined => column && { column };
  if (is(wh, "when")) return named(isTime) ?? implied(table.columns.find(isTime));
  if (is(wh, "where") && wh === sentence.pieces[0])
    return named(isName) ?? implied(table.columns.find((column) => means(column, "place", "city", "country")));
  if (is(wh, "who")) return named(isName);
  const isThing = (column: Column): boolean => !isMeasure(column);
  const anchor = /^(?:n[aà]o|g[iì])$/i.test(wh?.text ?? "")
    ? undefined
    : (limit ?? wh ?? sentence.find("best", "worst"));
  const following = sentence
    .free()
    .filter((piece) => piece.start > (anchor?.start ?? -1) && (piece.columns ?? is(piece, ...PARTS)));
  const candidates = wh && !anchor ? [sentence.near(wh, -1), ...following] : following;
  for (const piece of candidates) {
    if (
      sentence.strict &&
      !wh &&
      sentence.names(piece, isCode) &&
      piece.lead.some((word) => /^(?:in|of|trong|cua|mot)$/.test(word))
    )
      continue;
    const key = takeKey(sentence, piece, isThing);
    if (
      key &&
      /^name$/i.test(piece!.text) &&
      sentence.names(sentence.near(piece, 1), isName) &&
      !sentence.near(piece, 1)!.partial
    )
      return named(isName);
    if (key) return key;
    if (!sentence.says(...RANKING, "more", "less") && sentence.names(piece, isMeasure)) return undefined;
  }
  return undefined;
}

/** Whether the question asks for a thing ("which one", "who") rather than for a figure. */
export function asksForThing(sentence: Sentence): boolean {
  const wh = sentence.pieces.find((piece) => is(piece, "which", "who"));
  // In "the biggest order" the noun is what is wanted; in "the biggest order value" it is not.
  if (
    sentence
      .free()
      .some(
        (piece) =>
          piece.noun &&
          !sentence.pieces.some(
            ({ start, columns }) => columns && start === piece.end + 1 && /^[ -~]+$/.test(piece.text),
          ) &&
          !piece.lead.some((word) => /^(?:of|for|in|cua|mot)$/.test(word)),
      )
  )
    return true;
  if (!wh) return false;
  if (!/^(?:what|g[iì])/i.test(wh.text)) return true;
  const ranking = sentence.pieces.findIndex((piece) => is(piece, ...RANKING, "more", "less"));
  const [nouns, beyond] = [
    sentence.pieces.slice(sentence.pieces.indexOf(wh) + 1, Math.max(0, ranking)),
    sentence.pieces[ranking + 1],
  ];
  return (
    nouns.some((piece) => isUnknown(piece) || piece.cells) ||
    (!!beyond && isUnknown(beyond) && !!labelColumn(sentence.table))
  );
}
