import type { Utterance } from "@/core/language/utterance";
import { numbersOf, type Table } from "@/core/table/table";
import { isDate, means } from "../parse/roles";
import { keyOfHeader, keyOfText } from "./keys";
import { findPeriods } from "./periods";
import { RANK, type Reading } from "./reading";

/** Dates spread over more days than this say when things began, and do not date the rows. */
const YEAR = 366;

/** In February's payroll, "tháng 2" is the whole table, and not the people who were hired in a February. */
export function titleReadings({ text, tokens, today, language }: Utterance, table: Table): Reading[] {
  const asked = findPeriods(text, today, language).filter(({ period }) => period.month && !period.day && !period.until);
  if (asked.length === 0) return [];
  const title = [table.name.replace(/[-_]/g, " "), ...(table.setAside ?? []).slice(0, 3).flat()].join(", ");
  const own = findPeriods(title, today, "en").map(({ period }) => period);
  const { month } = own[0] ?? {};
  if (!month || own.some((period) => period.month !== month || period.day)) return [];
  const words = ` ${keyOfText(text)} `;
  const datesRows = table.columns.filter(isDate).some((column) => {
    const days = numbersOf(column)
      .subarray(0, 500)
      .filter((day) => !Number.isNaN(day));
    const isNamed = words.includes(` ${keyOfHeader(column.name).replace(/^(?:ngay|date) | date$/, "")} `);
    return isNamed || Math.max(...days) - Math.min(...days) <= YEAR;
  });
  if (datesRows || table.columns.some((column) => means(column, "month"))) return [];
  return asked.map(({ start, end, period }): Reading => {
    const isOwn = period.month === month && own.every(({ year }) => !year || !period.year || year === period.year);
    return {
      from: tokens.findIndex((token) => token.end > start),
      to: tokens.findLastIndex((token) => token.start < end) + 1,
      rank: RANK.period - 0.5,
      ...(isOwn ? { filler: true } : { cues: ["beyond"] }),
    };
  });
}
