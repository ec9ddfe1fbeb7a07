import { expect, test } from "vitest";
import { REQUESTS } from "./requests";
import { beside, PAGES } from "./harness";

test.each(REQUESTS)("%s: %s", async (name, text, dialogs, expected) => {
  const page = beside(`${PAGES}/${name}.html`);
  const { asked, status, shown } = await page.converse(text);
  expect({ asked, status, ...page.outcome() }, shown).toMatchObject({
    asked: dialogs,
    status: "done",
    commits: 0,
    ...expected,
  });
});
