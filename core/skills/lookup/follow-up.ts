import { z } from "zod";
import { formatNumber } from "@/core/i18n/format";
import { findPlaces } from "@/core/text/places";
import type { Span } from "@/core/text/tokens";
import { readProblem } from "./calculator/problem";
import { correctionsOf, slotOf } from "./sum/corrected";
import { figuresWithWords, quantitiesOf } from "./sum/quantities";
import { findPeriod } from "./period";
import type { Asked } from "./asked";

/** What a finished lookup leaves for the next turn. */
export const Memory = z.object({
  tool: z.string(),
  text: z.string(),
  /** A sum's result, which the next request may go on from. */
  value: z.number().optional(),
});
export type Memory = z.infer<typeof Memory>;

const ASKS_AGAIN = "what/how about, and, in, on, for, at, then, thế còn, còn, thì sao, sao, thì, ở, tại, vào";
const GOES_ON = "plus, minus, add, times, divided, divide, split, +, *, ×, /, cộng, trừ, nhân, chia, thêm, giảm, bớt";

/** The last sum's words with a figure changed: "à nhầm, 6 tháng". */
function withCorrection(asked: Asked, text: string): Asked | undefined {
  const last = asked.reworded(text);
  const problem = readProblem(last);
  const slots = quantitiesOf(problem, "request").map((quantity, at) => ({
    ...slotOf(quantity),
    figure: figuresWithWords(problem)[at]!,
  }));
  const [values, rival] = correctionsOf(asked, text, slots);
  if (!values || rival) return undefined;
  const edited = slots.reduceRight((words, slot) => {
    const { from, to, percent, unit, currency } = slot.figure;
    const value = values.get(slot);
    if (value === undefined) return words;
    const digits = formatNumber(percent ? value * 100 : value, last.language, 6);
    const tail = percent ? "%" : unit ? ` ${last.tokens[to - 1]!.word}` : currency ? ` ${currency}` : "";
    return words.slice(0, last.tokens[from]!.start) + digits + tail + words.slice(last.tokens[to - 1]!.end);
  }, text);
  return asked.reworded(edited);
}

/** "còn ngày mai?" and "what about Hanoi?" ask the last question about another day or place; "chia 3" goes on with a sum. */
export function continued(asked: Asked, { text, value }: Memory): Asked | undefined {
  if (value !== undefined) {
    const again = withCorrection(asked, text);
    if (again) return again;
    const step = asked.pieces([], "and, then, now, rồi, giờ")[0] ?? "";
    const written = asked.language === "vi" ? String(value).replace(".", ",") : String(value);
    return asked.reworded(step).opens(GOES_ON) ? asked.reworded(`${written} ${step}`) : undefined;
  }
  const parts = (of: Asked): (Span | undefined)[] => [findPeriod(of), findPlaces(of.text, of.language).at(-1)];
  const changes = parts(asked);
  if (!changes.some(Boolean) || asked.rest(ASKS_AGAIN, "", changes)) return undefined;
  return changes.reduce((last: Asked, change, at) => {
    if (!change) return last;
    const words = asked.text.slice(change.start, change.end);
    const { start, end } = parts(last)[at] ?? { start: last.text.length, end: last.text.length };
    return last.reworded(`${last.text.slice(0, start)} ${words} ${last.text.slice(end)}`.trim());
  }, asked.reworded(text));
}
