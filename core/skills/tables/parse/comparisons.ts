import type { Condition } from "@/core/table/plan";
import { measureOf, numbersOf, type Column } from "@/core/table/table";
import { keyOfText } from "../link/keys";
import type { Piece } from "../link/pieces";
import { conceptsOf, isPerson } from "../vocabulary/concepts";
import { isCounter, isRowNoun, type Cue } from "../vocabulary/cues";
import { unitIn } from "../vocabulary/units";
import { dateConditions } from "./dates";
import { columnOfAdjective } from "./extremes";
import { isDate, isMeasure, isNumeric, isRank, isTime, isYear, means, usualMeasures } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";

/** Conditions with the pieces that they were read from, first to last. */
export interface Found {
  conditions: Condition[];
  first: Piece;
  last: Piece;
  /** "kể cả đơn hủy": these rows count too, and no others are ruled out. */
  included?: boolean;
}

const TESTS: [Condition["test"], Cue[]][] = [
  [">=", ["atLeast", "from"]],
  ["<=", ["atMost"]],
  [">", ["more", "over", "above", "after"]],
  ["<", ["less", "under", "below", "before"]],
];

export function testOf(piece: Piece | undefined): Condition["test"] | undefined {
  // "ít nhất 5" is "at least 5", not "the least".
  if (is(piece, "min", "max") && /^(?:[ií]t nh|t[oố]i |m(?:in|ax)imum)/i.test(piece.text))
    return is(piece, "min") ? ">=" : "<=";
  return TESTS.find(([, cues]) => is(piece, ...cues))?.[0];
}

const isValue = (piece: Piece | undefined): piece is Piece =>
  piece?.number !== undefined || piece?.period !== undefined;
const looksLikeYear = ({ text }: Piece): boolean => /^(?:1[5-9]|20)\d\d$/.test(text);

/** The free piece that names such a column: the nearest before this one, or else after it. */
export function nearestColumn(sentence: Sentence, piece: Piece, fits: (column: Column) => boolean): Piece | undefined {
  const named = sentence.free().filter((other) => sentence.names(other, fits) && !is(other, "count", "rows"));
  return named.findLast(({ start }) => start < piece.start) ?? named[0];
}

function columnWithUnit(sentence: Sentence, unit: Piece | undefined): Column | undefined {
  const measured = unit?.lead.length === 0 ? unitIn(unit.text) : undefined;
  const ofKind = sentence.table.columns.filter(
    (own) => measured && isMeasure(own) && unitIn(own.name)?.kind === measured.kind,
  );
  const same = ofKind.filter((own) => unitIn(own.name) === measured);
  // "a wait over 5 minutes" is about the wait, though it is in seconds.
  const named = ofKind.filter((own) =>
    sentence.free().some((piece) => piece !== unit && piece.start < unit!.start && piece.columns?.[0] === own),
  );
  const headed = named.length === 1 ? named : same.length > 0 ? same : ofKind;
  if (headed.length === 1) {
    sentence.use(unit);
    return headed[0];
  }
  if (!unit || !(isUnknown(unit) || unit.partial || is(unit, "share"))) return undefined;
  const key = keyOfText(unit.text);
  const column = sentence.table.columns.find((own) =>
    own.type === "text"
      ? own.measures && key && keyOfText(own.labels[1]!).split(" ").includes(key)
      : own.percent && unit.text === "%",
  );
  if (column || unit.text === "%") sentence.use(unit);
  return column;
}

function timeConditions(
  sentence: Sentence,
  piece: Piece,
  test: Condition["test"],
  end?: Piece,
): Condition[] | undefined {
  const fits = piece.period ? isDate : isTime;
  const named = sentence.pieces.filter(
    (other) => sentence.names(other, fits) && !is(sentence.near(other, -1), "which", "by", "each"),
  );
  // "ngày mượn" and "mượn" before a date say which date it is, whatever else has those words.
  if (sentence.strict) sentence.use(...named.filter((other) => other.partial && !other.cues && !other.noun));
  const mention =
    named.findLast(({ start, partial }) => start < piece.start && !partial) ??
    named.findLast(({ start }) => start < piece.start);
  const column = mention?.columns!.find(fits) ?? sentence.choose(sentence.table.columns.filter(fits), piece.text);
  if (!column) return undefined;
  const before = sentence.near(piece, -1);
  if (before === mention || is(before, "year")) sentence.use(before);
  if (isYear(column)) return [{ column: column.name, test, values: [piece.number!, ...(end ? [end.number!] : [])] }];
  const periodOf = (own: Piece, other?: Piece): NonNullable<Piece["period"]> => {
    if (own.period || looksLikeYear(own)) return own.period ?? { year: own.number };
    // "tháng 1 đến 3" and "1 to 15 March" leave the unit out at one end.
    const unit = (["day", "month", "quarter"] as const).find((part) => other?.period?.[part]) ?? "year";
    return { ...other?.period, [unit]: own.number };
  };
  return dateConditions(column, test, sentence.said.today, periodOf(piece, end), end && periodOf(end, piece));
}

