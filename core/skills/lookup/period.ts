import { z } from "zod";
import { addMonths, dayOf, fromIso, lastDayOf, partsOf, toIso, weekdayOf, type Day } from "@/core/text/days";
import { DATE_WORDS as EN } from "@/core/text/en/dates";
import { findNumbers } from "@/core/text/numbers";
import type { Span } from "@/core/text/tokens";
import { DATE_WORDS as VI } from "@/core/text/vi/dates";
import { overlaps, type Asked } from "./asked";

export const IsoDay = z.iso.date();

/** Both days are included. */
export interface Period extends Span {
  from: string;
  to: string;
}

const UNITS = { day: "day/days/ngày", week: "week/weeks/tuần", month: "month/months/tháng", year: "year/years/năm" };
const SHIFTS = [
  [0, "this/current", "này/nay"],
  [1, "next/coming", "sau/tới"],
  [-1, "last/previous", "trước/rồi/ngoái"],
] as const;

const period = (from: Day, to: Day, { start, end }: Span): Period => ({ from: toIso(from), to: toIso(to), start, end });
const months = (year: number, first: number, count: number, span: Span): Period =>
  period(dayOf(year, first, 1)!, lastDayOf(year, first + count - 1), span);

function relative(asked: Asked, today: Day): Period[] {
  const { year, month } = partsOf(today);
  const monday = today - weekdayOf(today);
  const named = SHIFTS.flatMap(([shift, en, vi]) => {
    const week = monday + shift * 7;
    const weekend = `${en} weekend, cuối tuần ${vi}${shift ? "" : ", weekend, cuối tuần"}`;
    return [
      ...asked.all(weekend).map((span) => period(week + 5, week + 6, span)),
      ...asked.all(`${en} week, tuần ${vi}`).map((span) => period(week, week + 6, span)),
      ...asked.all(`${en} month, tháng ${vi}`).map((span) => months(year, month + shift, 1, span)),
      ...asked.all(`${en} year, năm ${vi}`).map((span) => months(year + shift, 1, 12, span)),
    ];
  });
  const numbers = findNumbers(asked.text, asked.language);
  const counted = Object.entries(UNITS).flatMap(([unit, words]) =>
    asked.all(words).flatMap((span) => {
      const number = numbers.find(({ end }) => end <= span.start && span.start - end <= 1);
      const whole = { start: number?.start ?? span.start, end: span.end };
      const ahead = number && (asked.before(whole, "next, coming") ?? asked.after(whole, "tới, sắp tới, tiếp theo"));
      const side =
        ahead ??
        asked.before(whole, number ? "last, past" : "past") ??
        asked.after(whole, "qua, vừa qua, gần đây/nhất");
      const count = Math.min(Math.round(number?.value ?? 1), 5000) * (ahead ? 1 : -1);
      if (!side || (!number && unit === "day")) return [];
      const other =
        unit === "day" || unit === "week"
          ? today + count * (unit === "day" ? 1 : 7)
          : addMonths(today, count * (unit === "year" ? 12 : 1));
      const said = { start: Math.min(side.start, whole.start), end: Math.max(side.end, whole.end) };
      return ahead ? period(today, other - 1, said) : period(other, today, said);
    }),
  );
  return [...named, ...counted];
}

