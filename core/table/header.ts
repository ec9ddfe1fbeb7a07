import { findDate } from "./cells/dates";
import { tidy } from "./cells/infer";
import { readNumberCell } from "./cells/numbers";

const filled = (row: string[]): number => row.filter((cell) => cell.trim()).length;
const isNumber = (cell: string): boolean =>
  !Number.isNaN(readNumberCell(cell, ".")) || !Number.isNaN(readNumberCell(cell, ","));
const isValue = (cell: string): boolean =>
  isNumber(cell) || !Number.isNaN(findDate(cell, "dmy")) || !Number.isNaN(findDate(cell, "mdy"));
const values = (row: string[]): string[] => row.map(tidy).filter(isValue);

/** Years, months and ranks head columns too, when text heads the first. */
function namesColumns(row: string[], next: string[] | undefined): boolean {
  const found = values(row);
  if (found.length === 0) return true;
  if (isValue(tidy(row[0] ?? "")) || !next) return false;
  const isSeries = found.every((cell, at) => at === 0 || Math.abs(+cell - +found[at - 1]!) === 1) && found.length > 2;
  const areYears =
    found.every((cell) => /^(?:19|20)\d\d$/.test(cell)) && !values(next).some((cell) => /^(?:19|20)\d\d$/.test(cell));
  const areDates = !found.some(isNumber) && values(next).every(isNumber);
  const headsNumbers = row.some(
    (cell, at) => /\p{L}{3}/u.test(cell) && !isValue(tidy(cell)) && /^\d/.test(next[at] ?? ""),
  );
  return isSeries || areYears || areDates || headsNumbers;
}

/** Which of a table's first rows name its columns: `count` of them from `start`. Those above are titles. */
export function findHeader(rows: string[][]): { start: number; count: number } {
  const widths = rows
    .map(filled)
    .filter(Boolean)
    .sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length * 0.7)] ?? 0;
  const isWide = (row: string[]): boolean =>
    filled(row) >= Math.max(Math.min(2, usual), usual * 0.5) && !/^\s*(?:# |\/\/)|:\s*$/.test(row[0] ?? "");
  let start = Math.max(0, rows.findIndex(isWide));
  // A line such as "Printed, 1 May" can be half as wide as a narrow table.
  const full = rows.findIndex((row) => filled(row) >= usual);
  const gapped = rows[start]?.some((cell, at, row) => !cell.trim() && row.slice(at).some(Boolean)) ?? false;
  if (full > start && !gapped && values(rows[full]!).length === 0 && values(rows[full + 1] ?? []).length > 0)
    start = full;
  const [first = [], second, third] = rows.slice(start);
  if (!namesColumns(first, second)) return { start, count: 0 };
  const twoRows =
    second &&
    third &&
    filled(first) < usual &&
    filled(second) > 1 &&
    values(second).length === 0 &&
    values(third).length > 0;
  return { start, count: twoRows ? 2 : 1 };
}

/** A name for each column, none twice. Where there are several rows, a cell heads the empty ones to its right. */
export function columnNames(header: string[][], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, at) => {
    const parts = header.map((row, level) => {
      const spreads = level < header.length - 1 && header[level + 1]?.[at];
      return tidy((spreads ? row.slice(0, at + 1).findLast(Boolean) : row[at]) ?? "");
    });
    const base = [...new Set(parts.filter(Boolean))].join(" ") || `#${at + 1}`;
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base} ${copy}`;
    taken.add(name);
    return name;
  });
}

const UNIT =
  /^(?:[([].{1,14}[)\]]|[-%$€£₫]|vnđ|vnd|usd|eur|đồng|(?:triệu|nghìn|tỷ)(?: đồng)?|kg|k?m|cm|g|pcs|cái|units?)$/i;

/** A row under the header that holds only the units of the numbers below it. */
export function isUnitsRow(row: string[] = [], next: string[] = []): boolean {
  return (
    row.some((cell) => /[^\s-]/.test(cell)) &&
    values(next).length > 0 &&
    row.every((cell) => !cell.trim() || UNIT.test(cell.trim()))
  );
}