const ageColumn = ({ table }: Sentence): Column | undefined =>
  table.columns.find((column) => isMeasure(column) && means(column, "age"));

/** In "members over 50" the number is an age. */
function ageOfPeople(sentence: Sentence, { money, number }: Piece, first: Piece): Column | undefined {
  const before = sentence.pieces[sentence.pieces.indexOf(first) - 1];
  const isPeople =
    /^(?:people|anyone|those)$/i.test(before?.text ?? "") || conceptsOf(keyOfText(before?.text ?? "")).some(isPerson);
  return isPeople && !money && number! < 120 && first.lead.every((word) => /^(?:is|are|that)$/.test(word))
    ? ageColumn(sentence)
    : undefined;
}

function comparedColumn(
  sentence: Sentence,
  piece: Piece,
  first: Piece,
  last: Piece,
  previous?: Found,
): Column | undefined {
  const after = sentence.near(last, sentence.pieces[sentence.pieces.indexOf(last) + 1]?.used ? 2 : 1);
  const ownsNext =
    is(sentence.near(after, 1), "more", "less", "over", "under", "atLeast", "atMost") &&
    !is(sentence.near(first, -1), "howMany");
  if (
    after?.lead.every((word) => /^(?:in|of|mon)$/.test(word) || !!unitIn(word)) &&
    !ownsNext &&
    !is(after, "sum") &&
    !sentence.names(sentence.near(first, -1), isMeasure)
  ) {
    const named = sentence.takeColumn(after, isNumeric);
    if (named && sentence.names(sentence.near(after, 1), (other) => other === named))
      sentence.use(sentence.near(after, 1));
    if (named) return named;
  }
  const namesGoods = after?.lead.length === 0 && sentence.names(after, (column) => means(column, "product"));
  const countsGoods = namesGoods || isCounter(last.tail);
  const quantity =
    countsGoods && sentence.table.columns.find((column) => isMeasure(column) && means(column, "quantity"));
  if (quantity) {
    if (namesGoods) sentence.use(after);
    return quantity;
  }
  const byUnit = columnWithUnit(sentence, after) ?? (sentence.strict ? columnOfAdjective(sentence, first) : undefined);
  if (
    !byUnit &&
    sentence.strict &&
    /^(?:old|young|heav|tall)/i.test(first.text) &&
    !sentence.names(sentence.near(first, -1), isMeasure)
  )
    return undefined;
  // "under 25 or over 60" goes on about one column.
  const link = sentence.pieces[sentence.pieces.indexOf(first) - 1];
  const goesOn =
    previous?.last.number !== undefined &&
    is(link, "and", "or") &&
    sentence.pieces.indexOf(link) - sentence.pieces.indexOf(previous.last) <= 2;
  const unnamed = goesOn ? sentence.column(previous.conditions[0]!.column) : ageOfPeople(sentence, piece, first);
  if (!byUnit && unnamed && isMeasure(unnamed) && sentence.strict && !(after?.lead.length === 0 && isUnknown(after)))
    return unnamed;
  const suits = (column: Column): boolean =>
    piece.money ? isMeasure(column) && !means(column, "quantity") : isNumeric(column);
  const mention = nearestColumn(sentence, first, byUnit ? (column) => column === byUnit : suits);
  if (
    !mention &&
    !byUnit &&
    sentence.bounded &&
    suits(sentence.bounded) &&
    !sentence.says("howMany", "who") &&
    !sentence.pieces.some(({ noun }) => noun)
  )
    return sentence.bounded;
  if (!mention) {
    const usual = usualMeasures(sentence.table, piece.money ? "revenue" : "price").filter(suits);
    // Of several columns, only one may have figures of this size.
    const sized = usual.filter((column) => {
      const values = numbersOf(column);
      return values.some((value) => value <= piece.number!) && values.some((value) => value >= piece.number!);
    });
    if (byUnit) return byUnit;
    // A bare number that no figure comes near, or one with a unit of time, is about something else.
    if (sentence.strict && !piece.money && (sized.length === 0 || is(after, "day", "month", "year"))) return undefined;
    return sentence.choose(sentence.strict && sized.length === 1 ? sized : usual, piece.text, true);
  }
  const column = sentence.takeColumn(mention, suits);
  // A unit is the column's own, unless its header states another.
  if (column && after && !after.used && after.lead.length === 0 && unitIn(after.text) && sentence.strict) {
    if ((unitIn(column.name) ?? unitIn(after.text))!.kind === unitIn(after.text)!.kind) sentence.use(after);
    else sentence.doubt(after);
  }
  // In "total sales over 100" the one mention is also what is added up.
  if (sentence.names(after, (other) => other === column)) sentence.use(after);
  else if (is(sentence.near(mention, -1), "sum", "mean", "median") || is(sentence.near(mention, 1), "mean"))
    mention.used = false;
  return column;
}