function calendar(asked: Asked, today: Day, past: boolean): Period[] {
  const now = partsOf(today);
  const yearAfter = (span: Span): [number | undefined, Span] => {
    const found = /^[\s,/-]*(?:of |năm |nam )?((?:19|20)\d\d)(?!\d)/i.exec(asked.text.slice(span.end));
    return [found ? Number(found[1]) : undefined, { start: span.start, end: span.end + (found?.[0].length ?? 0) }];
  };
  const inMonths = EN.months.flatMap((names, at) =>
    asked.all(`${names}, ${VI.months[at]}`).flatMap((name) => {
      const [year, span] = yearAfter(name);
      const isVerb =
        /^ma[yr]$/i.test(asked.text.slice(name.start, name.end)) && !year && !asked.before(name, "in, during");
      const nearest = past ? now.year - Number(at + 1 > now.month) : now.year + Number(at + 1 < now.month);
      return isVerb ? [] : months(year ?? nearest, at + 1, 1, span);
    }),
  );
  const quarters = ["first", "second", "third", "fourth"].flatMap((nth, at) =>
    asked.all(`q/quý ${at + 1}, ${nth} quarter`).map((name) => {
      const [year = now.year, span] = yearAfter(name);
      return months(year, at * 3 + 1, 3, span);
    }),
  );
  const numeric = [
    ...asked.text.matchAll(/(?<![\d/.,-])(?:(0?[1-9]|1[0-2])\/)?((?:19|20)\d\d)(?![\d/]|[.,]\d|-\d\d-)/g),
  ].map((found) =>
    months(Number(found[2]), Number(found[1] ?? 1), found[1] ? 1 : 12, {
      start: found.index,
      end: found.index + found[0].length,
    }),
  );
  return [...inMonths, ...quarters, ...numeric];
}

/** A day said without its year is read as the next such day; about the past, it is the last. */
function lookingBack(asked: Asked, day: Day, span: Span): Day {
  const today = fromIso(asked.today);
  const words = asked.reworded(asked.text.slice(span.start, span.end));
  if (day <= today || /\d{4}|\/\d+\//.test(words.text) || words.has("next, tomorrow, in, mai, mốt, sau, tới, nữa"))
    return day;
  return /\d/.test(words.text) && !words.has("thứ #, t #") ? addMonths(day, -12) : day - 7;
}

/** Each day or stretch of days that the request names, in order. */
export function findPeriods(asked: Asked, past = false): Period[] {
  const today = fromIso(asked.today);
  const days = asked.dates().map(({ date, ...span }) => {
    const day = past ? lookingBack(asked, fromIso(date), span) : fromIso(date);
    return period(day, day, span);
  });
  const kept: Period[] = [];
  const longestFirst = [...days, ...relative(asked, today), ...calendar(asked, today, past)].sort(
    (a, b) => b.end - b.start - (a.end - a.start),
  );
  for (const found of longestFirst) if (!kept.some((other) => overlaps(other, found))) kept.push(found);
  return kept.sort((a, b) => a.start - b.start);
}

/** The whole stretch that the request is about: "tuần sau", "from 2010-03-09 to 2010-07-15", "since March". */
export function findPeriod(asked: Asked, past = false): Period | undefined {
  const [first, ...others] = findPeriods(asked, past);
  const last = others.at(-1);
  if (!first) return undefined;
  if (!last) {
    if (past && asked.before(first, "since, kể từ, từ, từ năm/ngày/đầu")) return { ...first, to: asked.today };
    const before = past && asked.before(first, "before, trước, trước năm/ngày");
    if (before) return { ...first, from: "1800-01-01", to: toIso(fromIso(first.from) - 1) };
    const after = past && asked.before(first, "after, sau, sau năm/ngày");
    return after ? { ...first, from: toIso(fromIso(first.to) + 1), to: asked.today } : first;
  }
  const span = { start: first.start, end: last.end };
  // In "1/3 đến 15/3/2020" the year is said once.
  const sharesYear =
    !/\d{4}/.test(asked.text.slice(first.start, first.end)) && /\d{4}/.test(asked.text.slice(last.start, last.end));
  const moved = last.to.slice(0, 4) + first.from.slice(4);
  const from =
    sharesYear && /\d/.test(asked.text.slice(first.start, first.end))
      ? moved > last.to
        ? toIso(addMonths(fromIso(moved), -12))
        : moved
      : first.from;
  return from <= last.to ? { from, to: last.to, ...span } : { from: last.from, to: first.to, ...span };
}
