import { stemmer } from "stemmer";
import { fold } from "@/core/text/fold";

const PLURALS = new Map(
  Object.entries({
    mice: "mouse",
    children: "child",
    women: "woman",
    shelves: "shelf",
    knives: "knife",
    scarves: "scarf",
  }),
);

/** Words as they are compared: no diacritics, no English endings, and digits apart from letters. */
export function keyOfText(text: string): string {
  const parts = fold(text).match(/\p{L}+|\d+/gu) ?? [];
  return parts.map((word) => (word.length > 3 ? stemmer(PLURALS.get(word) ?? word) : word)).join(" ");
}

export const keyOfHeader = (name: string): string => keyOfText(name.replace(/(?<=\p{L}\p{Ll})(?=\p{Lu})/gu, " "));

const marks = (word: string): string => [...word.normalize("NFD").replace(/\P{M}/gu, "")].sort().join("");

/** False when a typed word has diacritics and its twin in the table has others: "tính" is not "Tỉnh". */
export function marksAgree(typed: string, written: string): boolean {
  const twins = written.toLowerCase().split(/[^\p{L}\p{M}]+/u);
  return typed
    .toLowerCase()
    .split(/[^\p{L}\p{M}]+/u)
    .every((word) => {
      const same = marks(word) ? twins.filter((twin) => fold(twin) === fold(word)) : [];
      return (
        same.length === 0 ||
        same.some((twin) => marks(twin) === marks(word) || (!marks(twin) && written === written.normalize("NFD")))
      );
    });
}

/** One slip of the finger apart, or a word and its derivative: "german" and "germani". */
export function isNear(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  if (shorter < 5 || /\d/.test(a + b)) return false;
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  if (start >= 5 && start >= shorter - 1 && Math.abs(a.length - b.length) <= 3) return true;
  const [x, y] = [a.slice(start), b.slice(start)];
  const swapped = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return start > 0 && (swapped || x.slice(1) === y || x === y.slice(1) || (shorter > 5 && x.slice(1) === y.slice(1)));
}