/** A number with no comparison: a cell of the column beside it, or of the only one that has it. */
function equality(sentence: Sentence, piece: Piece): Condition[] | undefined {
  const value = piece.number ?? piece.ordinal!;
  const holds = (column: Column): boolean => isNumeric(column) && numbersOf(column).includes(value);
  const [before, after] = [sentence.near(piece, -1), sentence.near(piece, 1)];
  const mentions = (column: Column): boolean =>
    column.type === "text" && column.labels.some((label) => label.split(/[^\d.]+/).includes(piece.text));
  const beside =
    sentence.takeColumn(after?.lead.some((word) => word !== "-") ? undefined : after, holds) ??
    sentence.takeColumn(before, holds);
  const inText = beside ? undefined : sentence.takeColumn(before, mentions);
  if (inText) return [{ column: inText.name, test: "has", values: [piece.text] }];
  const { columns } = sentence.table;
  const absent =
    before?.lead.length === 0 || sentence.strict
      ? (column: Column) => isNumeric(column) && !looksLikeYear(piece)
      : () => false;
  const all = piece.ordinal ? columns.filter((column) => isRank(column) && holds(column)) : columns.filter(holds);
  const column =
    beside ??
    columnWithUnit(sentence, after) ??
    (piece.ordinal ? undefined : (sentence.takeColumn(before, absent) ?? sentence.takeColumn(after, isMeasure))) ??
    (all.length === 1 && !sentence.strict ? all[0] : undefined);
  // In "2 adults" the number is the user's own, and no price.
  const isStated = piece.lead.some((word) => /^(?:la|bang|is|equals?|exactly|=|of)$/.test(word));
  if (column && isMeasure(column) && value !== 0 && !isStated && !holds(column)) return undefined;
  if (column) return [{ column: column.name, test: "is", values: [value] }];
  const texts = looksLikeYear(piece) ? columns.filter(mentions) : [];
  return texts[0] && [{ column: texts[0].name, test: "has", values: [piece.text] }];
}

function readDecade(sentence: Sentence, piece: Piece): Found | undefined {
  const [start, end] = [0, 9].map((years) => ({
    ...piece,
    number: piece.number! + years,
    text: String(piece.number! + years),
  }));
  const age = piece.number! < 100 && ageColumn(sentence);
  const conditions: Condition[] | undefined = age
    ? [{ column: age.name, test: "between", values: [start!.number, end!.number] }]
    : piece.number! < 100
      ? undefined
      : timeConditions(sentence, start!, "between", end);
  if (conditions) sentence.use(piece);
  return conditions && { conditions, first: piece, last: piece };
}

/** "toán và văn đều trên 8", "80+ on both the midterm and the final": one bound for two columns. */
function takeAlso(sentence: Sentence, condition: Condition): Condition[] {
  const { pieces } = sentence;
  const at = pieces.findIndex((piece) => piece.used && sentence.names(piece, ({ name }) => name === condition.column));
  if (at < 0 || !pieces.some(({ lead }) => lead.some((word) => /^(?:both|deu|ca)$/.test(word)))) return [];
  return [-1, 1].flatMap((side) => {
    const other = is(pieces[at + side], "and") ? sentence.near(pieces[at], 2 * side) : undefined;
    const column = testOf(sentence.near(other, 1)) ? undefined : sentence.takeColumn(other, isMeasure);
    if (column) sentence.use(pieces[at + side]);
    return column ? { ...condition, column: column.name } : [];
  });
}

/** "played 14 games" and "won over 4 games": the words around a number belong to its condition, and ask for no figure. */
function takeEchoes(sentence: Sentence, first: Piece, last: Piece, { column }: Condition): void {
  const [verb, unit] = [sentence.near(first, -1), sentence.near(last, 1)];
  const isOwn = (piece: Piece | undefined): boolean => sentence.names(piece, ({ name }) => name === column);
  if (!isMeasure(sentence.column(column))) return;
  if (isOwn(verb) && verb!.text.endsWith("ed")) sentence.use(verb);
  if (unit?.lead.length === 0 && unit.synonym && (isOwn(unit) || isRowNoun(unit.text))) sentence.use(unit);
}

