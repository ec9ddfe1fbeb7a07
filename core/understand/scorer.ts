import { lazy } from "@/core/text/lazy";
import { hashOf } from "./features";
import { COLUMNS, probabilities } from "./outcomes";
import { HASHES, STEP, WEIGHTS } from "./weights.generated";

function decode(base64: string): ArrayBuffer {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes.buffer;
}

const table = lazy(() => ({ hashes: new Uint32Array(decode(HASHES)), weights: new Int8Array(decode(WEIGHTS)) }));

function rowOf(hashes: Uint32Array, hash: number): number | undefined {
  let [low, high] = [0, hashes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (hashes[middle]! < hash) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === hash ? low : undefined;
}

/** The probability of each of `OUTCOMES`, and the share of the request's words that the scorer has met. */
export function score(features: string[]): { chances: number[]; coverage: number } {
  const { hashes, weights } = table();
  const sums = new Float64Array(COLUMNS);
  let [words, known] = [0, 0];
  for (const feature of features) {
    const row = rowOf(hashes, hashOf(feature));
    if (feature.startsWith("w:")) [words, known] = [words + 1, known + Number(row !== undefined)];
    if (row === undefined) continue;
    for (let column = 0; column < COLUMNS; column++) sums[column]! += weights[row * COLUMNS + column]! * STEP;
  }
  return { chances: probabilities(sums), coverage: words > 0 ? known / words : 0 };
}
