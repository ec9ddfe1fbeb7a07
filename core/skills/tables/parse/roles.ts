import { measureOf, numbersOf, type Column, type Table } from "@/core/table/table";
import { keyOfHeader } from "../link/keys";
import { conceptsIn, conceptsOf, PEOPLE, type Concept } from "../vocabulary/concepts";
import type { Ratio } from "../vocabulary/ratios";
import type { ValueLink } from "../link/lexicon";
import type { Piece } from "../link/pieces";

const SAMPLE = 500;

export const means = ({ name }: Column, ...concepts: Concept[]): boolean =>
  conceptsIn(keyOfHeader(name)).some((concept) => concepts.includes(concept));

export const isNumeric = (column: Column): boolean => measureOf(column) === "number";
export const isDate = (column: Column): boolean => measureOf(column) === "date";
/** Every cell is a different "AB-123". */
const holdsCodes = (column: Column): boolean =>
  column.type === "text" &&
  column.labels.length > Math.max(column.codes.length, 5) &&
  column.labels.slice(1, SAMPLE).every((label) => /^[A-Z#]{1,5}[-_]?\d{2,}$/.test(label));
export const isCode = (column: Column): boolean =>
  /^(?:|\d+|no|number|stt|tt|ma\b.*|(?:.* )?(?:id|code|sku)|\w+ (?:number|no))$/.test(keyOfHeader(column.name)) ||
  holdsCodes(column);
/** A lower number is the better one. */
export const isRank = (column: Column): boolean =>
  isNumeric(column) && means(column, "rank") && column.name.split(" ").length <= 3;

export function isYear(column: Column): boolean {
  if (!isNumeric(column)) return false;
  const values = numbersOf(column)
    .subarray(0, SAMPLE)
    .filter((value) => !Number.isNaN(value));
  return (
    values.length > 0 &&
    !means(column, "revenue", "price", "quantity", "salary", "cost", "stock") &&
    values.every((value) => Number.isInteger(value) && value >= 1500 && value <= 2100)
  );
}

/** 1, 2, 3: it numbers the rows. */
function isSequence(column: Column): boolean {
  const values = numbersOf(column).subarray(0, SAMPLE);
  return (
    values.length > 4 && values.filter((value, row) => value === values[row - 1]! + 1).length >= values.length * 0.75
  );
}

export const isTime = (column: Column): boolean => isDate(column) || isYear(column);
export const isMeasure = (column: Column): boolean =>
  isNumeric(column) &&
  !isCode(column) &&
  !isRank(column) &&
  !isYear(column) &&
  !isSequence(column) &&
  !/^(?:month|thang)$/.test(keyOfHeader(column.name));

/** Whether adding its cells up means anything. */
export const adds = (column: Column): boolean =>
  column.type === "number" &&
  isMeasure(column) &&
  !column.percent &&
  !(means(column, "price") && (!means(column, "cost") || /unit|pric|gia/.test(keyOfHeader(column.name)))) &&
  !means(column, "rate", "score", "rating", "age", "height", "math", "temperature", "humidity", "speed");

export const isMoney = (column: Column): boolean =>
  isMeasure(column) &&
  ((column.type === "number" && !!column.currency) ||
    means(
      column,
      "revenue",
      "price",
      "cost",
      "profit",
      "salary",
      "fee",
      "fine",
      "tuition",
      "rent",
      "loan",
      "premium",
      "donation",
      "balance",
      "budget",
      "debt",
      "deposit",
    ));

export const YES = /^(?:yes|y|true|x|có|rồi|✓)$/i;
export const NO = /^(?:no|n|false|không|chưa|)$/i;

/** The cells that say yes, or no, in a column that has no others. */
export function flagLabels(column: Column, yes: boolean): ValueLink | undefined {
  if (column.type !== "text" || !column.labels.every((label) => YES.test(label) || NO.test(label))) return undefined;
  return { column: column.name, test: "is", values: column.labels.filter((label) => YES.test(label) === yes) };
}

/** The columns of a ratio that has a name, if the table has one of each. */
export function ratioColumns({ columns }: Table, { top, bottom, percent }: Ratio): Piece["ratio"] {
  const meaning = (concept: Concept): Column[] => columns.filter((own) => isMeasure(own) && means(own, concept));
  const [below, ...rivals] = meaning(bottom);
  const above = top ? meaning(top).filter((own) => own !== below) : [];
  return below && rivals.length === 0 && (!top || above.length === 1)
    ? { top: above[0], bottom: below, percent }
    : undefined;
}

/** The column that "who" asks for. */
export const personColumn = ({ columns }: Table): Column | undefined =>
  columns.find(
    (column) =>
      column.type === "text" &&
      (!isCode(column) || conceptsOf(keyOfHeader(column.name)).length > 0) &&
      (/^nguoi /.test(keyOfHeader(column.name)) || means(column, ...PEOPLE)),
  ) ??
  columns.find(
    (column) =>
      column.type === "text" &&
      column.labels.length > 2 &&
      column.labels.slice(1, SAMPLE).every((label) => /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,3}$/u.test(label)),
  );

export const repeats = (column: Column, table: Table): boolean =>
  column.type !== "text" || column.labels.length - 1 < table.length * 0.6;

/** The column that says what each row is. */
export function labelColumn(table: Table): Column | undefined {
  const texts = table.columns.filter(
    (column) => column.type === "text" && !column.measures && column.labels.length > 2,
  );
  const named = texts.filter((column) => !isCode(column));
  return named.find((column) => !repeats(column, table)) ?? named[0] ?? texts[0];
}

/** The columns that "the most" or "total" may mean when none is named, or the one that it must. */
export function usualMeasures(table: Table, first: Concept = "revenue"): Column[] {
  const measures = table.columns.filter(isMeasure);
  const meant = measures.filter((column) => means(column, first));
  const plain = meant.filter(({ name }) => conceptsOf(keyOfHeader(name)).includes(first));
  if (meant.length > 1 && plain.length !== 1) return meant;
  const usual =
    plain[0] ??
    meant[0] ??
    (first === "quantity"
      ? measures.find((column) => /^so /.test(keyOfHeader(column.name)) && !isMoney(column))
      : undefined) ??
    measures.find((column) => means(column, "revenue") || /^(?:total|tong)$/.test(keyOfHeader(column.name)));
  const pure = measures.filter(({ type }) => type === "number");
  const money = first === "revenue" ? measures.filter(isMoney) : [];
  if (!usual && money.length === 1) return money;
  return usual ? [usual] : pure.length > 0 ? pure : measures;
}