function readValue(sentence: Sentence, piece: Piece, previous?: Found): Found | undefined {
  if (piece.decade) return readDecade(sentence, piece);
  let first = sentence.near(piece, -1);
  if (is(first, "year") && looksLikeYear(piece)) first = sentence.near(first, -1);
  const link = sentence.near(piece, 1);
  const end = [2, 3]
    .map((offset) => sentence.near(piece, offset))
    .find((other, at) => isValue(other) && (at === 0 || is(sentence.near(link, 1), "year")));
  const paired = sentence.says("difference", "versus", "change", "growth");
  const isRange =
    end && !paired && (is(link, "to", "minus") || (is(link, "and") && is(first, "between")) || link === end);
  const dashed = isValue(link) && link.lead.join() === "-" && is(first, "from", "between") ? link : undefined;
  const until = isRange ? end : dashed;
  let inner: Piece | undefined;
  if (is(first, "than")) {
    sentence.use(first);
    first = sentence.near(first, -1);
    if (!testOf(first) && sentence.names(first)) [inner, first] = [first, sentence.near(first, -1)];
  }
  const suffix = [1, 2].map((offset) => sentence.near(piece, offset)).find((other) => is(other, "orMore", "orLess"));
  const fromAlone = is(first, "from") && !suffix && (paired || /from/i.test(first.text));
  const isPlace = is(first, "above", "below") && (piece.period || looksLikeYear(piece));
  const stated = fromAlone || isPlace ? undefined : testOf(first);
  const test = until ? "between" : suffix ? (is(suffix, "orMore") ? ">=" : "<=") : (stated ?? "is");
  if (test === "is" || !(stated ?? is(first, "between", "from"))) first = piece;
  const last = until ?? piece;
  sentence.use(first, suffix, until, isRange ? link : undefined);

  const amountNamed =
    [sentence.near(first, -1), sentence.near(last, 1)].some((other) => sentence.names(other, isMeasure)) &&
    test !== "is" &&
    !is(first, "after", "before", "from", "between", "atLeast");
  let conditions =
    piece.period || until?.period || (looksLikeYear(piece) && !amountNamed)
      ? timeConditions(sentence, piece, test, until)
      : undefined;
  if (!conditions && test === "is") conditions = equality(sentence, piece);
  else if (!conditions) {
    const column =
      sentence.takeColumn(inner, isNumeric) ?? comparedColumn(sentence, until ?? piece, first!, last, previous);
    // "5 đến 10 triệu": the first end takes the scale of the second.
    const scale =
      until?.number && /\p{L}/u.test(until.text) && !/\p{L}/u.test(piece.text)
        ? 1000 ** Math.floor(Math.log10(until.number) / 3)
        : 1;
    const sign = piece.lead.at(-1) === "-" ? -1 : 1;
    const [said, own] = [last.tail, column?.name ?? ""].map(unitIn);
    const factor = said && said.kind === own?.kind && !last.money ? said.size / own.size : 1;
    const bounds = [sign * piece.number! * scale, ...(until ? [until.number!] : [])];
    if (column && measureOf(column))
      conditions = [{ column: column.name, test, values: bounds.map((bound) => bound * factor) }];
  }
  piece.used = !!conditions?.length;
  if (!conditions?.length) return undefined;
  conditions.push(...takeAlso(sentence, conditions[0]!));
  takeEchoes(sentence, first!, last, conditions[0]!);
  // "at least 5 kW in the power column" names its column twice.
  const again =
    test === "is"
      ? []
      : sentence
          .free()
          .filter(
            (other) => other.start > piece.start && sentence.names(other, ({ name }) => name === conditions[0]!.column),
          );
  if (sentence.says("howMany", "count")) sentence.use(...again);
  return { conditions, first: first!, last };
}

/** "tháng 1 và 2": a bare number in a list goes on with the unit before it. */
function continuePeriods({ pieces }: Sentence): void {
  pieces.forEach((piece, at) => {
    const before = pieces[at - (is(pieces[at - 1], "and", "or") ? 2 : 1)];
    const unit = (["month", "quarter"] as const).find((part) => before?.period?.[part] && !before.period.day);
    const listed =
      is(pieces[at - 1], "and", "or") ||
      piece.lead.join() === "," ||
      (piece.lead.length === 0 && piece.number === (before?.period?.month ?? NaN) + 1);
    if (unit && listed && /^\d\d?$/.test(piece.text) && piece.number! <= 12)
      Object.assign(piece, { period: { ...before!.period, [unit]: piece.number }, number: undefined });
  });
}

/** The conditions on numbers and dates. */
export function readComparisons(sentence: Sentence): Found[] {
  continuePeriods(sentence);
  const found: Found[] = [];
  for (const piece of sentence.pieces) {
    const ranksSomething =
      piece.ordinal !== undefined &&
      (piece.cells ||
        [-1, 1].some((offset) => is(sentence.near(piece, offset), "max", "min", "best", "worst", "last")));
    if (piece.used || ranksSomething || !(piece.ordinal || isValue(piece))) continue;
    const item = readValue(sentence, piece, found.at(-1));
    if (item) found.push(item);
  }
  return found;
}
