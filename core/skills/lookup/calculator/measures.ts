import Decimal from "decimal.js";
import { tokenize } from "@/core/text/tokens";
import { among, beside, wanted, type Figure, type Problem } from "./problem";
import { amount, shown, type Solution, type Solver } from "./solution";
import { convert, units, type Unit } from "./units";

/** The units that are named with no figure: what the answer should be in. */
const looseUnits = ({ items }: Problem): Unit[] => items.flatMap((item) => (item.kind === "unit" ? item.unit : []));
const inBase = ({ value, unit }: Figure): Decimal => value.times(unit?.size ?? 1);

const VIETNAMESE: Record<string, string> = {
  s: "giây",
  min: "phút",
  h: "giờ",
  day: "ngày",
  week: "tuần",
  month: "tháng",
  quarter: "quý",
  year: "năm",
  t: "tấn",
  l: "lít",
  mi: "dặm",
};

function measured(value: Decimal, unit: Unit | undefined, working: string[], { asked }: Problem): Solution {
  const symbol = unit?.symbol ?? "";
  const plural = /^(?:day|week|month|quarter|year|acre|cup)$/.test(symbol) && !value.eq(1) ? `${symbol}s` : symbol;
  return {
    value,
    working,
    form: unit?.dimension === "time" ? "duration" : "number",
    suffix: asked.say(plural, VIETNAMESE[symbol] ?? symbol),
  };
}

/** "4,2 km ra mét", "5 ft 10 inches in cm", "how many minutes in a day". */
export const solveConversion: Solver = (problem) => {
  const { figures, items, has, asked } = problem;
  const loose = looseUnits(problem);
  if (problem.unknown > (problem.asks ? 4 : 1) || has("times", "divide", "split", "mean", "area", "perimeter"))
    return undefined;
  let given = figures.map(({ value, unit, written }) => ({ value, unit, written }));
  if (figures.length === 0 && loose.length === 2 && has("howMany", "ask") && problem.unknown <= 1) {
    const [one] = loose.splice(asked.opens("how many") ? 1 : 0, 1);
    given = [
      { value: new Decimal(has("half") ? 0.5 : 1), unit: one, written: `${has("half") ? "½" : 1} ${one!.symbol}` },
    ];
  }
  const dimension = given[0]?.unit?.dimension;
  const target = loose.findLast((unit) => unit.dimension === dimension);
  if (
    !target ||
    given.some(({ unit }) => unit?.dimension !== dimension) ||
    (given.length === 1 && given[0]!.unit === target)
  )
    return undefined;
  // A rate ("8 tiếng mỗi ngày") is not a conversion.
  if (
    figures.some((figure) => among(beside(problem, figure, 1).slice(0, 1), "per", "over")) ||
    (figures.length > 1 && has("per", "each"))
  )
    return undefined;
  const negative = (at: number): boolean => !!figures[at] && items[items.indexOf(figures[at]) - 1]?.kind === "minus";
  const value = Decimal.sum(
    ...given.map(({ value, unit }, at) =>
      convert(negative(at) || (at === 0 && asked.has("âm #")) ? value.neg() : value, unit!, target),
    ),
  );
  const said = given.map(({ written }, at) => `${negative(at) ? "−" : at ? "+ " : ""}${written}`).join(" ");
  const solution = measured(
    value.toSignificantDigits(15),
    target,
    [`${said} = ${shown(value, problem)} ${target.symbol}`],
    problem,
  );
  const decimal = dimension === "data" && !target.symbol.includes("i");
  return {
    ...solution,
    note: decimal
      ? asked.say("1 GB is 1,000 MB; 1 GiB is 1,024 MiB.", "1 GB là 1.000 MB; 1 GiB là 1.024 MiB.")
      : undefined,
  };
};

