import { expect, test } from "vitest";
import { modelQueue } from "@/core/model/queue";

test("one runs, eight wait, the next is refused, and one that gives up frees its place", async () => {
  const inTurn = modelQueue();
  const { promise: blocked, resolve: unblock } = Promise.withResolvers();
  const ran = [];
  const stops = Array.from({ length: 11 }, () => new AbortController());
  const add = (at) => inTurn(async () => (ran.push(at), await blocked, at), stops[at].signal);
  const replies = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(add);
  await expect(add(9)).rejects.toThrow("too much waiting");

  for (const at of [0, 3]) {
    stops[at].abort(new Error("gave up"));
    await expect(replies[at]).rejects.toThrow("gave up");
  }
  const last = add(10);
  expect(ran).toEqual([0]);
  unblock();
  expect(await last).toBe(10);
  expect(ran).toEqual([0, 1, 2, 4, 5, 6, 7, 8, 10]);
});
