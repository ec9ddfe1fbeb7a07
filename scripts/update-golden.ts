// npm run golden: rewrites the `task_spec` of each line of the golden file. A line may be added with only its
// `input_core`. Read the diff before committing it: each changed line is a changed behaviour.
import { readFileSync, writeFileSync } from "node:fs";
import { UnifiedInputCore } from "@/core/input/schema";
import { understand } from "@/core/understand/understand";

const FILE = `${import.meta.dirname}/../test/golden/test_cases.jsonl`;

const before = readFileSync(FILE, "utf8").trim().split("\n");
const after: string[] = [];
for (const line of before) {
  const { input_core, task_spec } = await understand(UnifiedInputCore.parse(JSON.parse(line).input_core));
  after.push(JSON.stringify({ input_core, task_spec }));
}
writeFileSync(FILE, `${after.join("\n")}\n`);
console.log(`${after.filter((line, i) => line !== before[i]).length} of ${after.length} cases changed`);
