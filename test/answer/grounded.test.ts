import { expect, test } from "vitest";
import { groundedClaims } from "@/core/answer/grounded";

const PASSAGES = [
  "The bridge cost 1,850 billion dong and opened in May.",
  "Engineer Mai Tran led the work on the bridge.",
];

test.each([
  ["The bridge cost 1,850 billion dong.", false],
  ["Cây cầu tốn 1.850 tỷ đồng.", false],
  ["The work was led by Mai Tran [2].", false],
  ["The bridge cost 2,000 billion dong.", true],
  ["The work on the bridge was led by Peter Holm.", true],
  ["The bridge cost 1,850 billion dong [2].", true],
  ["Cats sleep all day.", true],
])("%s", (sentence, unsupported) => {
  expect(Boolean(groundedClaims(sentence, PASSAGES)[0].unsupported)).toBe(unsupported);
});
