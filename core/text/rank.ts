import type { Term } from "./terms";

const SATURATION = 1.0;
const LENGTH_PENALTY = 0.45;
/** Two words in a row: most Vietnamese words are two syllables. */
const PAIR_WEIGHT = 0.4;
const STOP_WEIGHT = 0.15;

export interface Ranking {
  /** BM25 of each text, in the order given. */
  scores: number[];
  /** For each text, the share of the question's content words that it holds, weighted by rarity. */
  coverage: number[];
  /** The weight of each of those words. */
  rarity: Map<string, number>;
}

/** Scores texts against one question in a single pass: an index would cost more to build than it saves. */
export function rank(question: Term[], texts: Term[][]): Ranking {
  const weights = new Map<string, number>();
  question.forEach((term, at) => {
    weights.set(term.key, term.stop ? STOP_WEIGHT : 1);
    const next = question[at + 1];
    if (next && !(term.stop && next.stop)) weights.set(`${term.key} ${next.key}`, PAIR_WEIGHT);
  });

  const holders = new Map<string, number>();
  const counts = texts.map((terms) => {
    const count = new Map<string, number>();
    terms.forEach(({ key }, at) => {
      if (!weights.has(key)) return;
      for (const found of [key, `${key} ${terms[at + 1]?.key}`]) {
        if (weights.has(found)) count.set(found, (count.get(found) ?? 0) + 1);
      }
    });
    for (const key of count.keys()) holders.set(key, (holders.get(key) ?? 0) + 1);
    return count;
  });

  const rarity = (key: string): number => {
    const held = holders.get(key) ?? 0;
    return Math.log(1 + (texts.length - held + 0.5) / (held + 0.5));
  };
  const meanLength = texts.reduce((sum, terms) => sum + terms.length, 0) / texts.length || 1;
  const content = [...weights].filter(([, weight]) => weight === 1).map(([key]) => key);
  const whole = content.reduce((sum, key) => sum + rarity(key), 0) || 1;

  return {
    rarity: new Map(content.map((key) => [key, rarity(key)])),
    scores: counts.map((count, at) => {
      const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * (texts[at]?.length ?? 0)) / meanLength);
      let score = 0;
      for (const [key, times] of count)
        score += ((weights.get(key) ?? 0) * rarity(key) * times * 2) / (times + damping);
      return score;
    }),
    coverage: counts.map((count) => content.reduce((sum, key) => sum + (count.has(key) ? rarity(key) : 0), 0) / whole),
  };
}
