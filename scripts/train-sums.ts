// npm run train:sums [-- --held-out]: fits the weights that rank the readings of a sum. With --held-out it fits on four
// fifths of the examples, scores the rest, and writes nothing.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { solve } from "@/core/skills/lookup/calculator/solve";
import { puzzleOf, type Puzzle } from "@/core/skills/lookup/sum/puzzle";
import { rank } from "@/core/skills/lookup/sum/rank";
import { Scorer, SLOTS } from "@/core/skills/lookup/sum/scorer";
import { partsOf, readingsOf, type Reading } from "@/core/skills/lookup/sum/search";
import { fold } from "@/core/text/fold";
import { askedOf, readSumExamples, type SumExample } from "./sum-examples";

const { values: options } = parseArgs({ options: { "held-out": { type: "boolean" }, misses: { type: "boolean" } } });
const EPOCHS = 4;
const RATE = 0.085;
/** Each step hides this share of the evidence from the update, so that no one word carries a reading. */
const DROPOUT = 0.3;
/** Plain sums are a small part of the examples, and most of what people ask. */
const BASIC_REPEATS = 6;
const WIDTH = 8;
const GUIDED = { width: 24, bonus: 10, kept: 12 };

let seed = 1;
const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-7 * Math.abs(b);

function isRight({ node }: Reading, { answer }: SumExample): boolean {
  if (!node || answer === undefined) return !node && answer === undefined;
  const value = node.kind === "percent" ? node.value * 100 : node.value;
  return isSame(value, answer);
}

interface Lesson {
  example: SumExample;
  puzzle: Puzzle;
  scorer: Scorer;
  /** Readings that come to the answer, which a narrow search may miss until it has learned. */
  known: Reading[];
}

const weights = new Float32Array(SLOTS);

function lessonOf(example: SumExample): Lesson | undefined {
  const puzzle = puzzleOf(example.asked, example.scene);
  if (!puzzle) return undefined;
  const scorer = new Scorer(weights);
  const favours = (value: number): number =>
    example.steps.some((step) => isSame(value, step) || isSame(value * 100, step)) ? GUIDED.bonus : 0;
  const found = example.answer === undefined ? [] : readingsOf(puzzle, scorer, { width: GUIDED.width, favours });
  const known = found.filter((reading) => isRight(reading, example)).sort((a, b) => b.score - a.score);
  return known.length > 0 || example.answer === undefined
    ? { example, puzzle, scorer, known: known.slice(0, GUIDED.kept) }
    : undefined;
}

const squares = new Float32Array(SLOTS).fill(0.3);

/** Moves the weights towards the readings that are right, and away from the rest, by their present chances. */
function learn({ example, puzzle, scorer, known }: Lesson): void {
  scorer.refresh();
  const found = readingsOf(puzzle, scorer, { width: WIDTH });
  const missed = found.some((reading) => isRight(reading, example)) ? [] : known;
  const all = [...found, ...missed].map((reading) => ({ parts: partsOf(reading), right: isRight(reading, example) }));
  const hidden = new Map<number, boolean>();
  const isHidden = (slot: number): boolean => hidden.get(slot) ?? hidden.set(slot, random() < DROPOUT).get(slot)!;
  const partScores = new Map(
    [...new Set(all.flatMap(({ parts }) => parts))].map((part) => [
      part,
      part.slots.reduce((sum, slot) => sum + (isHidden(slot) ? 0 : weights[slot]!), 0) / (1 - DROPOUT),
    ]),
  );
  const scores = all.map(({ parts }) => parts.reduce((sum, part) => sum + partScores.get(part)!, 0));
  const chances = (among: (at: number) => boolean): number[] => {
    const top = Math.max(...scores.filter((_, at) => among(at)));
    const raised = scores.map((score, at) => (among(at) ? Math.exp(score - top) : 0));
    const sum = raised.reduce((a, b) => a + b);
    return raised.map((value) => value / sum);
  };
  const [wanted, given] = [chances((at) => all[at]!.right), chances(() => true)];
  const gradient = new Map<number, number>();
  for (const [at, { parts }] of all.entries()) {
    const pull = wanted[at]! - given[at]!;
    if (Math.abs(pull) < 1e-3) continue;
    for (const { slots } of parts)
      for (const slot of slots) if (!isHidden(slot)) gradient.set(slot, (gradient.get(slot) ?? 0) + pull);
  }
  for (const [slot, pull] of gradient) {
    squares[slot]! += pull * pull;
    weights[slot]! += (RATE * pull) / Math.sqrt(squares[slot]!);
  }
}

