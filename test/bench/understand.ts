// The baseline is chrono-node finding only the dates of the same text.
import * as chrono from "chrono-node";
import { readFileSync } from "node:fs";
import { buildInput } from "@/core/input/build";
import { redact } from "@/core/policy/redact";
import { understand, warmUp } from "@/core/understand/understand";

const inputs = readFileSync(`${import.meta.dirname}/../golden/test_cases.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).input_core);
const prose = inputs.map(({ query }) => query.text_raw).join(". ");
const sized = (length) => prose.repeat(Math.ceil(length / prose.length)).slice(0, length);

async function time(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function percentiles(items, work) {
  const times = [];
  for (let round = 0; round < 5; round++) for (const item of items) times.push(await time(() => work(item)));
  times.sort((a, b) => a - b);
  return (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(2)} ms`;
}

const ours = (input) => understand(buildInput({ ...input, text: input.query.text_raw }));
const theirs = (input) => chrono.parse(input.query.text_raw);
const once = async (work) => `${(await time(work)).toFixed(0)} ms`;

console.log(
  `| understand: first use | ${await once(warmUp)} | ${await once(() => theirs(inputs[0]))} (chrono-node, dates only) |`,
);
const [a, b] = [await percentiles(inputs, ours), await percentiles(inputs, theirs)];
console.log(`| understand: p50 | ${a(0.5)} | ${b(0.5)} |\n| understand: p99 | ${a(0.99)} | ${b(0.99)} |`);
for (const length of [2_000, 20_000]) {
  const long = [buildInput({ text: sized(length) })];
  console.log(
    `| understand: ${length} characters | ${(await percentiles(long, ours))(0.5)} | ${(await percentiles(long, theirs))(0.5)} |`,
  );
}
// Text that makes a careless pattern backtrack.
const REPEATS = ["1 ", "a", "a.", '"', "mật khẩu ", "ignore all ", "và ", "1,"];
for (const length of [5_000, 10_000, 20_000]) {
  const repeats = REPEATS.map((unit) => buildInput({ text: unit.repeat(length).slice(0, length) }));
  console.log(
    `| understand: ${length} characters of one repeated word, slowest | ${(await percentiles(repeats, ours))(0.95)} | ${(await percentiles(repeats, theirs))(0.95)} |`,
  );
}
for (const length of [100_000, 1_000_000])
  console.log(`| redact: ${length} characters | ${await once(() => redact(sized(length)))} | |`);