/** The area, perimeter or volume of a rectangle, box, triangle or circle. */
export const solveShape: Solver = (problem) => {
  const { figures, has } = problem;
  const unit = figures.find((figure) => figure.unit)?.unit;
  const target = looseUnits(problem).findLast(({ dimension }) => dimension === "area" || dimension === "volume");
  const kind = has("perimeter")
    ? "perimeter"
    : has("volume") || target?.dimension === "volume"
      ? "volume"
      : has("area") || target
        ? "area"
        : undefined;
  if (
    !kind ||
    !figures[0] ||
    figures.some((figure) => figure.money || figure.percent || (figure.unit && figure.unit.dimension !== "length"))
  )
    return undefined;
  // "rộng bằng 2/3 chiều dài" is a share of the first side.
  const sides = figures.map((figure) =>
    figure.unit
      ? convert(figure.value, figure.unit, unit!)
      : figure.fraction || (among(beside(problem, figure, -1), "times") && problem.asked.has("gấp"))
        ? figure.value.times(figures[0]!.value)
        : figure.value,
  );
  const power = { perimeter: 1, area: 2, volume: 3 }[kind];
  let factors: Decimal.Value[];
  if (has("circle", "diameter") && sides.length === 1 && kind !== "volume") {
    const radius = sides[0]!.div(has("diameter") ? 2 : 1);
    factors = [Decimal.acos(-1), radius, kind === "area" ? radius : 2];
  } else if (has("square") && sides.length === 1)
    factors = kind === "perimeter" ? [4, sides[0]!] : Array<Decimal>(power).fill(sides[0]!);
  else if (kind === "perimeter") factors = sides.length > 1 ? [sides.length === 2 ? 2 : 1, Decimal.sum(...sides)] : [];
  else factors = sides.length === power ? [...sides, ...(has("triangle") ? [0.5] : [])] : [];
  if (factors.length === 0 || (!unit && problem.unknown > 5)) return undefined;
  const value = factors.reduce((product: Decimal, factor) => product.times(factor), new Decimal(1));
  const working = [`${factors.map((factor) => shown(factor, problem)).join(" × ")} = ${shown(value, problem)}`];
  if (target && unit && power > 1)
    return measured(
      value
        .times(unit.size.pow(power))
        .times(power === 3 ? 1000 : 1)
        .div(target.size),
      target,
      working,
      problem,
    );
  return { value, working, form: "number", suffix: unit && unit.symbol + ["", "²", "³"][power - 1] };
};

/** Any one of distance, time and speed from the other two. */
export const solveJourney: Solver = (problem) => {
  const { figures } = problem;
  const of = (dimension: string): Figure[] => figures.filter(({ unit }) => unit?.dimension === dimension);
  const [[distance], times, [speed]] = [of("length"), of("time"), of("speed")];
  const known = [distance, times[0], speed].filter(Boolean).length;
  if (known !== 2 || figures.length !== 2 + Math.max(0, times.length - 1) || !problem.asks) return undefined;
  const hours = times[0] && Decimal.sum(...times.map(inBase)).div(3600);
  const target = looseUnits(problem).findLast(
    ({ dimension }) => dimension === (!speed ? "speed" : distance ? "time" : "length"),
  );
  const line = (sign: string, value: Decimal): string[] => [
    `${(distance ?? speed)!.written} ${sign} ${hours ? `${shown(hours, problem)} h` : speed!.written} = ${shown(value, problem)}`,
  ];
  if (!speed) {
    if (!target && !problem.has("speed")) return undefined;
    const value = target ? inBase(distance!).div(hours!).div(target.size) : distance!.value.div(hours!);
    return {
      value,
      form: "number",
      working: line("÷", value),
      suffix: target?.symbol ?? `${distance!.unit!.symbol}/h`,
    };
  }
  const value = distance
    ? inBase(distance)
        .div(inBase(speed))
        .times(3600)
        .div(target?.size ?? 3600)
    : inBase(speed)
        .times(hours!)
        .div(target?.size ?? (speed.unit!.symbol === "m/s" ? 1 : speed.unit!.size));
  const usual = distance ? "h" : ({ mph: "mi", "m/s": "m", kn: "nmi" }[speed.unit!.symbol] ?? "km");
  return {
    value,
    form: distance ? "duration" : "number",
    working: line(distance ? "÷" : "×", value),
    suffix: target?.symbol ?? usual,
  };
};

