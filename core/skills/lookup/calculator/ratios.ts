import Decimal from "decimal.js";
import { tokenize } from "@/core/text/tokens";
import { among, wanted, type Figure } from "./problem";
import { inBase, looseUnits, measured } from "./quantities";
import { amount, shown, type Solver } from "./solution";
import { convert, units, type Unit } from "./units";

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
  const [counted, measure] = a.unit && !b.unit && !kindOf(c) ? [b, a] : [a, b];
  const pair = [
    [counted, c, measure],
    [measure, c, counted],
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
