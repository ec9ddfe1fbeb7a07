// npm run -s eval -- KIND FILE [--model NAME]: reads {id, input} lines and prints {id, output, ms} lines.
// A kind is a file of ./kinds whose `start(options)` returns { run(input), prepare?(input), stop?() }. `prepare` is not
// timed, and what it returns goes to `run`; an output may carry its own `ms`.
import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { model: { type: "string" } } });
const [kind, file] = positionals;
if (!file || !existsSync(`${import.meta.dirname}/kinds/${kind}.ts`)) {
  console.error("usage: npm run -s eval -- understand|entity|article|product|viability|ask FILE [--model NAME]");
  process.exit(2);
}

const print = console.log;
console.log = console.error;
const runner = await (await import(`./kinds/${kind}.ts`)).start(options);

for (const line of readFileSync(file, "utf8")
  .split("\n")
  .filter((text) => text.trim())) {
  const { id, input } = JSON.parse(line);
  let output = null;
  let started = performance.now();
  try {
    const prepared = runner.prepare ? await runner.prepare(input) : input;
    started = performance.now();
    output = await runner.run(prepared);
  } catch (error) {
    console.error(`case ${id}:`, error);
  }
  const { ms = performance.now() - started, ...shown } = output ?? {};
  print(JSON.stringify({ id, output: output && shown, ms }));
}
await runner.stop?.();
