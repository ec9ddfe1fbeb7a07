/** A calendar day as a count of days since 1970-01-01, which makes date arithmetic plain addition. */
export type Day = number;

const DAY_MS = 86_400_000;

/** Undefined for a day that does not exist. A month past 12 or under 1 runs into the next or last year. */
export function dayOf(year: number, month: number, date: number): Day | undefined {
  const time = Date.UTC(year, month - 1, date);
  return new Date(time).getUTCDate() === date ? time / DAY_MS : undefined;
}

export function partsOf(day: Day): { year: number; month: number; date: number } {
  const time = new Date(day * DAY_MS);
  return { year: time.getUTCFullYear(), month: time.getUTCMonth() + 1, date: time.getUTCDate() };
}

/** Monday is 0. */
export const weekdayOf = (day: Day): number => (((day + 3) % 7) + 7) % 7;
export const toIso = (day: Day): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const fromIso = (iso: string): Day => Date.parse(iso.slice(0, 10)) / DAY_MS;
export const lastDayOf = (year: number, month: number): Day => dayOf(year, month + 1, 1)! - 1;

/** A month after 31 January is the last day of February. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, date } = partsOf(day);
  return dayOf(year, month + months, date) ?? lastDayOf(year, month + months);
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** The YYYY-MM-DD of an instant, in an IANA zone or at an offset such as "+07:00". */
export function localDay(instant: string, timeZone: string): string {
  const time = Date.parse(instant);
  const offset = /^([+-])(\d\d):?(\d\d)$/.exec(timeZone);
  if (offset) {
    const minutes = Number(offset[2]) * 60 + Number(offset[3]);
    return toIso((time + (offset[1] === "+" ? minutes : -minutes) * 60_000) / DAY_MS);
  }
  const clock = clocks.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone });
  clocks.set(timeZone, clock);
  return clock.format(time);
}