function report(examples: SumExample[]): void {
  const outcomes = examples.map((example) => {
    const puzzle = puzzleOf(example.asked, example.scene);
    const { readings: sums = [], isSure: runs = false } = puzzle ? rank(puzzle, weights) : {};
    const passes = sums.length === 0;
    const right = !passes && isRight(sums[0]!.reading, example);
    if (options.misses && runs && !right)
      console.log(sums[0]!.chance.toFixed(2), sums[0]!.reading.node!.value, example.line.slice(-170));
    const kind =
      example.answer === undefined
        ? "no sum"
        : example.scene.lines
          ? "source"
          : example.scene.last
            ? "follow-up"
            : "plain";
    const guessed = puzzle?.guess && isSame(Math.abs(puzzle.guess.value), Math.abs(example.answer ?? NaN));
    return {
      guessed,
      kind,
      runs,
      right,
      passes,
      chance: sums[0]?.chance ?? 0,
      offered: !passes && !runs && sums.slice(0, 3).some(({ reading }) => isRight(reading, example)),
    };
  });
  const row = (own: typeof outcomes): Record<string, number> => {
    const share = (fits: (outcome: (typeof own)[number]) => boolean): number =>
      Number((own.filter(fits).length / own.length).toFixed(3));
    return {
      examples: own.length,
      first: share(({ right }) => right),
      right: share(({ runs, right }) => runs && right),
      wrong: share(({ runs, right }) => runs && !right),
      offered: share(({ offered }) => offered),
      rulesRight: share(({ guessed }) => guessed === true),
      rulesWrong: share(({ guessed }) => guessed === false),
      passed: share(({ passes }) => passes),
    };
  };
  console.table(
    Object.fromEntries([...Map.groupBy(outcomes, ({ kind }) => kind)].map(([kind, own]) => [kind, row(own)])),
  );
  const bands = Map.groupBy(
    outcomes.filter(({ passes }) => !passes),
    ({ chance }) => (Math.floor(chance * 10) / 10).toFixed(1),
  );
  console.log(
    [...bands]
      .sort()
      .map(([chance, own]) => `${chance}: ${row(own).first} of ${own.length}`)
      .join("; "),
  );
}

// A sum with a formula of its own never reaches the ranker.
const examples = readSumExamples().filter(({ asked, scene }) => scene.last ?? !solve(asked));
const heldOut = new Set(
  options["held-out"] ? [...new Set(examples.map(({ group }) => group))].filter(() => random() < 0.2) : [],
);
const taught = examples.filter(({ group }) => !heldOut.has(group));
// People drop diacritics, and the tokens are read differently then.
const bare = taught.flatMap((example) =>
  fold(example.asked.text) === example.asked.text.toLowerCase() || random() < 0.6
    ? []
    : { ...example, asked: askedOf(fold(example.asked.text)) },
);
const lessons = [...taught, ...bare].flatMap((example) => lessonOf(example) ?? []);
console.log(`${lessons.length} of ${taught.length + bare.length} examples have a reading to learn from.`);
// The mean of the weights along the way does better on new requests than where they end.
const mean = new Float32Array(SLOTS);
let snapshots = 0;
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  const shuffled = lessons
    .flatMap((lesson) => Array<Lesson>(lesson.example.isBasic ? BASIC_REPEATS : 1).fill(lesson))
    .map((lesson) => ({ lesson, place: random() }))
    .sort((a, b) => a.place - b.place);
  for (const [at, { lesson }] of shuffled.entries()) {
    learn(lesson);
    if (epoch === 0 || at % 400 > 0) continue;
    snapshots++;
    mean.forEach((weight, slot) => (mean[slot] = weight + (weights[slot]! - weight) / snapshots));
  }
}
weights.set(mean);

if (options["held-out"]) report(examples.filter(({ group }) => heldOut.has(group)));
else {
  const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const packed = Buffer.from(Int8Array.from(weights, (weight) => Math.round(weight / step)).buffer).toString("base64");
  writeFileSync(
    `${import.meta.dirname}/../core/skills/lookup/sum/weights.generated.ts`,
    `// Written by \`npm run train:sums\`.\nexport const STEP = ${step};\nexport const WEIGHTS = "${packed}";\n`,
  );
}
