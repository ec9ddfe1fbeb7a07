// npm run train [-- --validate]: fits the scorer to scripts/examples and writes its weights. The result depends only
// on the examples and the rules. --validate holds out a fifth of the lines, prints the misses, and writes nothing.
import { writeFileSync } from "node:fs";
import { detectLanguage } from "@/core/text/detect-language";
import { gatherEvidence } from "@/core/understand/evidence";
import { featuresOf, hashOf } from "@/core/understand/features";
import { COLUMNS, OUTCOMES, probabilities } from "@/core/understand/outcomes";
import { readExamples, seeded } from "./train-examples";

const EPOCHS = 10;
const RATE = 0.12;
/** Hiding features at random makes each kind of evidence stand without the others, as it must on new wording. */
const HIDDEN = { word: 0.45, other: 0.25, rules: 0.3 };
const KEPT_FEATURES = 11_000;
const STEP = 1 / 40;

const validates = process.argv.includes("--validate");
const rows = new Map<string, number>();
const cases = readExamples().map((example) => {
  const outcome = OUTCOMES.findIndex(({ task, scope }) => task === example.task && scope === example.scope);
  if (outcome < 0) throw new Error(`No such outcome: ${example.task} ${example.scope}`);
  const evidence = gatherEvidence(example.text, detectLanguage(example.text) ?? "en", example.around);
  const features = featuresOf(evidence).map((name) => rows.get(name) ?? rows.set(name, rows.size).size - 1);
  return { ...example, outcome, features, held: validates && example.source % 5 === 0 };
});
const names = [...rows.keys()];
const isRule = names.map((name) => name.startsWith("rule:"));
const hidden = names.map((name) => (/^[wbdg]:/.test(name) ? HIDDEN.word : name === "bias" ? 0 : HIDDEN.other));
const training = cases.filter(({ held }) => !held);

function predict(weights: Float32Array, features: number[]): number[] {
  const sums = new Float64Array(COLUMNS);
  for (const row of features)
    for (let column = 0; column < COLUMNS; column++) sums[column]! += weights[row * COLUMNS + column]!;
  return probabilities(sums);
}

/** Softmax regression by AdaGrad. The weights come back scaled for use with no feature hidden. */
function fit(allowed: (row: number) => boolean, seed: number): Float32Array {
  const random = seeded(seed);
  const weights = new Float32Array(names.length * COLUMNS);
  const seen = new Float32Array(names.length).fill(1);
  for (let step = 0; step < EPOCHS * training.length; step++) {
    const { features, outcome } = training[Math.floor(random() * training.length)]!;
    const hidesRules = random() < HIDDEN.rules;
    const shown = features.filter((row) => allowed(row) && !(hidesRules && isRule[row]) && random() >= hidden[row]!);
    const gradient = new Float64Array(COLUMNS);
    for (const [i, chance] of predict(weights, shown).entries()) {
      for (const column of OUTCOMES[i]!.columns) gradient[column]! += chance - Number(i === outcome);
    }
    const size = gradient.reduce((sum, each) => sum + each * each, 0);
    if (size < 1e-6) continue;
    for (const row of shown) {
      const rate = RATE / Math.sqrt((seen[row]! += size / 4));
      for (let column = 0; column < COLUMNS; column++) weights[row * COLUMNS + column]! -= rate * gradient[column]!;
    }
  }
  return weights.map((weight, i) => weight * (1 - hidden[Math.floor(i / COLUMNS)]!));
}

const rowOf = (weights: Float32Array, row: number): Float32Array =>
  weights.subarray(row * COLUMNS, (row + 1) * COLUMNS);
const draft = fit(() => true, 2);
const strengths = names.map((name, row) => Math.hypot(...rowOf(draft, row)) * (name.startsWith("w:") ? 2 : 1));
const kept = new Set([...names.keys()].sort((a, b) => strengths[b]! - strengths[a]!).slice(0, KEPT_FEATURES));
// The mean of several fits moves less than one fit does when an example is added.
const fits = [2, 3, 4, 5].map((seed) => fit((row) => kept.has(row), seed));
const weights = draft.map((_, i) => fits.reduce((sum, each) => sum + each[i]!, 0) / fits.length);

if (validates) {
  const held = cases.filter((each) => each.held);
  const missed = held.filter(({ features, outcome }) => {
    const chances = predict(weights, features);
    return chances.indexOf(Math.max(...chances)) !== outcome;
  });
  for (const { text, task, scope } of new Map(missed.map((miss) => [miss.source, miss])).values())
    console.log(task, scope, text);
  console.log(`${held.length - missed.length} of ${held.length} held-out examples right`);
} else {
  const sorted = [...kept].map((row) => ({ row, hash: hashOf(names[row]!) })).sort((a, b) => a.hash - b.hash);
  const steps = sorted.flatMap(({ row }) =>
    [...rowOf(weights, row)].map((weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP)))),
  );
  const base64 = ({ buffer }: Uint32Array | Int8Array): string => Buffer.from(buffer).toString("base64");
  writeFileSync(
    `${import.meta.dirname}/../core/understand/weights.generated.ts`,
    `// Written by \`npm run train\`.
export const STEP = ${STEP};
export const HASHES: string = "${base64(Uint32Array.from(sorted, ({ hash }) => hash))}";
export const WEIGHTS: string = "${base64(Int8Array.from(steps))}";
`,
  );
  console.log(`${cases.at(-1)!.source} lines, ${cases.length} examples, ${kept.size} of ${names.length} features kept`);
}
