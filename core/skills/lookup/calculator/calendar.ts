import Decimal from "decimal.js";
import { formatDay } from "@/core/i18n/format";
import { addMonths, fromIso, partsOf, toIso, weekdayOf, type Day } from "@/core/text/days";
import { toLunar } from "@/core/text/lunar";
import { formatLongDay, formatMinutes, formatWeekday } from "../answer";
import type { Asked } from "../asked";
import { findPeriods } from "../period";
import { readProblem } from "./problem";
import type { Solution } from "./solution";

const COUNTS = {
  workdays: "working/business/work days, weekdays, workdays, ngày làm việc, ngày công",
  days: "many days/nights/sleeps, number of days, days between/until/till/since/from/to/left, nhiêu/mấy ngày/đêm/hôm, số ngày, how long, bao lâu",
  weeks: "many weeks, weeks between/until/since, nhiêu/mấy tuần, số tuần",
  months: "many months, months between/until/since, nhiêu/mấy tháng, số tháng",
  years: "many years, how old, years between/since, nhiêu/mấy năm/tuổi",
};
const PAST =
  "ago, since, was, passed, elapsed, been, born, đã, qua, trôi, trước, cách đây, kể từ, sinh, đến/tới nay, đến/tới hôm nay";
const ASKS_DAY =
  "what/which day/date, what is the date, the date, when is/was, thứ mấy, ngày nào/mấy, ngày bao nhiêu, hôm nào, nhằm ngày";
/** A question about days has little else in it. */
const KNOWN = `${Object.values(COUNTS).join(",")}, ${PAST}, ${ASKS_DAY}, how, is, it, are, there, the, of, week, will, be, do, does, i, am, have, has, fall/falls, on, in, to, and,
  from, after, before, plus, minus, +, -, until, till, between, left, away, apart, today, now, calculate, count, what, day, days, date, lunar, calendar, solar, convert, year, this, inclusive,
  mùng, mồng, mấy, là, còn, nữa, đến, tới, từ, cách, nhau, bao, có, ngày, tính, giữa, và, sau, vào, rơi, được, rồi, thì, âm, dương, lịch, đổi, sang, ra, năm, nay, cộng, trừ, thêm, tôi, hết, tháng`;

function between(asked: Asked, unit: keyof typeof COUNTS, a: Day, b: Day): Solution {
  const [from, to] = [Math.min(a, b), Math.max(a, b)];
  const inclusive = asked.has("inclusive, including both, counting both, tính cả, kể cả, bao gồm cả");
  const [start, end] = [partsOf(from), partsOf(to)];
  const months = (end.year - start.year) * 12 + end.month - start.month - Number(end.date < start.date);
  const workdays = (): number =>
    Array.from({ length: to - from + 1 }).filter((_, at) => weekdayOf(from + at) < 5).length;
  const days = to - from + Number(inclusive);
  const value = new Decimal(
    unit === "workdays" ? workdays() : { days, weeks: days / 7, months, years: Math.floor(months / 12) }[unit],
  );
  const suffix = asked.say(
    unit,
    { workdays: "ngày làm việc", days: "ngày", weeks: "tuần", months: "tháng", years: "năm" }[unit],
  );
  const note =
    unit === "workdays"
      ? asked.say(
          "Monday to Friday, both ends counted, holidays not taken out.",
          "Thứ Hai đến thứ Sáu, tính cả hai đầu, chưa trừ ngày lễ.",
        )
      : undefined;
  const working = [
    `${formatDay(toIso(from), asked.language)} → ${formatDay(toIso(to), asked.language)}: ${days} ${asked.say("days", "ngày")}`,
  ];
  return { value: value.toDecimalPlaces(2), form: "duration", suffix, working, note };
}

function clockGap(asked: Asked): Solution | undefined {
  const [a, b] = asked.times().map(({ time }) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3)));
  const unit = asked.which({
    minutes: "many minutes, nhiêu/mấy phút",
    hours: "many hours, how long, nhiêu/mấy tiếng, nhiêu giờ, bao lâu",
  });
  if (
    a === undefined ||
    b === undefined ||
    !unit ||
    !asked.has("from, between, until, từ, đến") ||
    /\d/.test(asked.pieces(asked.times()).join(""))
  )
    return undefined;
  const minutes = (b - a + 1440) % 1440;
  const working = [
    asked
      .times()
      .map(({ time }) => time)
      .join(" → "),
  ];
  return {
    value: new Decimal(minutes).div(unit === "hours" ? 60 : 1),
    form: "duration",
    working,
    text: unit === "hours" ? formatMinutes(minutes, asked.language) : undefined,
    suffix: asked.say("min", "phút"),
  };
}

