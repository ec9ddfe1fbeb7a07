import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { QUOutputV1 } from "@/core/understand/output";
import { understand } from "@/core/understand/understand";

const cases = readFileSync(`${import.meta.dirname}/test_cases.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("golden $input_core.input_id", async ({ input_core, task_spec }) => {
  const output = QUOutputV1.parse(await understand(input_core));
  expect(output.task_spec, input_core.query.text_raw).toEqual(task_spec);
});
