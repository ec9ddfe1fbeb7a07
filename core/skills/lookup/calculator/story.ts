import Decimal from "decimal.js";
import { among, beside, wanted, type Figure, type Item, type Problem } from "./problem";
import { amount, currencyOf, shown, type Solver } from "./solution";
import { convert, type Unit } from "./units";

const PEOPLE = /^(?:peopl|person|friend|way|guest|roommat|kid|nguoi|ng|dua|ban|thang|phan|suat)$/;
const SIGNS: Partial<Record<Item["kind"], 1 | -1 | 0>> = {
  plus: 1,
  up: 1,
  charge: 1,
  minus: -1,
  subtract: -1,
  down: -1,
  saved: -1,
  upFront: -1,
  of: 0,
  cut: 0,
};

/** Whether a figure is added (1), taken off (-1) or taken as a share (0), by the nearest word that says so. */
function signOf(problem: Problem, figure: Figure): 1 | -1 | 0 | undefined {
  const [before, after] = [beside(problem, figure, -1), beside(problem, figure, 1)];
  const previous = problem.figures[problem.figures.indexOf(figure) - 1];
  // In "20% off $50" the word belongs to the percentage.
  const own =
    previous?.percent &&
    problem.items.indexOf(figure) - problem.items.indexOf(previous) <= before.length + 1 &&
    !among(before, "plus", "minus")
      ? []
      : before;
  const next = problem.items[problem.items.indexOf(figure) + after.length + 1];
  const trailing =
    figure.percent || next?.kind !== "figure"
      ? after.slice(0, 2).filter(({ kind }) => !["plus", "minus"].includes(kind))
      : after.slice(0, 1).filter(() => problem.asked.language === "en" && after[0]?.kind === "down");
  const near = problem.asked.language === "en" ? [...trailing, ...own] : [...own, ...trailing];
  // "Tiền cọc 30% của 2 tỷ" is that share, and nothing is taken off.
  if (after[0]?.kind === "of" && among(own, "upFront") && figure === problem.figures[0]) return 0;
  if (among(own, "minus", "subtract") || (among(near, "down") && figure.percent)) return -1;
  const word = near.find(
    ({ kind }) => SIGNS[kind] !== undefined && (figure.percent || figure.fraction || SIGNS[kind] !== 0),
  );
  if (word?.kind === "charge" && (problem.has("wage") || problem.asked.has("left after")) && !among(own, "plus"))
    return -1;
  // In "increase 640 by 12.5%" the word stands before the other figure.
  if (!word && figure.percent && problem.figures.length === 2)
    return problem.has("down") ? -1 : problem.has("up") ? 1 : undefined;
  return word && SIGNS[word.kind];
}

/** What a figure is "per", if it is a rate: a unit, or true for each thing. */
function rateOf(problem: Problem, figure: Figure): Unit | boolean {
  const [before, after] = [beside(problem, figure, -1), beside(problem, figure, 1)];
  const at = after
    .slice(0, 3)
    .findIndex(({ kind, ...item }) => ["per", "over", "each"].includes(kind) && !("key" in item && item.key === "at"));
  const asksEach = among(after, "ask", "howMany");
  const lead = before.findIndex(
    ({ kind, ...item }) => kind === "each" || (kind === "per" && "key" in item && !/^an?$/.test(item.key)),
  );
  const word = at >= 0 && !asksEach ? after[at + 1] : lead >= 0 ? before[lead - 1] : undefined;
  if (word?.kind === "unit") return word.unit;
  return (at >= 0 && !asksEach) || lead >= 0;
}

const OPPOSITES = [
  ["nữ, gái, girls, women, female", "nam, trai, boys, men, male"],
  ["đúng, đậu, đỗ, passed, correct, right", "sai, rớt, trượt, failed, wrong"],
  ["có mặt, present, won", "vắng, absent, lost"],
];

/** "35% are girls, how many boys": the share is of one side, and the question of the other. */
const asksOpposite = ({ asked }: Problem): boolean => OPPOSITES.some((sides) => sides.every((side) => asked.has(side)));

class Tally {
  total?: Decimal;
  /** What the last percentage came to. */
  part?: Decimal;
  readonly working: string[] = [];
  constructor(private readonly problem: Problem) {}

  step(from: Decimal, sign: string, by: string, value: Decimal): Decimal {
    this.working.push(`${shown(from, this.problem)} ${sign} ${by} = ${shown(value, this.problem)}`);
    return value;
  }

