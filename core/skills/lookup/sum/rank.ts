import { lazy } from "@/core/text/lazy";
import type { Puzzle } from "./puzzle";
import { Scorer } from "./scorer";
import { agreesWithGuess, readingsOf, weigh, type Weighed } from "./search";
import { STEP, WEIGHTS } from "./weights.generated";

/** How many ways the search keeps for each set of figures. With few figures it can afford more. */
const WIDTH = { many: 8, few: 24 };
const FEW_FIGURES = 4;
/** A reading this likely is run unasked. Less will do when the hand-written rule came to the same. */
const SURE = { alone: 0.85, agreed: 0.6 };
/** When it is this likely that the request is no sum, it is left to the other skills: less readily when the source has a rate for what it counts. */
const NO_SUM = { usual: 0.4, rated: 0.8 };
/** Chosen on held-out examples. A source's spare figures spread the chances thin, so they are sharpened there. */
const TEMPERATURE = { own: 1, cited: 0.65 };

const shipped = lazy(() => Float32Array.from(atob(WEIGHTS), (byte) => ((byte.charCodeAt(0) << 24) >> 24) * STEP));

/** The ways of working a request out, the likeliest first. None when it is probably no sum. */
export function rank(puzzle: Puzzle, weights = shipped()): { readings: Weighed[]; isSure: boolean } {
  const cited = puzzle.quantities.find(({ origin }) => origin === "source");
  const width = WIDTH[puzzle.quantities.length <= FEW_FIGURES ? "few" : "many"];
  const weighed = weigh(readingsOf(puzzle, new Scorer(weights), { width }), TEMPERATURE[cited ? "cited" : "own"]);
  const doubt = NO_SUM[cited?.signs.includes("per counted true") ? "rated" : "usual"];
  const isNoSum = weighed.some(({ reading, chance }) => !reading.node && chance >= doubt);
  const readings = isNoSum ? [] : weighed.filter(({ reading }) => reading.node);
  const [best] = readings;
  const isAgreed = best && !cited && agreesWithGuess(best.reading.node!, puzzle);
  return { readings, isSure: best !== undefined && best.chance >= SURE[isAgreed ? "agreed" : "alone"] };
}
