import Decimal from "decimal.js";
import type { Figure } from "./problem";
import { looseUnits, measured } from "./quantities";
import { amount, shown, type Solver } from "./solution";
import { convert } from "./units";

const WEIGHT_WORDS = "hệ số, trọng số, weight, weighted, counts, worth";

/** "8 hệ số 1, 6,5 hệ số 2": each mark is followed by its weight. */
export const solveWeightedMean: Solver = (problem) => {
  const { figures, asked, has } = problem;
  const weights = asked.all(WEIGHT_WORDS);
  const pairs = figures.flatMap((mark, at) =>
    at % 2 === 0 && figures[at + 1] ? { mark, weight: figures[at + 1]! } : [],
  );
  const isWeighed = ({ mark, weight }: (typeof pairs)[number]): boolean =>
    weights.some(({ start }) => start > asked.tokens[mark.from]!.start && start < asked.tokens[weight.from]!.start);
  if (!has("mean") || pairs.length < 2 || figures.length % 2 > 0 || !pairs.every(isWeighed)) return undefined;
  const whole = Decimal.sum(...pairs.map(({ weight }) => weight.value));
  const value = Decimal.sum(...pairs.map(({ mark, weight }) => mark.value.times(weight.value))).div(whole);
  const terms = pairs
    .map(({ mark, weight }) => `${shown(mark.value, problem)} × ${shown(weight.value, problem)}`)
    .join(" + ");
  return { value, form: "number", working: [`(${terms}) ÷ ${shown(whole, problem)} = ${shown(value, problem)}`] };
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
    problem.asked.has(`${WEIGHT_WORDS}, tín chỉ, credit/credits`) ||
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
