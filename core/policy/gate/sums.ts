import { parsePrice } from "@/core/text/money";
import { endingAt, phraseList, phraseTable } from "@/core/text/phrases";
import { tokenize, type Token } from "@/core/text/tokens";
import { PERIOD_WORDS } from "./element-words";
import {
  EXPLAINS,
  FREE_WORDS,
  MOVING_WORDS,
  ORDERING_WORDS,
  PAYING_WORDS,
  PER_UNIT,
  PRESENT,
  REMAINDER,
  UNTELLING,
  SUM_LABELS,
  THRESHOLDS,
} from "./sum-words";

/** A line of the page. A field's line holds its value, and `chosen` marks an option that is on. */
export interface Line {
  text: string;
  field?: "typed" | "chosen";
}

export interface Amount {
  value: number;
  currency?: string;
}

type SumKind = keyof typeof SUM_LABELS | "price";

export interface Sum extends Amount {
  kind: SumKind;
  label: Token[];
  line: Line;
  /** It is the price of one: "2.000đ/lượt". */
  isPerUnit: boolean;
}

const FIGURE = String.raw`\d(?:[\d.,]*\d)?`;
const MONEY = new RegExp(
  String.raw`(?:[A-Z]{0,2}\$|[€£¥₫]|\b(?:VND|USD|EUR|GBP))\s?${FIGURE}|${FIGURE}\s?(?:(?:triệu|nghìn|ngàn)(?: đồng)?|[$€£₫đk]|vn[dđ]|usd|eur|gbp|đồng)(?![\p{L}\d])`,
  "giu",
);
/** A figure with no currency is a sum only where it ends a line whose label says so. */
const LAST_FIGURE = new RegExp(String.raw`(?<![\w/-])${FIGURE}$`, "g");
const LABEL_STARTS = /[·|;•]|[.!?,] /;
const LONGEST_LABEL_LINE = 60;

const labels = phraseTable(SUM_LABELS);
const KINDS = Object.keys(SUM_LABELS) as (keyof typeof SUM_LABELS)[];
const [explains, thresholds, present, periods] = [EXPLAINS, THRESHOLDS, PRESENT, PERIOD_WORDS].map(phraseList);
const [paying, moving, free] = [PAYING_WORDS, MOVING_WORDS, FREE_WORDS].map(phraseList);

const [remainder, untelling] = [phraseList(REMAINDER), phraseList(UNTELLING)];
const [ordering, perUnit] = [phraseList(ORDERING_WORDS), phraseList(PER_UNIT)];

const tokensOf = (text: string): Token[] => tokenize(text.replace(/\([^)]*\)/g, " "), "en");
const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);

function kindOf(label: Token[]): SumKind {
  const explained = explains!.scan(label).find(({ from }) => from > 0)?.from;
  const found = labels.scan(label.slice(0, explained)).flatMap(({ values }) => values);
  return KINDS.find((kind) => found.includes(kind)) ?? "price";
}

function sumsInLine(line: Line, above: Line | undefined): Sum[] {
  const { text } = line;
  const signed = [...text.matchAll(MONEY)];
  const figures = signed.length > 0 ? signed : [...text.matchAll(LAST_FIGURE)];
  return figures.flatMap((figure, at): Sum | [] => {
    const last = figures[at - 1];
    const before = text.slice(last ? last.index + last[0].length : 0, figure.index);
    const [after = "", ...further] = text
      .slice(figure.index + figure[0].length, figures[at + 1]?.index)
      .split(LABEL_STARTS);
    const own = before.split(LABEL_STARTS).at(-1) ?? "";
    const labelsThis = above && at === 0 && above.text.length <= LONGEST_LABEL_LINE && !above.text.match(MONEY);
    // Words that lead straight to the next figure are its label.
    const trailing =
      (further.length > 0 || at === figures.length - 1) &&
      !/^\s*\d/.test(after) &&
      kindOf(tokensOf(after).slice(0, 3)) !== "price";
    const label = tokensOf(hasWords(own) ? own : trailing ? after : labelsThis && !hasWords(before) ? above.text : "");
    // In a table, the row says what a figure is and the column says when.
    if (kindOf(label) === "price" && /^[^\d·]+ · /.test(text)) label.unshift(...tokensOf(text.split(" · ")[0]!));
    const amount = parsePrice(figure[0]);
    let kind = kindOf(label);
    if (!amount?.value || (signed.length === 0 && !["due", "total", "amount"].includes(kind))) return [];
    if (signed.length === 0 && line.field !== "typed" && !/[.,]/.test(figure[0])) return [];
    const isPitch = /^(chỉ|only|just)$/.test(label.at(-1)?.word ?? "") && periods!.at(tokensOf(after), 0);
    if (isPitch || endingAt(thresholds!, label, label.length)) kind = "aside";
    if (/(^|\s)[-−]\s?$/.test(own) && !/ - $/.test(own)) kind = "part";
    if ((line.field === "chosen" || kind === "price") && paying!.at(label, 0)) kind = "due";
    return { ...amount, kind, label, line, isPerUnit: perUnit.at(tokensOf(after), 0) !== undefined };
  });
}

