import { measureOf, numbersOf, type Column, type Table } from "@/core/table/table";
import { keyOfHeader } from "../link/keys";
import { conceptsIn, conceptsOf, isKind, PEOPLE, type Concept } from "../vocabulary/concepts";
import { unitIn } from "../vocabulary/units";
import type { Ratio } from "../vocabulary/ratios";
import type { Meaning, ValueLink } from "../link/reading";

const SAMPLE = 500;

export const means = ({ name }: Column, ...concepts: Concept[]): boolean =>
  conceptsIn(keyOfHeader(name), name).some((concept) => concepts.includes(concept)) ||
  (concepts.includes("origin") && /^(?:from|từ)$/i.test(name)) ||
  (concepts.includes("destination") && /^(?:to|đến)$/i.test(name));

export const isNumeric = (column: Column): boolean => measureOf(column) === "number";
export const isDate = (column: Column): boolean => measureOf(column) === "date";
/** Every cell is a different "AB-123". */
const holdsCodes = (column: Column): boolean =>
  column.type === "text" &&
  column.labels.length > Math.max(column.codes.length, 5) &&
  column.labels.slice(1, SAMPLE).every((label) => /^[A-Z#]{1,5}[-_]?\d{2,}$/.test(label));
export const isCode = (column: Column): boolean =>
  (/^(?:|\d+|no|number|stt|tt|ma\b.*|(?:.* )?(?:id|code|sku)|\w+ (?:number|no))$/.test(keyOfHeader(column.name)) &&
    !/nợ|^(?:con|cong|du|so|tien|tong|ghi)[ _]no$/i.test(column.name.normalize("NFC"))) ||
  holdsCodes(column);
/** A page's column of buttons, whose words say what may be done to a row and nothing about it. */
export function holdsButtons(column: Column, { columns }: Table): boolean {
  if (column.type !== "text" || column.labels.length > 4 || column.labels.some((label) => /\d/.test(label)))
    return false;
  const isUnheaded = column === columns.at(-1) && /^#\d+$/.test(column.name) && !columns[0]!.name.startsWith("#");
  return (
    isUnheaded ||
    /^(?:thao tác|hành động)$/i.test(column.name) ||
    (column.labels.length === 2 && /^actions?$/i.test(column.name))
  );
}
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

/** The two numbers of each cell such as "18-24" or "3–1", where most cells are so. */
export function pairsIn(column: Column): [number, number][] {
  const labels = column.type === "text" ? column.labels.slice(1, SAMPLE) : [];
  const pairs = labels.map((label) => /^(\d+) ?[-–] ?(\d+)/.exec(label)).filter((pair) => !!pair);
  return pairs.length * 2 > labels.length ? pairs.map(([, a, b]) => [+a!, +b!]) : [];
}

/** Bands such as "18-24" start with a number, and are no amount. */
function holdsBands(column: Column): boolean {
  const pairs = pairsIn(column);
  return pairs.length > 0 && pairs.every(([low, high]) => low < high);
}

/** Things that go by a number, which is their name and no amount. */
const NUMBERED =
  /^(?:month|thang|quarter|quy|week|tuan|floor|tang|lau|khoi|lop|ca|shift|zone|room|phong|tabl|quan|hoc ky|semest|sprint|to|doi|nhom)$/;

const labelling = new WeakSet<Column>();

/** A copy of a column of numbers that is taken for names, because a request uses it so. */
export function asLabels(column: Column): Column {
  const copy = { ...column };
  labelling.add(copy);
  return copy;
}

/** Whether its numbers may be names: a few small ones, under a header that is no known amount. */
export function mayLabel(column: Column): boolean {
  const values = new Set(
    numbersOf(column)
      .subarray(0, SAMPLE)
      .filter((value) => !Number.isNaN(value)),
  );
  const key = keyOfHeader(column.name);
  return (
    values.size <= 30 &&
    [...values].every((value) => Number.isInteger(value) && value >= 0 && value < 1000) &&
    conceptsIn(key, column.name).every(isKind) &&
    !unitIn(column.name) &&
    !/^(?:so|luot|num\w*) |count$/.test(key) &&
    !/s$/i.test(column.name)
  );
}

const isNumbered = (column: Column): boolean => labelling.has(column) || NUMBERED.test(keyOfHeader(column.name));

export const isTime = (column: Column): boolean => isDate(column) || isYear(column);
export const isMeasure = (column: Column): boolean =>
  isNumeric(column) &&
  !isCode(column) &&
  !isRank(column) &&
  !isYear(column) &&
  !isSequence(column) &&
  !holdsBands(column) &&
  !isNumbered(column);

/** Whether adding its cells up means anything. */
export const adds = (column: Column): boolean =>
  column.type === "number" &&
  isMeasure(column) &&
  !column.percent &&
  !(means(column, "price") && (!means(column, "cost") || /unit|pric|gia/.test(keyOfHeader(column.name)))) &&
  !means(
    column,
    "rate",
    "score",
    "rating",
    "age",
    "height",
    "math",
    "temperature",
    "warmth",
    "chill",
    "wind",
    "pulse",
    "humidity",
    "speed",
  );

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
      "collected",
    ));

export const YES = /^(?:yes|y|true|x|có|rồi|✓)$/i;
export const NO = /^(?:no|n|false|không|chưa|)$/i;

/** The cells that say yes, or no, in a column that has no others. */
export function flagLabels(column: Column, yes: boolean): ValueLink | undefined {
  if (column.type !== "text" || !column.labels.every((label) => YES.test(label) || NO.test(label))) return undefined;
  return { column: column.name, test: "is", values: column.labels.filter((label) => YES.test(label) === yes) };
}

/** The columns of a ratio that has a name, if the table has one of each. */
export function ratioColumns({ columns }: Table, { top, bottom, percent }: Ratio): Meaning["ratio"] {
  const meaning = (concept: Concept): Column[] => columns.filter((own) => isMeasure(own) && means(own, concept));
  const [below, ...rivals] = bottom.map(meaning).find(({ length }) => length > 0) ?? [];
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
      (/^nguoi | by$/.test(keyOfHeader(column.name)) || means(column, ...PEOPLE)),
  ) ??
  columns.find(
    (column) =>
      column.type === "text" &&
      column.labels.length > 2 &&
      column.labels.slice(1, SAMPLE).every((label) => /^\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,3}$/u.test(label)),
  );

/** Where each person has many rows, "how many people" and "mỗi người" are about this column. */
export function peopleColumn(table: Table): Column | undefined {
  const person = personColumn(table);
  if (!person || !repeats(person, table)) return undefined;
  const rowsHaveNames = table.columns.some((own) => own.type === "text" && !repeats(own, table));
  const serves = means(person, "doctor", "teacher", "coach", "manager", "owner", "author");
  return serves || (rowsHaveNames && !means(person, "customer", "reader", "patient", "student")) ? undefined : person;
}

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

/** What tells one row from the others: its name, or else its code. */
export function rowName(table: Table): Column | undefined {
  const label = labelColumn(table);
  const code = table.columns.find((column) => isCode(column) && !repeats(column, table));
  if (label && !repeats(label, table)) return label;
  return code ?? table.columns.find((column) => column.type === "text" && means(column, "note", "product")) ?? label;
}

/** What there is now: the closing stock, and neither the opening one nor the level to reorder at. */
export const stockColumn = ({ columns }: Table): Column | undefined =>
  columns.findLast((column) => isNumeric(column) && means(column, "stock") && !means(column, "minimum"));
