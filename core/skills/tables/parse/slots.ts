import type { DatePart } from "@/core/table/plan";
import { type Column } from "@/core/table/table";
import type { Piece } from "../link/pieces";
import { PEOPLE } from "../vocabulary/concepts";
import { isRowNoun } from "../vocabulary/cues";
import { testOf } from "./comparisons";
import {
  isCode,
  isDate,
  isMeasure,
  isMoney,
  isNumeric,
  isTime,
  labelColumn,
  means,
  personColumn,
  repeats,
} from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";

export interface Key {
  column: Column;
  part?: DatePart;
}

export const PARTS = ["year", "quarter", "month", "day", "weekday"] as const;
const EVERY = { yearly: "year", quarterly: "quarter", monthly: "month", daily: "day" } as const;
export const RANKING = ["max", "min", "best", "worst", "first", "last"] as const;

/** How many rows are wanted: "top 5", "3 largest", "5 tỉnh có doanh thu cao nhất". */
export function takeLimit(sentence: Sentence): { count: number; piece: Piece } | undefined {
  for (const piece of sentence.free()) {
    const { number } = piece;
    if (!number || !Number.isInteger(number) || piece.money || number > 1000) continue;
    const [before, after] = [sentence.near(piece, -1), sentence.near(piece, 1)];
    const led = is(before, ...RANKING) && !testOf(before) && piece.lead.length === 0;
    const counts =
      after?.lead.every((word) => /^(?:cuon|quyen|chiec|con|cai|can|bo|loai|ban)$/.test(word)) &&
      (is(after, ...RANKING, "rows", ...PARTS) ||
        isUnknown(after) ||
        after.noun ||
        sentence.names(after, (column) => !isMeasure(column)));
    const opens =
      !before || is(before, "which", "who", "again", "filter", "chart", "bar", "pie", "export", "sum", "mean");
    // "lấy 2 cái cao nhất" closes a request.
    const closes = sentence.strict && is(after, ...RANKING) && !testOf(before) && !sentence.names(before, isMeasure);
    const picks =
      counts &&
      piece.lead.some((word) => /^(?:lay|,|ra|xem|show|the)$/.test(word)) &&
      !testOf(before) &&
      sentence.says(...RANKING);
    if (
      !led &&
      !closes &&
      !(picks && sentence.strict) &&
      !(counts && opens && (sentence.says(...RANKING) || is(after, "rows") || is(before, "again")))
    )
      continue;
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
  // Of two columns of kinds, one that a condition has settled is not the one to group by.
  const isOpen = (own: Column): boolean =>
    fits(own) && !sentence.pieces.some(({ cells }) => cells?.[0]?.column === own.name);
  const column = sentence.takeColumn(piece, sentence.strict && sentence.names(piece, isOpen) ? isOpen : fits);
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
    if (is(cue, "axis")) {
      const key = takeKey(sentence, sentence.near(cue, -1), (column) => !isMeasure(column));
      if (key) keys.splice(/col|top|c[oộ]t/i.test(cue.text) ? keys.length : 0, 0, key);
      if (key || keys.length > 0) sentence.use(cue);
    }
    if (!is(cue, "by", "each", "group", "pivot")) continue;
    let piece = sentence.near(cue, 1);
    // "paid by customers in Ohio" says whose rows they are.
    const isAgent =
      /ed$|^(?:given|made|paid|sent|spent)$/.test(
        cue.lead.at(-1) ?? sentence.pieces[sentence.pieces.indexOf(cue) - 1]?.text ?? "",
      ) && sentence.pieces.some(({ start, used }) => used && start > (piece?.start ?? Infinity));
    const isBounded =
      /^(?:over|under|aged)$/.test(piece?.tail ?? "") && sentence.names(piece, (own) => means(own, ...PEOPLE));
    if ((isAgent || isBounded || piece?.lead.includes("all")) && is(cue, "by") && /s$/.test(piece?.text ?? "")) {
      sentence.use(cue, piece);
      continue;
    }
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
    const label = labelColumn(sentence.table);
    // "từng nơi", "for each one": every row, by its name.
    const byLabel =
      sentence.strict &&
      /t[uừ]ng$|^each$/i.test(cue.text) &&
      (!piece || (piece.noun && !piece.columns)) &&
      !sentence.says("mean");
    if (byLabel && label && !repeats(label, sentence.table)) {
      keys.push({ column: label });
      sentence.use(cue, piece);
      continue;
    }
    if (perRow && (sentence.says("mean") || !isUnknown(piece!))) {
      sentence.use(cue, piece);
      continue;
    }
    const fits = (column: Column): boolean =>
      !isMeasure(column) ||
      (is(cue, "group") && /(?:by|theo|of|b[oố]|ph[oố]i)$/i.test(cue.text)) ||
      (!sentence.says(...RANKING) && sentence.says("count", "howMany") && !isMoney(column)) ||
      // "average price by bedrooms": what is measured has been named, so this one groups.
      (sentence.strict &&
        !is(cue, "group") &&
        !sentence.says(...RANKING, "sort") &&
        sentence
          .free()
          .some((other) => other !== piece && sentence.names(other, (own) => isMeasure(own) && own !== column)));
    for (
      let key = takeKey(sentence, piece, fits);
      key;
      key = takeKey(sentence, piece, (column) => !isMeasure(column))
    ) {
      if (!keys.some(({ column, part }) => column === key.column && part === key.part)) keys.push(key);
      sentence.use(cue);
      const next = sentence.near(piece, 1);
      piece =
        is(next, "and", "versus", "times") && !is(sentence.near(next, 2), "axis")
          ? sentence.near(next, 1)
          : next?.lead.join() === ","
            ? next
            : undefined;
    }
  }
  return keys;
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
  if (is(wh, "where") && (wh === sentence.pieces[0] || !/^where/i.test(wh.text)))
    return (
      named(isName) ??
      implied(
        table.columns.find(
          (column) =>
            isName(column) && means(column, "place", "city", "country", "branch", "district", "region", "warehouse"),
        ),
      )
    );
  if (is(wh, "who")) {
    const names = table.columns.filter((column) => isName(column) && !isCode(column));
    // Where no column is known to hold people and none names each row, the user says who is meant.
    const isOpen = sentence.strict && !personColumn(table) && table.columns.every((column) => repeats(column, table));
    const asked =
      isOpen && !sentence.free().some((piece) => sentence.names(piece, isName))
        ? sentence.choose(names, wh.text)
        : undefined;
    const person = sentence.strict ? (personColumn(table) ?? asked) : undefined;
    return (
      // A word that is only part of another header does not make that column the people.
      named(
        (column) =>
          isName(column) &&
          !(sentence.strict && isCode(column) && !repeats(column, table)) &&
          (!person ||
            column === person ||
            sentence.pieces.some(({ columns, partial }) => !partial && columns?.includes(column))),
      ) ?? implied(repeats(labelColumn(table) ?? table.columns[0]!, table) ? person : undefined)
    );
  }
  const isThing = (column: Column): boolean => !isMeasure(column);
  const anchor = /^(?:n[aà]o|g[iì])$/i.test(wh?.text ?? "")
    ? undefined
    : (limit ??
      wh ??
      sentence.free().find((piece) => is(piece, "best", "worst") && /^(?:top|bottom|best|worst)/i.test(piece.text)));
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
    // "lệnh lớn nhất trị giá bao nhiêu" is about one row, though a column has the rows' name.
    if (
      !wh &&
      !limit &&
      sentence.says("howMuch") &&
      piece?.columns &&
      isRowNoun(piece.text) &&
      !piece.columns.some((own) => means(own, "product", ...PEOPLE))
    )
      continue;
    // "cuối năm" is a time, not a question about years.
    if (is(piece, ...PARTS) && /^(?:[dđ][aầ]u|cu[oố]i)$/i.test(sentence.near(piece, -1)?.text ?? "")) continue;
    // Nor is "cả năm".
    if (!wh && is(piece, ...PARTS) && /^(?:ca|whole|entire)$/.test(piece.lead.at(-1) ?? "")) {
      sentence.use(piece);
      continue;
    }
    const key = takeKey(sentence, piece, isThing);
    if (
      key &&
      /^name$/i.test(piece!.text) &&
      sentence.names(sentence.near(piece, 1), isName) &&
      !sentence.near(piece, 1)!.partial
    )
      return named(isName);
    if (key) return key;
    const ranks = sentence.says(...RANKING) || sentence.find("more", "less");
    if (!ranks && sentence.names(piece, isMeasure)) return undefined;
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
  // In "the best rated mystery" a kind of row stands for the noun.
  const [rank, word, kind] = [-3, -2, -1].map((at) => sentence.pieces.at(at));
  const ranked = is(word, ...RANKING) || (is(rank, ...RANKING) && /(?:ed|ing)$/.test(word!.text));
  if (sentence.strict && ranked && kind?.cells && kind.lead.length === 0 && !/nh[aấ]t$|^m(?:ax|in)/i.test(word!.text))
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
