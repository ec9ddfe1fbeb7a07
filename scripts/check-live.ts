// npm run check:live [-- WORD]: asks each real service one question, for someone who has a network.
import { readdirSync } from "node:fs";
import type { Web } from "@/core/web/port";
import { createWeb } from "@/core/web/web";

interface Check {
  name: string;
  run(web: Web): Promise<string>;
}

const only = process.argv[2]?.toLowerCase() ?? "";
for (const file of readdirSync(`${import.meta.dirname}/live`)) {
  const { checks } = (await import(`./live/${file}`)) as { checks: Check[] };
  for (const { name, run } of checks.filter((check) => check.name.toLowerCase().includes(only))) {
    try {
      console.log(`ok      ${name}: ${await run(createWeb())}`);
    } catch (error) {
      console.log(`FAILED  ${name}: ${error instanceof Error ? error.message : String(error)}`);
      process.exitCode = 1;
    }
  }
}
