import type { Group } from "../number-group";
import { phraseList, phrases } from "../phrases";
import { canBe, type Token } from "../tokens";

const DIGITS = ["không", "một, mốt", "hai", "ba", "bốn, tư", "năm, lăm, nhăm", "sáu", "bảy, bẩy", "tám", "chín"];
const digitWords = phrases(() => DIGITS.map((words, value) => [value, words] as const));
const neverFirst = phraseList("tư, lăm, nhăm");
/** Without diacritics these are more often tầm, sau (after) and bay (fly) than the tens of "tám hai". */
const DOUBTFUL_TENS = /^(?:tam|sau|bay|nam)$/;

export const SCALES: [number, string][] = [
  [1e3, "nghìn, ngàn, nghàn, k"],
  [1e4, "vạn"],
  [1e6, "triệu, tr, trẹo, củ"],
  [1e9, "tỷ, tỉ"],
];

const is = (token: Token | undefined, ...words: string[]): boolean =>
  !!token && words.some((word) => canBe(token, word));
export const isHalf = (token: Token | undefined): boolean => is(token, "rưỡi", "rưởi");
export const digitAt = (tokens: Token[], at: number): number | undefined => digitWords.at(tokens, at)?.values[0];

function leadingDigit(tokens: Token[], at: number): number | undefined {
  return /^\d$/.test(tokens[at]?.word ?? "") ? Number(tokens[at]!.word) : digitAt(tokens, at);
}

function readTens(tokens: Token[], at: number): Group | undefined {
  const withUnits = (tens: number, next: number): Group => {
    const units = digitAt(tokens, next);
    return units ? { value: tens + units, next: next + 1 } : { value: tens, next };
  };
  if (is(tokens[at], "mười", "chục")) return withUnits(10, at + 1);
  const digit = leadingDigit(tokens, at);
  if (!digit) return undefined;
  if (is(tokens[at + 1], "mươi", "chục")) return withUnits(digit * 10, at + 2);
  if (tokens[at]!.kind === "digits") return undefined;
  // "hai mốt" is 21, but "hai năm" is two years.
  const joins =
    digit > 1 && digitAt(tokens, at + 1) && !is(tokens[at + 1], "năm") && !is(tokens[at + 2], "trăm", "mươi");
  if (joins && !DOUBTFUL_TENS.test(tokens[at]!.word)) return withUnits(digit * 10, at + 1);
  return { value: digit, next: at + 1, lone: true };
}

/** A number under a thousand. A last digit with no unit is worth the next place down: "một trăm hai" is 120. */
export function readGroup(tokens: Token[], at: number, first: boolean): Group | undefined {
  if (first && (neverFirst.at(tokens, at) || tokens[at]?.word === "mốt")) return undefined;
  const hundreds = is(tokens[at + 1], "trăm") ? leadingDigit(tokens, at) : undefined;
  const base = (hundreds ?? 0) * 100;
  const next = hundreds === undefined ? at : at + 2;
  const afterGap = (hundreds !== undefined || !first) && is(tokens[next], "linh", "lẻ") && digitAt(tokens, next + 1);
  if (afterGap) return { value: base + afterGap, next: next + 2 };
  if (hundreds === undefined) {
    const zero = digitAt(tokens, at) === 0 && (tokens.length === 1 || is(tokens[at + 1], "phẩy"));
    return zero ? { value: 0, next: at + 1 } : readTens(tokens, at);
  }
  if (isHalf(tokens[next])) return { value: base + 50, next: next + 1 };
  const tens = readTens(tokens, next);
  return { value: base + (tens ? tens.value * (tens.lone ? 10 : 1) : 0), next: tens?.next ?? next };
}
