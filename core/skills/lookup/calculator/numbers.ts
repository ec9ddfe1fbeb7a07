import Decimal from "decimal.js";
import { amount, shown, type Solver } from "./solution";

const gcd = (a: Decimal, b: Decimal): Decimal => (b.isZero() ? a : gcd(b, a.mod(b)));

/** Operations that are named, not written as a sign: an nth power or root, a logarithm, a common divisor or multiple, rounding. */
export const solveNamed: Solver = (problem) => {
  const { asked, figures, has } = problem;
  const [a, b] = figures.map(({ value }) => value);
  if (!a || problem.unknown > 4 || has("plus", "minus", "times", "divide")) return undefined;
  const done = (written: string, value: Decimal): ReturnType<Solver> =>
    amount(value, [`${written} = ${shown(value, problem)}`], problem);
  if (b && has("gcd", "lcm") && figures.every(({ value }) => value.isInteger())) {
    const value = figures
      .map((figure) => figure.value)
      .reduce((x, y) => (has("gcd") ? gcd(x, y) : x.times(y).div(gcd(x, y))));
    return done(`${has("gcd") ? "gcd" : "lcm"}(${figures.map(({ written }) => written).join("; ")})`, value);
  }
  if (figures.length > 2) return undefined;
  if (has("log") && problem.unknown === 0)
    return done(`log ${b ? `${a} (${b})` : a}`, (b ?? a).log(b ? a : 10).toSignificantDigits(15));
  if (!b) return undefined;
  if (asked.has("lũy thừa bậc, th/nd/rd power of") && !asked.has("# lũy thừa")) return done(`${b} ^ ${a}`, b.pow(a));
  if (asked.has("căn bậc, th/rd root of"))
    return done(`${b} ^ (1 ÷ ${a})`, b.pow(new Decimal(1).div(a)).toSignificantDigits(15));
  const rounds = asked.has("round, làm tròn") && asked.has("decimal/decimals, chữ số") && b.isInteger() && b.lte(20);
  return rounds ? done(`≈ ${figures[0]!.written}`, a.toDecimalPlaces(b.toNumber())) : undefined;
};