  add(value: Decimal, sign: number): void {
    const { total } = this;
    this.total = total
      ? this.step(total, sign < 0 ? "−" : "+", shown(value, this.problem), total.plus(value.times(sign)))
      : value;
  }

  share(figure: Figure, sign: number): void {
    const total = this.total!;
    this.part = this.step(total, "×", figure.written, total.times(figure.value).div(figure.percent ? 100 : 1));
    if (sign) this.add(this.part, sign);
    else this.total = this.part;
  }
}

/** A bill told in order: things at a price, sums added or taken off, percentages, and a split. Every figure must be used. */
export const solveStory: Solver = (problem) => {
  const { figures, has, asked, items } = problem;
  if (has("area", "perimeter", "volume") && !figures.some(({ money }) => money)) return undefined;
  const asks = wanted(problem);
  const rates = figures.filter((figure) => figure.percent || figure.fraction);
  const plain = figures.filter((figure) => !rates.includes(figure));
  const isSum = (figure: Figure): boolean => figure.money || (!figure.unit && figure.value.gte(1000));
  let sums = plain.filter(isSum);
  if (sums.length === 0) sums = plain.filter((figure) => rateOf(problem, figure)).slice(0, 1);
  if (sums.length === 0)
    sums =
      rates.length > 0 || has("split", "divide")
        ? plain.toSorted((a, b) => b.value.comparedTo(a.value)).slice(0, 1)
        : has("left", "total") && new Set(plain.map(({ noun }) => noun)).size === 1
          ? plain
          : [];
  const operates =
    has("split", "divide", "plus", "minus", "times") || (rates.length > 0 && has("charge", "down", "up", "of"));
  const terse =
    operates &&
    problem.unknown <= figures.length + (has("split") ? 3 : 0) &&
    !asked.has("find, tìm, kiếm, mua, buy, under, dưới, chuyển, send, transfer, order, đặt, filter, lọc");
  if (
    figures.length < 2 ||
    sums.length === 0 ||
    !(problem.asks || terse) ||
    asked.has("under, below, dưới, tầm, nên, should, best, nhất, nào, which, why, tại/vì sao")
  )
    return undefined;

  // A sum in another currency beside a rate counts that rate: "200 đô, tỷ giá 25.400".
  const exchange = asked.has("rate, tỷ/tỉ giá") && sums.length === 2 && rates.length === 0;
  if (exchange && plain.length === 2) {
    const rate = sums.find((figure) => among(beside(problem, figure, -1), "each")) ?? sums[1]!;
    const held = sums.find((figure) => figure !== rate)!;
    const inverse = (held.currency ?? "VND") === "VND" && rate.value.gt(100);
    const value = inverse ? held.value.div(rate.value) : held.value.times(rate.value);
    const working = [`${held.written} ${inverse ? "÷" : "×"} ${rate.written} = ${shown(value, problem)}`];
    return !inverse && rate.value.gt(1000)
      ? amount(value, working, problem, "VND")
      : { value, working, form: "number" };
  }
  if (new Set(sums.flatMap(({ currency }) => currency ?? [])).size > 1) return undefined;

  const counts = plain.filter((figure) => !sums.includes(figure));
  const wantsEach = among(asks, "per", "each", "mean");
  const isRate = (figure: Figure): boolean => !!rateOf(problem, figure);
  const splits = (count: Figure): boolean =>
    among(beside(problem, count, -1), "split", "divide") ||
    among(beside(problem, count, 1).slice(0, 3), "split", "divide");
  const lastResort = counts.findLast(({ noun }) => PEOPLE.test(noun ?? "")) ?? counts.at(-1);
  const sharesOut = has("split", "divide") || (wantsEach && !sums.every(isRate));
  const divisor = counts.findLast(splits) ?? (sharesOut ? lastResort : undefined);
  const multipliers = new Map(sums.map((sum): [Figure, Figure[]] => [sum, []]));
  for (const count of counts.filter((figure) => figure !== divisor)) {
    const after = sums.find((sum) => items.indexOf(sum) > items.indexOf(count));
    const before = sums.findLast((sum) => items.indexOf(sum) < items.indexOf(count));
    const backward =
      before &&
      multipliers.get(before)!.length === 0 &&
      (isRate(before) || among(beside(problem, count, -1), "times")) &&
      !(after && isRate(after) && !count.unit);
    const sum = backward ? before : (after ?? before)!;
    // A number with nothing to count is part of a name: "iPhone 15".
    const counting =
      count.noun ||
      among([...beside(problem, count, -1).slice(0, 1), ...beside(problem, count, 1).slice(0, 1)], "times", "each");
    if (!counting || !(isRate(sum) || has("total", "times", "tendered", "change") || sums.length > 1)) {
      if (
        rates.length > 0 &&
        !count.unit &&
        items.indexOf(count) < items.indexOf(sum) &&
        items[items.indexOf(count) - 1]?.kind === "other" &&
        !counting
      )
        continue;
      return undefined;
    }
    multipliers.get(sum)!.push(count);
  }

  const tally = new Tally(problem);
  const waiting: Figure[] = [];
  const wantsRest = among(asks, "left") || has("left") || (rates.length === 1 && asksOpposite(problem));
  // What is left is left of the wage, wherever that was said.
  const wage = wantsRest ? sums.find((sum) => among(beside(problem, sum, -1), "wage")) : undefined;
  const tendered = has("change")
    ? (sums.find((sum) => among(beside(problem, sum, -1), "tendered", "from")) ??
      sums.toSorted((a, b) => b.value.comparedTo(a.value))[0])
    : undefined;
  const applyShare = (figure: Figure): void => {
    const sign = signOf(problem, figure) ?? 0;
    tally.share(figure, sign === 0 && wantsRest ? -1 : sign);
  };
  for (const figure of wage ? [wage, ...figures.filter((each) => each !== wage)] : figures) {
    if (rates.includes(figure)) {
      if (tally.total) applyShare(figure);
      else waiting.push(figure);
    } else if (sums.includes(figure) && figure !== tendered) {
      let per = rateOf(problem, figure);
      let value = figure.value;
      for (const count of multipliers.get(figure)!) {
        const times =
          typeof per === "object" && count.unit?.dimension === per.dimension && !isRate(count)
            ? convert(count.value, count.unit, per)
            : count.value;
        // A price by the litre cannot be multiplied by kilometres.
        if (typeof per === "object" && count.unit && count.unit.dimension !== per.dimension) return undefined;
        if (count.unit && multipliers.get(figure)!.indexOf(count) > 0 && !per && !isRate(count)) return undefined;
        value = tally.step(value, "×", shown(times, problem), value.times(times));
        per = rateOf(problem, count);
      }
      const sign =
        tally.total && !among(beside(problem, figure, -1), "saved")
          ? (signOf(problem, figure) ?? (wantsRest || has("difference") ? -1 : 1))
          : 1;
      if (
        tally.total &&
        signOf(problem, figure) === undefined &&
        !wantsRest &&
        !has("total", "split", "divide", "difference", "change", "and") &&
        rates.length === 0
      )
        return undefined;
      tally.add(value, sign);
      for (const share of waiting.splice(0)) applyShare(share);
    }
  }
  // Less than nothing left means that the figures were not told in the order that was assumed.
  if (!tally.total || (wantsRest && !wage && tally.total.lt(0))) return undefined;
  // "How much is the tip?" wants the percentage's own amount; "with the tip" wants the whole.
  const asksPart =
    among(asks, "saved") ||
    (among(asks, "ask", "howMany", "calculate") &&
      among(asks, "charge", "cut", "upFront", "down", "up") &&
      !among(asks, "total", "included", "left", "plus") &&
      !asked.has("left after, sale/discounted price, with tip/tax/vat, with the tip/tax, giá sale, cả thuế/vat/tip"));
  const partFirst =
    rates[0] === figures[0] &&
    asked.has(
      "tip/tax/vat/commission on/for, tip/tax/vat/commission # % on/for, tip/tax/vat/commission of # % on/for",
    ) &&
    !among(asks, "total") &&
    !has("plus", "left");
  let value =
    tally.part && (asksPart || partFirst) && !divisor
      ? among(asks, "saved") && sums.length === 1 && counts.length === 0
        ? sums[0]!.value.minus(tally.total)
        : tally.part
      : tally.total;
  if (tendered) value = tally.step(tendered.value, "−", shown(value, problem), tendered.value.minus(value));
  if (divisor) {
    const per = asks.find((item) => item.kind === "unit" && item.unit.dimension === divisor.unit?.dimension);
    const others = asked.has("me and #, # friends and i/me, tôi/mình và/với #") ? 1 : 0;
    const by = per?.kind === "unit" ? convert(divisor.value, divisor.unit!, per.unit) : divisor.value.plus(others);
    value = tally.step(value, "÷", shown(by, problem), value.div(by));
  }
  if (tally.working.length === 0) return undefined;
  const solution = amount(has("difference") ? value.abs() : value, tally.working, problem, currencyOf(problem));
  return { ...solution, suffix: sums[0]!.unit?.symbol };
};
