import { detectLanguage } from "./detect-language";
import type { Language } from "./language";
import { readNumber } from "./numbers";
import { endingAt, phraseList, phrases, phraseTable } from "./phrases";
import { canBe, spanOf, tokenize, type Span, type Token } from "./tokens";
import { isHalf } from "./vi/numbers";

export interface FoundTime extends Span {
  /** HH:MM, on a 24-hour clock. */
  time: string;
}

const PARTS = {
  am: "am, a . m, sáng, in the morning",
  pm: "pm, p . m, chiều, tối, in the afternoon/evening, tonight",
  noon: "trưa",
  night: "đêm, khuya, at night",
};
const parts = phraseTable(PARTS);
const partsBefore = phraseTable({
  pm: "chiều, tối nay/mai, chiều nay/mai/mốt, tonight, evening, afternoon",
  am: "sáng, morning",
});
const hourWords = phraseList("h, g, giờ, o ' clock, o'cl, oclock");
const durations = phraseList("trong, mất, sau, khoảng, mỗi, pin, for, every");
const fixed = phraseTable({ "12:00": "noon, midday, giữa trưa", "00:00": "midnight, nửa đêm" });
const fractions = phrases<number>(() => [
  [30, "half past"],
  [15, "quarter past"],
  [-15, "quarter to"],
]);
const pad = (value: number): string => String(value).padStart(2, "0");

function readTime(
  tokens: Token[],
  from: number,
  text: string,
  language: Language,
): { time: string; to: number } | undefined {
  const named = fixed.at(tokens, from);
  if (named) return { time: named.values[0]!, to: named.to };
  const spoken = fractions.at(tokens, from);
  const number = readNumber(tokens, spoken?.to ?? from, text, language);
  if (!number || number.value > 24) return undefined;
  // "7 rưỡi" may come back as 7.5, or as 7 with "rưỡi" after it.
  const hasHalf = isHalf(tokens[number.next]) || isHalf(tokens[number.next - 1]);
  if (!Number.isInteger(number.value) && !hasHalf) return undefined;
  let [hour, minute] = [Math.floor(number.value), hasHalf ? 30 : 0];
  let to = number.next + Number(isHalf(tokens[number.next]));
  const hasColon = tokens[to]?.word === ":" && /^\d\d$/.test(tokens[to + 1]?.word ?? "");
  const hourWord = hourWords.at(tokens, to);
  if (hasColon) [minute, to] = [Number(tokens[to + 1]!.word), to + 2];
  else if (hourWord) {
    const isGrams = tokens[to]!.word === "g" && !tokens[to + 1]?.glued && !parts.at(tokens, to + 1);
    to = hourWord.to;
    const short = !!tokens[to] && canBe(tokens[to]!, "kém");
    const minutes = readNumber(tokens, to + Number(short), text, language);
    if (isGrams) return undefined;
    if (isHalf(tokens[to])) [minute, to] = [30, to + 1];
    else if (minutes && Number.isInteger(minutes.value) && minutes.value < 60 && tokens[minutes.next]?.word !== "/") {
      [hour, minute, to] = short ? [hour - 1, 60 - minutes.value, minutes.next] : [hour, minutes.value, minutes.next];
      if (/^(?:p|phut)$/.test(tokens[to]?.key ?? "")) to++;
    }
  }
  const after = parts.at(tokens, to);
  const isBare = !hasColon && !hourWord;
  const cued = !!spoken || tokens[from - 1]?.word === "at" || (hasHalf && (!!after || tokens[from - 1]?.key === "luc"));
  if (minute > 59 || hour < 0 || (isBare && !cued && !/^[ap]/.test(after ? tokens[to]!.word : ""))) return undefined;
  if (!after && (endingAt(durations, tokens, from) || tokens[to]?.key === "nua")) return undefined;
  const part = (after ?? partsBefore.scan(tokens.slice(Math.max(0, from - 5), from)).at(-1))?.values[0];
  const isLate =
    part === "pm" || (part === "noon" && hour < 4) || (part === "night" && hour > 5) || (isBare && !part && hour < 7);
  if (hour === 12 && (part === "am" || part === "night")) hour = 0;
  else if (isLate && hour < 12) hour += 12;
  const minutes = (hour * 60 + minute + (spoken?.values[0] ?? 0) + 1440) % 1440;
  return { time: `${pad(Math.floor(minutes / 60))}:${pad(minutes % 60)}`, to: after?.to ?? to };
}

/** Every time of day: "3h chiều", "8 giờ kém 15", "19:30", "7pm". A length of time ("trong 2 giờ") is not one. */
export function findTimes(text: string, language: Language = detectLanguage(text) ?? "vi"): FoundTime[] {
  const tokens = tokenize(text, language);
  const found: FoundTime[] = [];
  for (let at = 0; at < tokens.length;) {
    const read = readTime(tokens, at, text, language);
    if (read) found.push({ time: read.time, ...spanOf(tokens, at, read.to) });
    at = read?.to ?? at + 1;
  }
  return found;
}
