import { getLunarDate, getSolarDate } from "@dqcai/vn-lunar";

export interface LunarDate {
  year: number;
  month: number;
  day: number;
  leap?: boolean;
}

const isCovered = (year: number): boolean => year > 1800 && year < 2199;

/** A YYYY-MM-DD day on Vietnam's lunar calendar, which differs from China's in some years. */
export function toLunar(iso: string): LunarDate | undefined {
  const [solarYear = 0, solarMonth = 0, date = 0] = iso.split("-").map(Number);
  if (!isCovered(solarYear)) return undefined;
  const { year, month, day, leap } = getLunarDate(date, solarMonth, solarYear);
  return { year, month, day, leap: Boolean(leap) };
}

/** Undefined when there is no such day: the 30th of a short month, or a leap month that the year lacks. */
export function fromLunar({ year, month, day, leap = false }: LunarDate): string | undefined {
  if (!isCovered(year) || month < 1 || month > 12 || day < 1 || day > 30) return undefined;
  const solar = getSolarDate(day, month, year, leap);
  const iso = new Date(Date.UTC(solar.year, solar.month - 1, solar.day)).toISOString().slice(0, 10);
  const back = toLunar(iso);
  return back?.day === day && back.month === month && back.leap === leap ? iso : undefined;
}
