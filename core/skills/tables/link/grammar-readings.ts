import type { Mark } from "@/core/language/clauses";
import type { GrammarWord } from "@/core/language/grammar-words";
import type { Utterance } from "@/core/language/utterance";
import { isSyllable } from "@/core/text/vi/syllable";
import { RANK, type Meaning, type Reading } from "./reading";

const MEANINGS: Partial<Record<GrammarWord, Meaning>> = {
  not: { cues: ["not"] },
  notAfter: { cues: ["not"] },
  correction: { cues: ["correction"] },
  again: { cues: ["again"] },
  courtesy: { filler: true },
};

/** Without its diacritics one syllable may be any of several: "dung" is đừng, dùng or Dũng. */
function isSure({ tokens }: Utterance, { from, to, values }: Mark): boolean {
  const { exact, word } = tokens[from]!;
  return to > from + 1 || exact || !isSyllable(word) || (from === 0 && values.includes("correction"));
}

/** The utterance's marks. Only a negation may take words that name a whole cell or a column of the table. */
export function grammarReadings(said: Utterance, own: Reading[]): Reading[] {
  return said.marks.flatMap((mark) => {
    const { from, to } = mark;
    const meaning = mark.values.map((kind) => MEANINGS[kind]).find(Boolean);
    if (!meaning || !isSure(said, mark)) return [];
    if (meaning.cues?.includes("not")) return { from, to, rank: RANK.cue + 0.1, ...meaning };
    const isInTable = own.some((other) => other.from < to && from < other.to && other.rank < RANK.phrase);
    return isInTable ? [] : { from, to, rank: RANK.weakFiller + 0.1, ...meaning };
  });
}
