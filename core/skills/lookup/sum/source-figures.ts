import { foldedWords } from "@/core/text/fold";
import type { Asked } from "../asked";
import { readProblem } from "../calculator/problem";
import { pairsOf, quantitiesOf, stemmed, stemOf, type Quantity } from "./quantities";

const LINES_READ = 8;
const LONGEST_LINE = 500;
export const CELL = " · ";
const PRICE_WORDS = ["gia", "pric"];

const bucket = (share: number): string =>
  share === 0 ? "none" : share < 0.2 ? "little" : share < 0.45 ? "some" : "much";

/** A text's words and word pairs. Pairs matter in Vietnamese, where one syllable says little. */
function termsOf(words: string[]): Set<string> {
  return new Set([...words, ...pairsOf(words)]);
}

/** How much of a request a text says, from 0 to 1. A term counts for less the more lines have it. */
function matcher(asked: Asked, lines: Set<string>[]): (terms: Set<string>) => number {
  const words = asked.tokens.flatMap((token) =>
    token.kind === "mark" ? [] : token.kind === "digits" ? token.key : stemOf(token),
  );
  const weighed = [...termsOf(words)].flatMap((term) => {
    const count = lines.filter((line) => line.has(term)).length;
    return count === 0 || /^[\d.,]+$/.test(term) ? [] : { term, weight: 1 / Math.sqrt(count) };
  });
  // A request that shares one stray word with the source has not been matched by it.
  const whole = Math.max(
    2.5,
    weighed.reduce((sum, { weight }) => sum + weight, 0),
  );
  return (terms) => weighed.reduce((sum, { term, weight }) => sum + (terms.has(term) ? weight : 0), 0) / whole;
}

const wordsIn = (text: string): Set<string> => termsOf(foldedWords(text).map(stemmed));

/** `isNamed`: the request says some of the words around it. */
interface Fitted {
  quantity: Quantity;
  fit: number;
  isNamed: boolean;
}

/** The figures of a page or document that some words may mean, the best fit first, and each value once. */
export function figuresFor(asked: Asked, own: Quantity[], lines: string[]): Fitted[] {
  const terms = lines.map((line) => wordsIn(/\d/.test(line) ? line.slice(0, LONGEST_LINE) : ""));
  const match = matcher(asked, terms);
  const closest = terms
    .map((words, line) => ({
      line,
      share: words.size > 0 ? match(words) + (PRICE_WORDS.some((word) => words.has(word)) ? 0.02 : 0) : -1,
    }))
    .filter(({ share }) => share >= 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, LINES_READ);
  const counted = own.flatMap(({ kind, after }) => (kind === "money" || kind === "percent" ? [] : after.slice(0, 1)));

  const found = closest.flatMap(({ line, share }) => {
    const text = lines[line]!.slice(0, LONGEST_LINE);
    const name = text.includes(CELL) ? match(wordsIn(text.split(CELL)[0]!)) : 0;
    return quantitiesOf(readProblem(asked.reworded(text)), "source").map((quantity) => {
      const near = match(termsOf([...quantity.before.toReversed(), "", ...quantity.after]));
      const isPerCounted =
        quantity.after.slice(0, 4).some((word) => counted.includes(word)) ||
        own.some(({ unit }) => unit && unit.dimension === quantity.rateOf?.dimension);
      const isPrice = PRICE_WORDS.some((word) => quantity.before.includes(word));
      const isUsable = quantity.kind === "money" || quantity.kind === "percent" || quantity.signs.includes("decimal");
      const repeats = own.some(({ value }) => value === quantity.value);
      const fit =
        share +
        near +
        name +
        0.15 * Number(isPerCounted) +
        0.04 * Number(isPrice) +
        0.35 * Number(isUsable) -
        Number(repeats);
      const signs = [
        ...quantity.signs,
        `line ${bucket(share)}`,
        `near ${bucket(near)}`,
        `name ${bucket(name)}`,
        `per counted ${isPerCounted}`,
      ];
      return { fit, isNamed: near + name > 0, quantity: { ...quantity, line, signs } };
    });
  });
  return found
    .sort((a, b) => b.fit - a.fit)
    .filter(({ quantity }, at) => found.findIndex((other) => other.quantity.value === quantity.value) === at);
}

/** The figures that a sum most likely draws on, each with how it stands among the others. */
export function sourceQuantities(asked: Asked, own: Quantity[], lines: string[], most: number): Quantity[] {
  const ranked = figuresFor(asked, own, lines);
  return ranked.slice(0, most).map(({ fit, quantity }, rank) => {
    const rivals = ranked.filter((other) => other.quantity !== quantity && other.quantity.kind === quantity.kind);
    const lead = fit - (rivals[0]?.fit ?? 0);
    const standing = `${lead > 0.03 ? "ahead" : lead < -0.03 ? "behind" : "level"} ${bucket(Math.abs(lead))}`;
    return { ...quantity, signs: [...quantity.signs, `rank ${rank}`, standing] };
  });
}
