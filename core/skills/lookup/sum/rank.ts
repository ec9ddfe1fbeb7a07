import { lazy } from "@/core/text/lazy";
import type { Puzzle } from "./puzzle";
import { Scorer } from "./scorer";
import { readingsOf, weigh, type Weighed } from "./search";
import { STEP, WEIGHTS } from "./weights.generated";

export const WIDTH = 8;
/** A reading this likely is run unasked. */
export const SURE = 0.85;
/** When it is this likely that the request is no sum, it is left to the other skills. */
export const NO_SUM = 0.4;

/** Chosen on held-out examples. A source's spare figures spread the chances thin, so they are sharpened there. */
export const temperatureFor = ({ quantities }: Puzzle): number =>
  quantities.some(({ origin }) => origin === "source") ? 0.65 : 1;

const weights = lazy(() => Float32Array.from(atob(WEIGHTS), (byte) => ((byte.charCodeAt(0) << 24) >> 24) * STEP));

/** The ways of working a request out, the likeliest first. None when it is probably no sum. */
export function rank(puzzle: Puzzle): Weighed[] {
  const weighed = weigh(readingsOf(puzzle, new Scorer(weights()), { width: WIDTH }), temperatureFor(puzzle));
  const isNoSum = weighed.some(({ reading, chance }) => !reading.node && chance >= NO_SUM);
  return isNoSum ? [] : weighed.filter(({ reading }) => reading.node);
}
