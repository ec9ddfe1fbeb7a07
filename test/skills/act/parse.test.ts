import { expect, test } from "vitest";
import { parseRequest } from "@/core/skills/act/parse";

test.each([
  ["chon mau den size L, them vao gio, chua mua nha", "vi", ["set", "click"], true],
  ["dien form: ten Lan, sdt 0901 234 567, dung gui", "vi", ["set"], true],
  ["ghi chú là giao buổi sáng và gọi trước", "vi", ["set"], false],
  ["untick the newsletter and save", "en", ["check", "click"], false],
  ['reply "see you, then pay" and post it', "en", ["click"], false],
  ["search this site for lamps, wait 2 seconds, then go back", "en", ["type", "enter", "wait", "back"], false],
  ["pick the blue one, pay later", "en", ["set"], true],
])("%s", (text, language, kinds, heldBack) => {
  const plan = parseRequest(text, language);
  expect([plan.steps.map(({ kind }) => kind), plan.heldBack]).toEqual([kinds, heldBack]);
});
