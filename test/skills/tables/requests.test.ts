import { describe, expect, test } from "vitest";
import { conversation } from "./harness";
import { FILES, REQUESTS } from "./samples";

const line = (cells) => cells.map((cell) => (typeof cell === "number" ? +cell.toFixed(2) : cell)).join(" ");

describe.each(Object.entries(REQUESTS))("%s", (names, requests) => {
  test.each(requests)("%s", async (text, expected) => {
    const { ask } = await conversation(Object.fromEntries(names.split(" ").map((name) => [name, FILES[name]])));
    const { rows, values, question, status, kind } = await ask(text);
    const got =
      status !== "done"
        ? (question?.text ?? status ?? kind)
        : expected.startsWith("=")
          ? `=${line(values)}`
          : rows.map(line).join("; ");
    expect(got).toBe(expected);
  });
});
