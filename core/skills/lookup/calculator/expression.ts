import Decimal from "decimal.js";
import type { Cue } from "./cues";
import type { Item, Problem } from "./problem";
import { amount, shown, type Solver } from "./solution";

/** Enough digits for the product of two sums in đồng. */
const Exact = Decimal.clone({ precision: 50 });
const LARGEST_FACTORIAL = 1000;

type Operator = { level: number; sign: string; apply(a: Decimal, b: Decimal): Decimal };
const over: Operator = { level: 2, sign: "÷", apply: (a, b) => a.div(b) };
const times: Operator = { level: 2, sign: "×", apply: (a, b) => a.times(b) };
const OPERATORS: Partial<Record<Item["kind"], Operator>> = {
  plus: { level: 1, sign: "+", apply: (a, b) => a.plus(b) },
  minus: { level: 1, sign: "−", apply: (a, b) => a.minus(b) },
  times,
  over,
  divide: over,
  modulo: { level: 2, sign: "mod", apply: (a, b) => a.mod(b) },
  of: { ...times, level: 3 },
  power: { level: 4, sign: "^", apply: (a, b) => a.pow(b) },
};

function factorial(value: Decimal): Decimal {
  if (!value.isInteger() || value.lt(0) || value.gt(LARGEST_FACTORIAL)) return new Exact(NaN);
  return Array.from({ length: value.toNumber() }).reduce(
    (product: Decimal, _, at) => product.times(at + 1),
    new Exact(1),
  );
}

const FUNCTIONS: Partial<Record<Item["kind"], [write: string, apply: (value: Decimal) => Decimal]>> = {
  root: ["√#", (value) => value.sqrt()],
  cubeRoot: ["∛#", (value) => value.cbrt()],
  squared: ["#²", (value) => value.pow(2)],
  cubed: ["#³", (value) => value.pow(3)],
  factorial: ["#!", factorial],
  half: ["# ÷ 2", (value) => value.div(2)],
  double: ["# × 2", (value) => value.times(2)],
};

interface Term {
  value: Decimal;
  /** "15%" is 0.15, except after + or −, where it is a share of what came before. */
  share?: boolean;
  part?: boolean;
}

class NotASum extends Error {}

function evaluate(items: Item[], problem: Problem, working: string[]): Decimal {
  let at = 0;
  const write = (term: Term): string =>
    term.share ? `${shown(term.value.times(100), problem)}%` : shown(term.value, problem);
  function call(kind: Item["kind"], term: Term): Term {
    const [pattern, apply] = FUNCTIONS[kind]!;
    const value = apply(term.value);
    working.push(`${pattern.replace("#", write(term))} = ${shown(value, problem)}`);
    return { value };
  }
  function operand(): Term {
    const item = items[at++];
    if (item?.kind === "figure")
      return {
        value: new Exact(item.value).div(item.percent ? 100 : 1),
        share: item.percent,
        part: item.percent || item.fraction,
      };
    if (item?.kind === "minus") return { value: sum(4).value.neg() };
    if (item?.kind === "open") {
      const inner = sum(0);
      if (items[at++]?.kind !== "close") throw new NotASum();
      return inner;
    }
    if (!item || !FUNCTIONS[item.kind]) throw new NotASum();
    if (items[at]?.kind === "of") at++;
    return call(item.kind, operand());
  }
  function sum(least: number, first?: Term): Term {
    let left = first ?? operand();
    for (let item; (item = items[at]);) {
      if (FUNCTIONS[item.kind] && items[at + 1]?.kind !== "figure") {
        left = call(items[at++]!.kind, left);
        continue;
      }
      const implied = item.kind === "open" || (item.kind === "figure" && left.part);
      const operator = implied ? times : OPERATORS[item.kind];
      if (!operator || operator.level < least) break;
      if (item.kind === "of" && !left.part) throw new NotASum();
      if (!implied) at++;
      const right = sum(operator.level + (item.kind === "power" || item.kind === "of" ? 0 : 1));
      const ofLeft = operator.level === 1 && right.share && !left.share;
      const value = operator.apply(left.value, ofLeft ? left.value.times(right.value) : right.value);
      const part = ofLeft ? shown(left.value.times(right.value), problem) : undefined;
      if (part) working.push(`${write(left)} × ${write(right)} = ${part}`);
      working.push(`${write(left)} ${operator.sign} ${part ?? write(right)} = ${shown(value, problem)}`);
      left = { value, part: item.kind === "over" };
    }
    return left;
  }
  let whole = sum(0);
  while (items[at]?.kind === "then" && OPERATORS[items[++at]?.kind ?? "other"]) whole = sum(0, whole);
  if (at < items.length) throw new NotASum();
  return whole.value;
}

