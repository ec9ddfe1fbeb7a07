import { phraseTable } from "@/core/text/phrases";
import { contains, type Clause } from "./clauses";
import { wordsOf, type Utterance } from "./utterance";

const comparisons = phraseTable({
  "<": "under, below, less/lower/cheaper/fewer than, <, dưới, ít/thấp/rẻ/nhỏ hơn, chưa tới/đến, không tới/đến",
  "≤": "at most, up to, no/not more than, not over/above, or less/under/below, < =, không quá/hơn, tối đa, trở xuống/lại, đổ lại/xuống",
  ">": "over, above, more/higher/greater than, exceeds, >, trên, hơn, quá, nhiều/cao/lớn/đắt hơn, vượt, vượt quá",
  "≥": "at least, no/not less than, not under/below, or more/over/above, > =, ít nhất, tối thiểu, không dưới, trở lên, đủ",
});

export const COMPARE = {
  "<": (a: number, b: number): boolean => a < b,
  "≤": (a: number, b: number): boolean => a <= b,
  ">": (a: number, b: number): boolean => a > b,
  "≥": (a: number, b: number): boolean => a >= b,
};

/** "If the price is under X, do this, or else that." */
export interface Condition {
  /** The words that say which figure is meant. */
  subject: string;
  comparison: keyof typeof COMPARE;
  limit: { value: number; isMoney: boolean; isPercent: boolean; currency?: string };
  /** The request with the condition taken out, as it stands when that holds and when it does not. */
  ifSo?: string;
  ifNot?: string;
}

/** Undefined unless the request has one condition, which compares with one figure, and orders something by it. */
export function conditionIn(said: Utterance): Condition | undefined {
  const { clauses, tokens, values } = said;
  const [test, second] = clauses.filter(({ opener }) => opener === "if" || opener === "unless");
  if (!test || second || clauses.some(({ question }) => question)) return undefined;
  const signs = comparisons.scan(tokens).filter(({ from }) => contains(test, from));
  const sign = signs.at(-1);
  const figures = values.filter(({ from }) => contains(test, from));
  const limit =
    figures.find(({ from }) => sign && from >= sign.to) ?? figures.findLast(({ to }) => sign && to <= sign.from);
  const isNegated = test.negations.some(({ word }) => !sign || !contains(sign, word.from));
  if (!sign || !limit || typeof limit.value !== "number" || isNegated) return undefined;

  // With no comma or "thì" after the test, nothing says where the order starts.
  const next = clauses[1];
  const isOrder = next && next.opener !== "else" && !next.negations.some(({ word }) => word.from === next.from);
  if (clauses[0] === test && !isOrder) return undefined;
  const other = clauses.find(({ opener }) => opener === "else");
  const rest = clauses.filter((clause) => clause !== test && clause !== other);
  // A closing "đừng đặt" holds either way.
  const always = rest.filter((clause, at) => at > 0 && clause.negations.some(({ word }) => word.from === clause.from));
  const joined = (own: Clause[]): string => own.map((clause) => wordsOf(said, clause)).join(", ");
  const main = joined(rest.filter((clause) => !other || clause.from < other.from || always.includes(clause)));
  const fallback =
    other && joined([other, ...rest.filter((clause) => clause.from > other.from || always.includes(clause))]);
  const [ifSo, ifNot] = test.opener === "unless" ? [fallback, main] : [main, fallback];
  return {
    subject: [
      wordsOf(said, { from: test.from, to: Math.min(sign.from, limit.from) }),
      wordsOf(said, { from: Math.max(sign.to, limit.to), to: test.to }),
    ]
      .join(" ")
      .trim(),
    comparison: sign.values[0]!,
    limit: {
      value: limit.value,
      isMoney: limit.kind === "money" || limit.value >= 1_000,
      isPercent: limit.kind === "percent",
      currency: limit.kind === "money" ? limit.currency : undefined,
    },
    ifSo,
    ifNot,
  };
}