/** The rule of three: "5 kg giá 120k thì 8 kg bao nhiêu", "6.5 l per 100 km, for 240 km". */
export const solveProportion: Solver = (problem) => {
  const { figures } = problem;
  // Fuel for a distance, and then its price.
  const price =
    figures.length === 4 && figures.every(({ money, unit }) => money || unit)
      ? figures.find(({ money }) => money)
      : undefined;
  if (price) {
    const used = solveProportion({
      ...problem,
      figures: figures.filter((figure) => figure !== price),
      has: () => false,
    });
    if (!used?.suffix || typeof used.value === "string" || !problem.has("per", "over")) return undefined;
    const cost = used.value.times(price.value);
    return amount(
      cost,
      [...used.working, `${shown(used.value, problem)} × ${price.written} = ${shown(cost, problem)}`],
      problem,
    );
  }
  if (
    figures.length !== 3 ||
    !problem.asks ||
    figures.some(({ percent }) => percent) ||
    problem.has("plus", "minus", "and", "split", "divide", "each", "down", "left")
  )
    return undefined;
  const kindOf = ({ money, noun }: Figure): string | undefined => (money ? "money" : noun);
  const [a, b, c] = figures as [Figure, Figure, Figure];
  // The last figure may drop its noun: "3 pens cost $4.50, how much for 7?"
  const pair = [
    [a, c, b],
    [b, c, a],
    [a, b, c],
  ].find(
    ([x, y, z]) =>
      kindOf(x!) && (kindOf(x!) === kindOf(y!) || (y === c && !kindOf(c) && !x!.money)) && kindOf(z!) !== kindOf(x!),
  );
  if (
    !pair ||
    (pair[0]!.money && !problem.has("howMany", "ask")) ||
    (pair[0]!.money && problem.has("total", "charge", "per"))
  )
    return undefined;
  const [first, second, other] = pair as [Figure, Figure, Figure];
  const [from, to] = other === c ? [second, first] : [first, second];
  const value = other.value
    .times(from.unit && to.unit ? convert(to.value, to.unit, from.unit) : to.value)
    .div(from.value);
  const working = [`${other.written} ÷ ${from.written} × ${to.written} = ${shown(value, problem)}`];
  if (problem.asked.has("workers, công nhân, thợ") && other.unit?.dimension === "time") return undefined;
  return other.money ? amount(value, working, problem) : measured(value, other.unit, working, problem);
};

/** A sum for one stretch of time, restated for another: "$72,000 a year, how much per month". */
export const solveRate: Solver = (problem) => {
  const [figure] = problem.figures;
  const [from, to] = looseUnits(problem).filter(({ dimension }) => dimension === "time");
  const paid = problem.asked.which({ week: "weekly", month: "monthly", year: "yearly, annual, annually" });
  const target = to ?? (paid && units.at(tokenize(paid, "en"), 0)?.values[0]);
  // An hourly wage needs the hours worked.
  if (
    problem.figures.length !== 1 ||
    figure!.percent ||
    !from ||
    !target ||
    from === target ||
    !problem.asks ||
    !problem.has("per", "over") ||
    from.symbol === "h" ||
    target.symbol === "h"
  )
    return undefined;
  const perYear = ({ symbol, size }: Unit): Decimal =>
    symbol === "week" ? new Decimal(52) : new Decimal(31_536_000).div(size);
  const times = [from, target].every(({ symbol }) => symbol === "day" || symbol === "week")
    ? target.size.div(from.size)
    : perYear(from).div(perYear(target));
  const value = figure!.value.times(times);
  const working = [
    `${figure!.written} ${times.lt(1) ? `÷ ${shown(times.pow(-1), problem)}` : `× ${shown(times, problem)}`} = ${shown(value, problem)}`,
  ];
  return figure!.unit ? measured(value, figure!.unit, working, problem) : amount(value, working, problem);
};

