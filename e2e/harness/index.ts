import { test as base } from "@playwright/test";
import { FinAI } from "./finai";

export { expect } from "@playwright/test";
export { until } from "./until";

/** `finai` is shared by the tests of a worker, and reset before each. */
export const test = base.extend({
  running: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const finai = await FinAI.launch(project.name);
      await use(finai);
      await finai.close();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  finai: async ({ running }, use) => {
    await running.reset();
    await use(running);
  },
});