export function sumsIn(lines: Line[]): Sum[] {
  return lines.flatMap((line, at) => (/\d/.test(line.text) ? sumsInLine(line, lines[at - 1]) : []));
}

/** What a button's name says about money. */
export function dealOf(name: string): "pays" | "moves" | "free" | "unknown" {
  const tokens = tokensOf(name).filter(({ kind }) => kind !== "mark");
  if (free!.at(tokens, 0)) return "free";
  return moving!.scan(tokens).length > 0 ? "moves" : paying!.scan(tokens).length > 0 ? "pays" : "unknown";
}

const only = (sums: Sum[]): Sum | undefined =>
  new Set(sums.map(({ value }) => value)).size === 1 ? sums[0] : undefined;

export const placesOrder = (name: string): boolean => ordering.scan(tokensOf(name)).length > 0;

/** Whether any of these could be the sum to pay. */
export const holdsCandidate = (sums: Sum[]): boolean => sums.some(({ kind }) => kind !== "aside" && kind !== "part");

/** "Pay for Standard", "Đặt cọc" and "Trả đợt 2" say which of several sums is meant. Nearly any sum is some "fee", so that word says nothing. */
function namedBy(name: string, sums: Sum[]): Sum | undefined {
  const tokens = tokensOf(name);
  const plain = [...paying!.scan(tokens), ...untelling.scan(tokens)];
  const telling = tokens.filter(
    ({ kind }, at) => kind !== "mark" && !plain.some(({ from, to }) => at >= from && at < to),
  );
  const fitting = sums.filter(
    ({ kind, label }) => kind !== "aside" && telling.every((own) => label.some(({ word }) => word === own.word)),
  );
  const sum = telling.length > 0 ? only(fitting) : undefined;
  // An item's price, with the order's total under it, is not what is paid.
  return sum?.kind === "price" &&
    sums.some(({ kind }) => kind === "due" || kind === "total") &&
    !telling.some(({ kind }) => kind === "digits")
    ? undefined
    : sum;
}

/** The sum that pressing `name` pays or sends, among those of one part of the page. Undefined where it is not certain. */
export function amountAmong(sums: Sum[], name: string, hasPayee: boolean): Sum | undefined {
  const of = (kind: SumKind): Sum[] => sums.filter((sum) => sum.kind === kind);
  const due = of("due");
  const named = namedBy(name, sums);
  if (named) return named;
  // After a deposit, what is left is what is paid.
  const left = only(of("part").filter(({ label }) => remainder.scan(label).length > 0));
  if (left && due.length === 0 && of("total").length > 0) return left;
  // Sums due side by side in a row are alternatives, and nothing says which.
  if (
    due.some((sum) =>
      due.some(({ line, value }) => line === sum.line && value !== sum.value && line.text.includes(" · ")),
    )
  )
    return undefined;
  const sent = dealOf(name) === "moves" || (hasPayee && due.length === 0) ? only(of("amount")) : undefined;
  // Of a schedule of payments, today's is the one being made.
  const today = only([...due, ...of("amount")].filter(({ line }) => present!.scan(tokensOf(line.text)).length > 0));
  const stated =
    sent ?? due.findLast(({ label }) => present!.scan(label).length > 0) ?? today ?? due.at(-1) ?? of("total").at(-1);
  if (stated) return stated;
  const typed = of("amount").filter(({ line }) => line.field);
  if (of("amount").length > 0) return only(typed) ?? only(of("amount"));
  const prices = of("price");
  const wholes = prices.filter(({ isPerUnit }) => !isPerUnit);
  // With a fee or a discount beside it and no total, a price is not what is paid.
  return of("part").every(({ isPerUnit }) => isPerUnit) ? (only(prices) ?? only(wholes)) : undefined;
}
