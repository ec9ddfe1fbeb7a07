import Decimal from "decimal.js";
import { signed } from "../answer";
import { among, beside, wanted, type Figure, type Problem } from "./problem";
import { amount, shown, type Solver } from "./solution";

/** Of two figures, the one that the other is measured against. */
function baseOf(problem: Problem, a: Figure, b: Figure): Figure {
  const { items, asked } = problem;
  const between = items.slice(items.indexOf(a), items.indexOf(b));
  if (
    among(beside(problem, b, -1), "from", "original", "outOf") ||
    (among(between, "up", "down") && asked.has("than, hơn"))
  )
    return b;
  return asked.has("last year/month, năm ngoái, năm/tháng trước, was") &&
    asked.opens("this year/month, now, năm nay, tháng này")
    ? b
    : a;
}

/** "63 is what percent of 180", "từ 80 lên 92 là tăng bao nhiêu %". */
export const solvePercentage: Solver = (problem) => {
  const { figures, has, asked } = problem;
  const [a, b] = figures;
  if (!has("percent") || !a || figures.some(({ percent }) => percent)) return undefined;
  if (!b)
    return a.fraction || (a.value.lt(1) && problem.unknown === 0)
      ? { value: a.value.times(100), form: "percent", working: [`${a.written} × 100`] }
      : undefined;
  if (figures.length > 2 || !(problem.asks || problem.unknown <= 2)) return undefined;
  const [show, low, high] = [
    (value: Decimal): string => shown(value, problem),
    Decimal.min(a.value, b.value),
    Decimal.max(a.value, b.value),
  ];
  if (asked.has("margin, biên lợi nhuận")) {
    const value = high.minus(low).div(high).times(100);
    return {
      value,
      form: "percent",
      working: [`(${show(high)} − ${show(low)}) ÷ ${show(high)} × 100 = ${show(value)}%`],
    };
  }
  const isPart =
    among(beside(problem, b, -1).slice(0, 1), "down", "up") && !has("from", "left", "to") && b.value.lt(a.value);
  if (
    !isPart &&
    (has("up", "down", "change", "saved", "difference") ||
      (has("from") && has("to")) ||
      asked.has("profit, return, lợi nhuận"))
  ) {
    const falls = among(wanted(problem), "down", "saved");
    const base = falls ? (a.value.gt(b.value) ? a : b) : baseOf(problem, a, b);
    const other = base === a ? b : a;
    const change = other.value.minus(base.value).div(base.value).times(100);
    const working = [`(${show(other.value)} − ${show(base.value)}) ÷ ${show(base.value)} × 100 = ${show(change)}%`];
    // "By what percent did it fall" has its sign in the question.
    return {
      value: falls ? change.abs() : change,
      form: "percent",
      working,
      text: `${signed(change.toNumber(), asked.language)}%`,
    };
  }
  const marked = figures.find(
    (figure) => among(beside(problem, figure, -1).slice(0, 2), "of", "outOf", "over") && !asked.has("chiếm, trong đó"),
  );
  const whole = marked?.value ?? high;
  const part = marked ? (marked === a ? b : a).value : low;
  const value = part.div(whole).times(100);
  return { value, form: "percent", working: [`${show(part)} ÷ ${show(whole)} × 100 = ${show(value)}%`] };
};

/** The figure before a percentage was added, taken off or taken: a price without its VAT, "45 is 15% of what". */
export const solveOriginal: Solver = (problem) => {
  const { figures, has, asked } = problem;
  const rate = figures.find(({ percent }) => percent);
  const known = figures.find(({ percent }) => !percent);
  if (figures.length !== 2 || !rate || !known || !problem.asks) return undefined;
  const asks = wanted(problem);
  const show = (value: Decimal): string => shown(value, problem);
  if (has("whatNumber") || asked.has("% của một số, % của bao nhiêu, % of a number, percent of a number")) {
    const value = known.value.div(rate.value).times(100);
    return amount(value, [`${show(known.value)} ÷ ${show(rate.value)}% = ${show(value)}`], problem);
  }
  const given = problem.items.filter((item) => !asks.includes(item));
  const startsAfter = among(given, "included", "left") && !among(given, "original");
  const wantsBefore =
    (among(asks, "original") && !among(asks, "included") && !among(given, "original")) ||
    asked.has(
      "remove, back out, bóc/tách, bỏ vat/thuế, vốn/nhập bao nhiêu, vốn/nhập là bao nhiêu, is/was the cost price, did it cost",
    );
  const wantsTax =
    startsAfter &&
    among(asks, "charge") &&
    !among(asks, "total", "included") &&
    !wantsBefore &&
    among(given, "charge") &&
    !among(asks, "wage");
  const isPay = has("wage") && !has("up");
  if (isPay || !(wantsBefore || wantsTax) || !has("charge", "up", "down")) return undefined;
  const factor = rate.value.div(has("down") && !asked.has("profit, lời, lãi") ? -100 : 100).plus(1);
  const before = known.value.div(factor);
  const working = [`${show(known.value)} ÷ ${show(factor)} = ${show(before)}`];
  if (!wantsTax) return amount(before, working, problem);
  const tax = known.value.minus(before);
  return amount(tax, [...working, `${show(known.value)} − ${show(before)} = ${show(tax)}`], problem);
};

/** "Nhập 95k, bán 120k, 40 cái thì lời bao nhiêu". */
export const solveProfit: Solver = (problem) => {
  const { asked, figures } = problem;
  const [sums, counts] = [figures.filter(({ money }) => money), figures.filter(({ money }) => !money)];
  const [buying, selling] = ["buy/bought/cost/costs, mua, nhập, vốn", "sell/sells/sold, bán"].map((words) =>
    asked.find(words),
  );
  if (
    !buying ||
    !selling ||
    sums.length !== 2 ||
    counts.length > 1 ||
    counts[0]?.percent ||
    !problem.asks ||
    !asked.has("profit, make, lãi, lời, lợi nhuận")
  )
    return undefined;
  const [cost, price] = (buying.start < selling.start ? sums : sums.toReversed()).map(({ value }) => value) as [
    Decimal,
    Decimal,
  ];
  const value = price.minus(cost).times(counts[0]?.value ?? 1);
  const difference = `${shown(price, problem)} − ${shown(cost, problem)}`;
  return amount(
    value,
    [`${counts[0] ? `(${difference}) × ${counts[0].written}` : difference} = ${shown(value, problem)}`],
    problem,
  );
};