/** Days between dates, a date some days on, its weekday, and its place in the lunar calendar. */
export function solveDates(asked: Asked): Solution | undefined {
  // In "45 days from today" the days are given, not asked for.
  const given = asked.has("# days/weeks/months/years from/after/before") && !asked.has("how many/long");
  const unit = given ? undefined : asked.which(COUNTS);
  const lunar = asked.has("âm lịch, ngày âm, lịch âm, dương lịch, lunar, nhiêu/mấy âm");
  const shifts = given || asked.has("+/-/plus/minus/cộng/trừ # day/days/weeks/months/ngày/tuần/tháng");
  if (!unit && !lunar && !shifts && !asked.has(ASKS_DAY)) return clockGap(asked);
  const { language, today } = asked;
  const periods = findPeriods(asked, asked.has(PAST) && !asked.has("until, till, còn, nữa"));
  const left = asked.reworded(asked.rest(KNOWN, "", periods));
  const stray = left.tokens.filter(({ kind }) => kind === "word").length;
  // An age "this year" is the age today, and "Tết năm nay" is one day.
  const onlyQualifies = unit === "years" || !asked.has("end of, hết, cuối, đầu, start of");
  const [first, second] = periods.filter(
    ({ from, to }, at) => !(at > 0 && onlyQualifies && from < today && today < to),
  );
  if (unit && !shifts) {
    if (!first) return clockGap(asked);
    if (
      /\d/.test(left.text) ||
      stray > (second ? 8 : asked.has("until, till, since, ago, born, còn, nữa, sinh") ? 4 : 0)
    )
      return undefined;
    const end = asked.has("end of, hết, cuối, left in");
    if (!second && first.from !== first.to && !end && unit !== "years" && !asked.has(`until, till, đến, tới, ${PAST}`))
      return between(asked, unit, fromIso(first.from), fromIso(first.to) + Number(unit !== "workdays"));
    if (!second) return between(asked, unit, fromIso(today), fromIso(end ? first.to : first.from));
    const said = (at: number): string => asked.text.slice(periods[at]!.start, periods[at]!.end);
    const yearless = [0, 1].map(
      (at) => /\d/.test(said(at)) && !/\d{4}/.test(said(at)) && !/tết|tet|âm/i.test(said(at)),
    );
    let [a, b] = [first.from, end ? second.to : second.from];
    // A year said once, or not at all, is shared, and the second day follows the first.
    if (yearless[0] && second.from !== today) a = (yearless[1] ? today : b).slice(0, 4) + a.slice(4);
    if (yearless[1]) b = a.slice(0, 4) + b.slice(4);
    if (b < a && yearless[1]) b = toIso(addMonths(fromIso(b), 12));
    else if (b < a && yearless[0]) a = toIso(addMonths(fromIso(a), -12));
    return between(asked, unit, fromIso(a), fromIso(b));
  }
  const [step] = readProblem(asked.reworded(asked.pieces(periods).join(" , "))).figures;
  if (
    stray > 1 ||
    second ||
    (first && first.from !== first.to) ||
    (!first && (stray > 0 || !(step || lunar || asked.has("is it, the date")))) ||
    (step && step.unit?.dimension !== "time")
  )
    return undefined;
  let day = fromIso(first?.from ?? today);
  const working: string[] = [];
  if (step) {
    const count =
      step.value.toNumber() * (asked.has("before, minus, ago, trước, trừ") || / - /.test(asked.text) ? -1 : 1);
    const months = { month: 1, quarter: 3, year: 12 }[step.unit!.symbol];
    if (Math.abs(count * step.unit!.size.toNumber()) > 1e11) return undefined;
    working.push(`${formatDay(toIso(day), language)} ${count < 0 ? "−" : "+"} ${step.written}`);
    day = months ? addMonths(day, count * months) : day + Math.round((count * step.unit!.size.toNumber()) / 86_400);
  }
  const iso = toIso(day);
  const moon = toLunar(iso);
  const inLunar =
    moon &&
    `${moon.day}/${moon.month}${moon.leap ? asked.say(" (leap month)", " (nhuận)") : ""}/${moon.year} ${asked.say("lunar", "âm lịch")}`;
  const fromLunar =
    !!first && /âm|am\b|\bal\b|tết|tet|rằm|ram|mùng|mung/i.test(asked.text.slice(first.start, first.end));
  if (lunar && inLunar && !fromLunar && !asked.has("sang/ra dương"))
    return { value: inLunar, form: "date", working, note: formatLongDay(iso, language) };
  if (asked.has("thứ mấy, day of the week, day of week, weekday"))
    return { value: formatWeekday(iso, language), form: "name", working, note: formatDay(iso, language) };
  return { value: iso, form: "date", working, text: formatLongDay(iso, language), note: inLunar };
}
