import { dayOf } from "@/core/text/days";
import type { Notation } from "../table";

export type Order = NonNullable<Notation["order"]>;

/** 1970-01-01 as Excel counts days. */
export const EXCEL_EPOCH = 25_569;

const MONTHS = "january february march april may june july august september october november december".split(" ");

const TIME = /(?:[T ]|, )(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(am|pm|sa|ch)? ?(?:z|utc|[-+]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.–])(\d\d?)\2(\d{4}|\d\d)$/;
const VIETNAMESE = /^(?:ngày )?(\d\d?) (?:tháng|thg) (\d\d?),? (?:năm )?(\d{4})$/i;
const DAY_MONTH = /^(?:[a-z]{3,9},? )?(\d\d?)(?:st|nd|rd|th)?[- ]([a-z]{3,9})\.?[-, ]+(\d{4}|\d\d)$/i;
const MONTH_DAY = /^(?:[a-z]{3,9},? )?([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/i;

/** 1 to 12 for an English month or its short form, else 0. */
export const monthNumber = (word: string): number =>
  word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word.toLowerCase())) + 1;

function day(year: string, month: number, date: number): number {
  const full = year.length > 2 ? Number(year) : Number(year) + (Number(year) < 50 ? 2000 : 1900);
  return month >= 1 && month <= 12 ? (dayOf(full, month, date) ?? NaN) : NaN;
}

function readDay(text: string, order: Order): number {
  let match: RegExpExecArray | null;
  if ((match = YEAR_FIRST.exec(text))) return day(match[1]!, +match[3]!, +match[4]!);
  if ((match = YEAR_LAST.exec(text)))
    return order === "dmy" ? day(match[4]!, +match[3]!, +match[1]!) : day(match[4]!, +match[1]!, +match[3]!);
  if ((match = VIETNAMESE.exec(text))) return day(match[3]!, +match[2]!, +match[1]!);
  if ((match = DAY_MONTH.exec(text))) return day(match[3]!, monthNumber(match[2]!), +match[1]!);
  if ((match = MONTH_DAY.exec(text))) return day(match[3]!, monthNumber(match[1]!), +match[2]!);
  return NaN;
}

/** A cell that is a date and nothing else. Its time is taken as written, whatever zone follows it. */
export function readDateCell(text: string, order: Order): number {
  const time = TIME.exec(text);
  if (!time) return readDay(text, order);
  const half = time[4]?.toLowerCase();
  const hours = half ? (+time[1]! % 12) + (half === "pm" || half === "ch" ? 12 : 0) : +time[1]!;
  return readDay(text.slice(0, time.index), order) + (hours * 3600 + +time[2]! * 60 + +(time[3] ?? 0)) / 86_400;
}

/** Whether the day and the month could be swapped in this spelling. */
export const needsOrder = (text: string): boolean => YEAR_LAST.test(text.replace(TIME, ""));

/** The leap year that a date with no year is put in. */
export const NO_YEAR = 1004;

/** The first date in a text, however partial: "14–17 Jan", "March 1998", "appointed 2 May 1869". */
export function findDate(text: string, order: Order): number {
  const whole = readDateCell(text, order);
  if (!Number.isNaN(whole) || text.length > 60) return whole;
  const [, month, year] =
    /^(?:tháng |t)?(\d\d?)[-/](\d{4})$/i.exec(text) ?? /^(?=\d{4}-(\d\d)$)(\d{4})/.exec(text) ?? [];
  if (month && year) return day(year, +month, 1);
  for (const { 0: word, index } of text.matchAll(/[A-Z][a-z]{2,8}/g)) {
    if (!monthNumber(word)) continue;
    const date = /^(\d\d?)\b/.exec(text)?.[1] ?? /^\.? (\d\d?)(?!\d)/.exec(text.slice(index + word.length))?.[1];
    const found = /\b\d{4}\b/.exec(text)?.[0];
    if (date || found) return day(found ?? String(NO_YEAR), monthNumber(word), +(date ?? 1));
  }
  return NaN;
}
