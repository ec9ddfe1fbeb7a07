import { lazy } from "@/core/text/lazy";
import { NOT_GOODS, WISHES } from "../vocabulary/aspects";
import * as words from "../vocabulary/traits";
import { listOf, Phrases } from "./phrases";
import type { Title } from "./title";

export interface Trait {
  name: string;
  alwaysStated: boolean;
  signs: Phrases<string>;
  rivals: Trait[];
}

function readTraits(): Phrases<Trait> {
  const asked = new Phrases<Trait>();
  for (const block of words.TRAITS.trim().split("\n\n")) {
    const rivals: Trait[] = [];
    for (const row of block.split("\n")) {
      const [names = [], signs = []] = row.replace("!", "").split(";").map(listOf);
      const trait = { name: row, alwaysStated: row.startsWith("!"), signs: Phrases.of([...names, ...signs]), rivals };
      rivals.push(trait);
      for (const name of names) asked.add(name, trait);
    }
  }
  return asked;
}

/** Vietnamese sellers use the English ones too, but "hot" advertises only in Vietnamese: a hot tub is no tub. */
function readFillers(): Phrases<string> {
  const fillers = Phrases.of(words.FILLERS.en);
  for (const phrase of listOf(words.FILLERS.vi)) fillers.add(phrase, phrase, "vi");
  return fillers;
}

/** The word lists of vocabulary/traits.ts, ready to match. */
export const signs = lazy(() => ({
  traits: readTraits(),
  /** A maker's name to the words that stand for it. */
  brands: new Map(
    listOf(words.BRANDS).map((row) => {
      const names = row.split(/\s+/);
      return [names[0]?.replace(/(?<=...)s$/, ""), names] as const;
    }),
  ),
  toy: Phrases.of(words.TOY_SIGNS),
  living: Phrases.of(words.LIVING_SIGNS),
  used: Phrases.of(words.USED_SIGNS),
  notUsed: Phrases.of(words.NOT_USED),
  part: Phrases.of(words.PART_SIGNS),
  fillers: readFillers(),
  purpose: Phrases.of(words.PURPOSE_WORDS),
  extra: Phrases.of(words.EXTRA_WORDS),
  least: Phrases.of(words.LEAST_WORDS),
  most: Phrases.of(words.MOST_WORDS),
  wishes: Phrases.of(WISHES),
  notGoods: Phrases.of(NOT_GOODS),
}));

export interface Measure {
  dimension: string;
  size: number;
  from: number;
  to: number;
}

/** Phones and laptops state memory and storage in the same unit; from here up it is storage. */
const LEAST_STORAGE_GB = 60;

export function findMeasures({ text, words: list }: Title): Measure[] {
  return list.flatMap(({ number, glued }, at) => {
    if (number === undefined) return [];
    // "20/24 inch" states two sizes.
    const shared = list[at + 1]?.number !== undefined && text[(list[at + 1]?.start ?? 0) - 1] === "/";
    const next = list[at + (shared && list[at + 1]?.clause === list[at]?.clause ? 2 : 1)];
    const key = next?.key === "g" && Number.isInteger(Math.log2(number)) && number > 4 ? "gb" : (next?.key ?? "");
    const unit = words.UNITS[key];
    if (!unit || (glued && key.length === 1) || (shared && (glued || (key !== "inch" && key !== "gb")))) return [];
    const size = number * unit[1];
    const dimension = unit[0] === "bytes" && size < LEAST_STORAGE_GB ? "memory" : unit[0];
    return { dimension, size, from: at, to: at + (shared ? 1 : 2) };
  });
}
