import { measureOf, numbersOf, type Column, type Table } from "@/core/table/table";
import { keyOfHeader } from "../link/keys";
import { conceptsIn, type Concept } from "../vocabulary/concepts";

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
  /^(?:|\d+|no|number|stt|tt|ma\b.*|(?:.* )?(?:id|code|sku))$/.test(keyOfHeader(column.name)) || holdsCodes(column);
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

/** The column that "who" asks for. */
export const personColumn = ({ columns }: Table): Column | undefined =>
  columns.find(
    (column) =>
      column.type === "text" &&
      !isCode(column) &&
      (/^nguoi /.test(keyOfHeader(column.name)) ||
        means(
          column,
          "employee",
          "customer",
          "student",
          "driver",
          "doctor",
          "teacher",
          "author",
          "reader",
          "player",
          "coach",
          "technician",
          "artist",
          "manager",
          "owner",
          "patient",
        )),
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
  const usual =
    measures.find((column) => means(column, first)) ??
    measures.find((column) => means(column, "revenue") || /^(?:total|tong)$/.test(keyOfHeader(column.name)));
  const pure = measures.filter(({ type }) => type === "number");
  const money = first === "revenue" ? measures.filter(isMoney) : [];
  if (!usual && money.length === 1) return money;
  return usual ? [usual] : pure.length > 0 ? pure : measures;
}
