import * as fc from "fast-check";
import { expect, test } from "vitest";
import { detectGap, signatureOf } from "@/core/skills/tables/gap";
import { completeIntent, emptyDraft, UserIntent } from "@/core/skills/tables/intent";
import { planFor } from "@/core/skills/tables/plan";
import { chooseTool } from "@/core/skills/tables/tools";
import { Store } from "@/core/store/store";
import { TABLE_SETTINGS, tools } from "@/core/store/table-tools";
import { tableFromRows } from "@/core/table/build";
import { runPlan } from "@/core/table/run";
import { toBlock } from "@/core/table/table";
import { planOfTool, readToolFile, writeToolFile } from "@/core/table/tool-file";

const { defaults } = TABLE_SETTINGS;
const table = tableFromRows("t", [
  ["city", "shop", "units", "price"],
  ...Array.from({ length: 40 }, (_, at) => [`c${at % 4}`, `s${at % 3}`, at % 7, (at * 37) % 50]),
]);
const schema = table.columns.map(({ name, type }) => ({ name, type }));
const intentOf = (draft, query = "") =>
  UserIntent.parse(completeIntent({ ...emptyDraft(), ...draft }, query, ["t"], schema));
const toolOf = (intent) => ({ ...signatureOf(intent), id: "tool", name: "A tool", uses: 1, usedAt: 0 });
const sumBy = (key, column, fn = "sum") => ({
  group_by: [{ column: key, as: key }],
  metrics: [{ fn, column, as: "x" }],
});

test("a tool is reused for other columns, and scored by the weights", () => {
  const tool = toolOf(intentOf(sumBy("city", "units"), "units by city"));
  const intent = intentOf(sumBy("shop", "price"), "price by shop");
  expect(detectGap(intent, [tool], defaults)).toEqual({
    intent,
    needs_new_tool: false,
    existing_tool_id: "tool",
    overlap_score: 0.92,
    recommendation: "reuse_existing",
  });
  expect(detectGap(intent, [tool], { ...defaults, threshold: 0.95 }).needs_new_tool).toBe(true);
  expect(detectGap({ ...intent, output_format: "chart" }, [tool], defaults).overlap_score).toBe(0.72);
  expect(detectGap(intent, [], defaults)).toMatchObject({
    existing_tool_id: null,
    overlap_score: 0,
    recommendation: "create_new",
  });
});

test("no threshold makes a tool that sums answer for a mean", () => {
  const tool = toolOf(intentOf(sumBy("city", "units")));
  expect(
    detectGap(intentOf(sumBy("city", "units", "mean")), [tool], { ...defaults, threshold: 0 }).needs_new_tool,
  ).toBe(true);
});

test("a reused tool gives exactly what a fresh plan would", async () => {
  const [text, number] = [fc.constantFrom("city", "shop"), fc.constantFrom("units", "price")];
  const filter = fc.oneof(
    fc.record({
      column: text,
      test: fc.constant("is"),
      values: fc.subarray(["c0", "c1", "s0", "s2", "city"]),
      not: fc.boolean(),
    }),
    fc.record({ column: number, test: fc.constantFrom(">", "<="), values: fc.tuple(fc.nat(40)) }),
  );
  const request = fc.tuple(
    text,
    number,
    fc.constantFrom("sum", "mean", "max"),
    fc.array(filter, { maxLength: 1 }),
    fc.option(fc.nat(4), { nil: undefined, freq: 2 }),
  );
  const store = new Store(crypto.randomUUID());
  let reuses = 0;
  await fc.assert(
    fc.asyncProperty(
      request,
      fc.double({ min: 0, max: 0.9, noNaN: true }),
      async ([key, column, fn, filters, limit], threshold) => {
        const intent = intentOf({
          ...sumBy(key, column, fn),
          filters,
          limit,
          sort_by: { column: "x", descending: true },
        });
        const { gap, tool, plan } = await chooseTool(intent, store, { ...defaults, threshold });
        await tools(store).put(tool);
        reuses += Number(!gap.needs_new_tool);
        expect(plan).toEqual(planFor(intent));
        expect(toBlock(runPlan(plan, [table]))).toEqual(toBlock(runPlan(planFor(intent), [table])));
      },
    ),
    { seed: 7, numRuns: 250 },
  );
  expect(reuses).toBeGreaterThan(150);
});

test("tools survive export and import, and a file with a broken one is refused", () => {
  const tool = toolOf(intentOf(sumBy("city", "units")));
  const [back] = readToolFile(writeToolFile([tool]));
  expect(planOfTool(back, { city: "shop" })).toEqual(planFor(intentOf(sumBy("shop", "units"))));
  expect(readToolFile(writeToolFile([tool, { ...tool, steps: [{ op: "run code" }] }]))).toBeUndefined();
  expect(readToolFile("{")).toBeUndefined();
});
