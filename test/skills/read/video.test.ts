import { expect, test } from "vitest";
import { CAPTIONS, SEGMENTS, watchPage } from "../../../e2e/sites/reading/pages";
import { converse } from "./harness";

const url = "https://www.youtube.com/watch?v=loaf";
const QUESTION = "how long does the dough rest in this video?";

test("captions are cited by time", async () => {
  const web = ({ searchParams }) => (searchParams.get("fmt") === "json3" ? JSON.stringify(CAPTIONS) : undefined);
  const { ask } = converse({ url, html: watchPage("loaf") }, { web });
  const { values, citations } = await ask(QUESTION);
  expect(values).toEqual(["45 minutes"]);
  expect(citations[0]).toMatchObject({ locator: "0:42", url: `${url}&t=42s` });
  expect((await ask("summarise this video")).citations.map(({ locator }) => locator)).toEqual([
    "0:00",
    "0:42",
    "1:02:05",
  ]);
});

test.each(Object.keys(SEGMENTS))("when the captions come back empty, the %s panel is read", async (markup) => {
  const { citations } = await converse({ url, html: watchPage("loaf", SEGMENTS[markup]) }, { web: () => "" }).ask(
    QUESTION,
  );
  expect(citations[0]).toMatchObject({
    locator: "0:42",
    quote: "Let the dough rest for 45 minutes under a damp towel.",
  });
});

test("the captions of the video before are not taken for this one's", async () => {
  const { ask, fetched } = converse({ url, html: watchPage("earlier") }, { web: () => JSON.stringify(CAPTIONS) });
  expect((await ask("summarise this video")).text).toContain("No transcript could be read");
  expect(fetched).toEqual([]);
});