/** The mean, median or sum of a list. */
export const solveList: Solver = (problem) => {
  const { has, items } = problem;
  // "My last four runs were…": a figure that counts the others is not one of them.
  const counts = ({ value, noun, money }: Figure, at: number): boolean =>
    !!noun &&
    !money &&
    value.eq(problem.figures.length - 1) &&
    (at === 0 || at === problem.figures.length - 1) &&
    noun !== problem.figures[1]?.noun;
  const figures = problem.figures.filter((figure, at) => !counts(figure, at));
  const unit = figures.findLast((figure) => figure.unit)?.unit;
  const mixed =
    figures.some(
      (figure) => figure.percent !== figures[0]!.percent || (figure.unit && figure.unit.dimension !== unit?.dimension),
    ) ||
    (has("total") && figures.some(({ money, noun }) => noun && !money && !unit));
  const listed = figures.every(
    (figure, at) =>
      at === 0 ||
      items.slice(items.indexOf(figures[at - 1]!) + 1, items.indexOf(figure)).length <= (has("mean", "median") ? 5 : 2),
  );
  const unlike =
    figures.length === 2 &&
    (figures[0]!.money !== figures[1]!.money ||
      (figures.every(({ noun }) => noun) && figures[0]!.noun !== figures[1]!.noun));
  if (
    figures.length < 2 ||
    mixed ||
    !listed ||
    unlike ||
    has("times", "divide", "minus", "each", "split", "down", "from") ||
    figures.every(({ written }) => /^(?:19|20)\d\d$/.test(written))
  )
    return undefined;
  if (
    !(has("mean", "median")
      ? problem.asks || problem.unknown <= 3
      : problem.asked.has("sum, total of, add up, tổng của/các, tính tổng, tổng #") &&
        problem.unknown <= 2 &&
        !has("per"))
  )
    return undefined;
  const target = looseUnits(problem).findLast(({ dimension }) => dimension === unit?.dimension) ?? unit;
  const values = figures.map((figure) => (target ? convert(figure.value, figure.unit ?? unit!, target) : figure.value));
  const sum = Decimal.sum(...values);
  const sorted = values.toSorted((a, b) => a.comparedTo(b));
  const terms = values.map((each) => shown(each, problem)).join(" + ");
  const value = has("median")
    ? sorted[(sorted.length - 1) >> 1]!.plus(sorted[sorted.length >> 1]!).div(2)
    : has("mean")
      ? sum.div(values.length)
      : sum;
  const line = has("median")
    ? `${sorted.map((each) => shown(each, problem)).join("; ")} →`
    : has("mean")
      ? `(${terms}) ÷ ${values.length} =`
      : `${terms} =`;
  const working = [`${line} ${shown(value, problem)}`];
  return target
    ? measured(value, target, working, problem)
    : figures[0]!.percent
      ? { value, working, form: "percent" }
      : amount(value, working, problem);
};

/** How many of one thing go into another, and a figure for each of another: "500k mua được mấy ly 25k", "420 km on 30 l". */
export const solveQuotient: Solver = (problem) => {
  const { figures, has, asked } = problem;
  const [a, b] = figures;
  if (
    figures.length !== 2 ||
    !a ||
    !b ||
    a.percent ||
    b.percent ||
    a.fraction ||
    b.fraction ||
    !problem.asks ||
    has("plus", "minus", "left", "difference")
  )
    return undefined;
  const asks = wanted(problem);
  const asksCount =
    among(asks, "howMany", "howLong") ||
    asked.has("được/cần/mất bao nhiêu, bao nhiêu lần/tháng/ngày/tuần/năm/cái, gấp bao nhiêu");
  const alike =
    a.money || b.money
      ? a.money && b.money && (a.currency ?? "VND") === (b.currency ?? a.currency ?? "VND")
      : a.noun && a.noun === b.noun;
  const divided = (top: Figure, bottom: Figure, value: Decimal): string[] => [
    `${top.written} ÷ ${bottom.written} = ${shown(value, problem)}`,
  ];
  if (
    asksCount &&
    (alike || asked.has("how many times, bao nhiêu lần, mấy lần")) &&
    !asked.has("more, fewer, hơn, tiền, đồng ?, tổng, total, altogether")
  ) {
    const [top, bottom] = inBase(a).gte(inBase(b)) ? [a, b] : [b, a];
    const value = inBase(top).div(inBase(bottom));
    return { value, form: "count", working: divided(top, bottom, value) };
  }
  const per = asks.findIndex(({ kind }) => kind === "per" || kind === "over");
  const next = asks[per + 1];
  const noun =
    per < 0 || !next || next.kind === "figure"
      ? undefined
      : next.kind === "unit"
        ? next.unit.dimension
        : next.key.replace(/e?s$|e$/, "");
  const bottom = figures.find((figure) => noun && !figure.money && figure.noun === noun);
  const top = bottom === a ? b : a;
  if (!bottom || top.money || top.noun === noun) return undefined;
  const value = top.value.div(next?.kind === "unit" ? convert(bottom.value, bottom.unit!, next.unit) : bottom.value);
  return measured(value, top.unit, divided(top, bottom, value), problem);
};
