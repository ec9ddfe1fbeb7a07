import { foldedWords } from "@/core/text/fold";

const UNITS = [
  "s sec secs second seconds giay",
  "min mins minute minutes phut",
  "h hr hrs hour hours gio tieng",
  "day days ngay",
  "month months thang",
  "yr yrs year years nam",
  "g gram grams gam",
  "kg kilo kilos kilogram kilograms ky can",
  "lb lbs pound pounds",
  "ton tons tonne tonnes tan",
  "cm",
  "m meter meters metre metres met",
  "km kilometer kilometers kilometre kilometres",
  "mi mile miles",
  "ha hectare hectares",
  "l liter liters litre litres lit",
  "pt pts point points diem",
].map((names) => names.split(" "));

/** The first unit that a word or a header names, as a number that equals that of its other names; else -1. */
export function unitIn(text: string): number {
  const words = foldedWords(text.replaceAll("_", " "));
  return UNITS.findIndex((names) => words.some((word) => names.includes(word)));
}
