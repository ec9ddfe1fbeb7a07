import { expect, test } from "vitest";
import { fold } from "@/core/text/fold";
import { TASKS } from "@/core/understand/labels";
import { readExamples } from "../../scripts/train-examples";
import { specOf } from "./described-input";

function pageOf({ page, forms, products, tables }) {
  return page ? { kind: forms ? "form" : products ? "product" : tables ? "table" : "article" } : null;
}

test("dropping diacritics never turns a read into a commit", async () => {
  const reads = readExamples().filter(
    ({ text, task }) => TASKS[task].action_level === "Act-0" && fold(text) !== text.toLowerCase(),
  );
  expect(reads.length).toBeGreaterThan(4000);
  const commits = [];
  for (const { text, around } of reads) {
    const parts = { page: pageOf(around), files: around.files ? ["data.csv"] : [] };
    const commit = async (typed) => (await specOf(typed, parts)).action_level === "Act-2";
    if ((await commit(fold(text))) && !(await commit(text))) commits.push(fold(text));
  }
  expect(commits).toEqual([]);
}, 60_000);

test.each([
  ["ban cho Tuan 300k", "Act-2"],
  ["ban lam duoc gi", "Act-0"],
  ["dang anh nay len facebook", "Act-2"],
  ["dang phan van giua iphone va samsung", "Act-0"],
  ["tau hoa roi ga luc may gio", "Act-0"],
  ["don hom truoc sao lau the", "Act-0"],
])("a bare syllable is read by the words after it: %s", async (text, level) =>
  expect((await specOf(text)).action_level).toBe(level),
);