const GRAMMAR = [...Object.keys(OPERATORS), ...Object.keys(FUNCTIONS), "figure", "open", "close", "then"];
const VERBS: Partial<Record<Item["kind"], Cue>> = {
  plus: "plus",
  subtract: "minus",
  multiply: "times",
  times: "times",
  divide: "divide",
  difference: "minus",
};
/** These say that the sum is a story, with more to it than its signs. */
const STORY: Cue[] = [
  "up",
  "down",
  "split",
  "each",
  "included",
  "original",
  "mean",
  "percent",
  "whatNumber",
  "left",
  "upFront",
];

/** Puts "subtract 3 from 10", "multiply 4 by 6" and "add 2 and 3" in the order of signs. */
function inSignOrder({ items, asked }: Problem): Item[] {
  const kept = items.filter(
    ({ kind }) => GRAMMAR.includes(kind) || VERBS[kind] || ["by", "from", "and", "to", "comma"].includes(kind),
  );
  const [verb, a, joint, b, ...more] = kept;
  const sign = verb && VERBS[verb.kind];
  if (sign && a?.kind === "figure" && b?.kind === "figure" && joint?.kind !== "figure" && !OPERATORS[joint!.kind]) {
    const pair =
      joint!.kind === "from" ||
      (joint!.kind === "to" && a.percent) ||
      (verb.kind === "difference" && b.value.gt(a.value))
        ? [b, a]
        : [a, b];
    kept.splice(0, kept.length, pair[0]!, { kind: sign, key: "" }, pair[1]!, ...more);
  }
  // "15 less than 4 times 23"
  if (verb?.kind === "figure" && a?.kind === "minus" && asked.has("less than"))
    kept.splice(0, kept.length, ...kept.slice(2), { kind: "then", key: "" }, a, verb);
  const signs: Item[] = [];
  for (const [at, item] of kept.entries()) {
    const kind = VERBS[item.kind] ?? item.kind;
    const pauses = ["comma", "and", "then"].includes(kind);
    // "1tr + 500k chia 3": said of money, a division is of all that came before.
    const sharesOut =
      kind === "divide" &&
      signs.some((each) => each.kind === "figure" && (each.money || each.percent)) &&
      !signs.some((each) => each.kind === "open");
    const goesOn =
      pauses && signs.length > 0 && (OPERATORS[kept[at + 1]?.kind ?? "other"] ?? VERBS[kept[at + 1]?.kind ?? "other"]);
    if ((sharesOut || goesOn) && signs.at(-1)?.kind !== "then") signs.push({ kind: "then", key: "" });
    if (!pauses && GRAMMAR.includes(kind) && (kind !== "of" || signs.length > 0))
      signs.push(item.kind === "figure" ? item : { kind: kind as Cue, key: "" });
  }
  return signs;
}

/** "30/4", "9/11", "24/7" and "2024-2025" are names, unless the user says to work them out. */
function isName({ asked, figures, has }: Problem): boolean {
  const [, a = "", mark, b = ""] = /(\d+)([/:x-])(\d+)/.exec(asked.text) ?? [];
  if (!mark || has("calculate", "open", "of", "plus") || (figures.length > 2 && !/\d+([/-])\d+\1\d+/.test(asked.text)))
    return false;
  const isDay = Math.max(+a, +b) <= 31 && Math.min(+a, +b) <= 12;
  return mark === "x"
    ? has("other")
    : mark === "/"
      ? has("other") || figures.length > 2 || (isDay && /\p{L}/u.test(asked.text))
      : has("other") || +a <= +b || mark === ":";
}

/** Arithmetic in signs or in words, with the usual precedence. */
export const solveExpression: Solver = (problem) => {
  const { figures, unknown, asks, asked, has } = problem;
  const bang = /\d!(?:\s*[=?]|$)/.test(asked.text) && figures.length === 1 && unknown === 0;
  let items = bang ? [figures[0]!, { kind: "factorial", key: "" } as const] : inSignOrder(problem);
  if (has("remainder")) items = items.map((item) => (item.kind === "divide" ? { ...item, kind: "modulo" } : item));
  const strong = has("plus", "times", "divide", "power", "root", "of");
  const tolerated = asks && strong ? figures.length * 2 + 3 : strong ? figures.length - 1 : Number(asks);
  const sameUnits =
    new Set(figures.flatMap(({ unit }) => (unit && unit.dimension !== "time" ? unit.symbol : []))).size < 2;
  if (
    unknown > tolerated ||
    has(...STORY) ||
    (has("unit" as Cue) && figures.every(({ unit }) => unit)) ||
    !sameUnits ||
    isName(problem)
  )
    return undefined;
  if (new Set(figures.flatMap(({ currency }) => currency ?? [])).size > 1 && !has("times")) return undefined;
  const working: string[] = [];
  try {
    const value = evaluate(items, problem, working);
    return working.length > 0 ? amount(value, working, problem) : undefined;
  } catch (error) {
    if (error instanceof NotASum) return undefined;
    throw error;
  }
};
