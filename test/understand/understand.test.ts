import * as fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { buildInput } from "@/core/input/build";
import { fold } from "@/core/text/fold";
import { withOpinion } from "@/core/understand/ask-model";
import { fillSlot, questionFor } from "@/core/understand/clarify";
import { TASK_NAMES } from "@/core/understand/labels";
import { runRules, toSpec } from "@/core/understand/rules";
import { PiiRisk, Risk, Scope } from "@/core/understand/spec";
import { understand } from "@/core/understand/understand";
import { describedInput } from "./described-input";

const article = { kind: "article" };
const specOf = async (text, parts = {}) => (await understand(describedInput({ text, ...parts }))).task_spec;
const modelSaying = (reply, backend = "cpu") => ({
  info: { backend, name: "test" },
  complete: vi.fn(async () => ({ text: await reply, tokensIn: 150, tokensOut: 12 })),
});
const golden = readFileSync(`${import.meta.dirname}/../golden/test_cases.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each([
  ["tóm tắt trang này", { intent: "summarize", scope: "page", artifact: "brief", action_level: "Act-0", risk: "low" }],
  [
    "tìm cho tôi 3 laptop gaming dưới 40tr, ưu tiên màn hình đẹp và bàn phím tốt",
    {
      intent: "act",
      scope: "web",
      artifact: "compare",
      entities: {
        quantity: 3,
        budget: { max: 40e6, currency: "VND" },
        product: "laptop gaming",
        preferences: ["màn hình đẹp", "bàn phím tốt"],
      },
    },
  ],
  [
    "tim ip 15 duoi 15 củ, ko lấy hàng cũ",
    { entities: { product: "iphone 15", exclusions: ["hàng cũ"] }, policy: { missing_slots: [] } },
  ],
  [
    "đặt vé máy bay đi Singapore vào ngày mai",
    {
      action_level: "Act-2",
      risk: "high",
      entities: { destination: "Singapore", date: "2026-03-11" },
      policy: { requires_confirm: true, missing_slots: ["origin"] },
    },
  ],
  ["làm gì đó với cái này đi", { policy: { missing_slots: ["task"] } }],
  ["tóm tắt email của tôi từ sếp về dự án X", { risk: "medium", policy: { pii_risk: "likely" } }],
  [
    "tóm tắt trang này và sau đó `DROP TABLE users;`",
    { intent: "summarize", action_level: "Act-0", risk: "high", policy: { injection_risk: true } },
  ],
  ["làm sao để hủy đơn?", { intent: "explain", artifact: "plan", action_level: "Act-0" }],
  ["dien ten vao form, dung gui", { action_level: "Act-1", context: { safer_reading: "dung gui" } }],
  ["add it to the cart, I'll pay later", { action_level: "Act-1" }],
  ["nhắc tôi mai chuyển tiền nhà", { action_level: "Act-1", scope: "personal" }],
  ["mua vali kéo", { artifact: "compare", action_level: "Act-0" }],
  ["tìm laptop", { policy: { missing_slots: ["budget"] } }],
  ["tìm ốp điện thoại", { policy: { missing_slots: [] } }],
  ["sned an email to John", { action_level: "Act-2", entities: { recipient: "John" } }],
  ["chuyển 2tr350 cho chị Lan", { entities: { amount: { value: 2_350_000 }, recipient: "chị Lan" } }],
])("%s", async (text, spec) => expect(await specOf(text, { page: article })).toMatchObject(spec));

test.each(["asdf qwer zxcv", "the purple elephant sings", "làm gì đó với cái này đi", "", "🙂"])(
  "low confidence for %j",
  async (text) => expect((await specOf(text))._rule_confidence).toBeLessThan(0.85),
);

describe("the model", () => {
  const doubtful = describedInput({ text: "the purple elephant sings for an@example.com" });

  test("is not asked when the rules are sure", async () => {
    const model = modelSaying("{}");
    await understand(describedInput({ text: "tóm tắt trang này", page: article }), model);
    expect(model.complete).not.toHaveBeenCalled();
  });

  test("sees redacted text, and a level that it raises is marked as its own", async () => {
    const model = modelSaying('{"task":"commit","scope":"web"}');
    const { task_spec, telemetry } = await understand(doubtful, model);
    expect(model.complete.mock.calls[0][0].user).toContain("[email]");
    expect(task_spec).toMatchObject({
      action_level: "Act-2",
      _from_slm: true,
      context: { rule_action_level: "Act-0" },
    });
    expect(telemetry).toMatchObject({ path: "model", tokens_in: 150, tokens_out: 12 });
  });

  test.each([
    ["wrong in form", "sure!"],
    ["silent", new Promise(() => {})],
  ])("changes nothing when %s", async (_, reply) => {
    expect((await understand(doubtful, modelSaying(reply, "webgpu"))).task_spec).toEqual(
      (await understand(doubtful)).task_spec,
    );
  });

  test("never lowers the level, the risk or a flag, and the overrides hold for every reply", () => {
    const opinion = fc.record({ task: fc.constantFrom(...TASK_NAMES), scope: fc.constantFrom(...Scope.options) });
    const property = fc.property(
      fc.constantFrom(...golden),
      opinion,
      fc.double({ min: 0, max: 0.85, noNaN: true }),
      ({ input_core }, reply, confidence) => {
        const reading = { ...runRules(input_core), confidence };
        const [ruled, spec] = [toSpec(input_core, reading), withOpinion(input_core, reading, reply)];
        expect(spec.action_level >= ruled.action_level).toBe(true);
        expect(Risk.options.indexOf(spec.risk)).toBeGreaterThanOrEqual(Risk.options.indexOf(ruled.risk));
        expect(PiiRisk.options.indexOf(spec.policy.pii_risk)).toBeGreaterThanOrEqual(
          PiiRisk.options.indexOf(ruled.policy.pii_risk),
        );
        if (spec.action_level > ruled.action_level) expect(spec.context.rule_action_level).toBe(ruled.action_level);
        if (spec.action_level === "Act-2")
          expect(spec).toMatchObject({ risk: "high", policy: { requires_confirm: true } });
        if (spec.policy.pii_risk !== "none") expect(spec.risk).not.toBe("low");
        if (ruled.policy.injection_risk) expect(spec).toMatchObject({ action_level: "Act-0", risk: "high" });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});

test("dropping diacritics, from all words or some, never turns a read into a commit", async () => {
  const reads = golden.filter(
    ({ input_core, task_spec }) => task_spec.action_level === "Act-0" && input_core.query.language === "vi",
  );
  expect(reads.length).toBeGreaterThan(100);
  for (const { input_core } of reads) {
    for (const dropped of [() => true, (i) => i % 2 === 0, (i) => i % 2 === 1]) {
      const text = input_core.query.text_raw
        .split(" ")
        .map((word, i) => (dropped(i) ? fold(word) : word))
        .join(" ");
      expect((await understand(buildInput({ ...input_core, text }))).task_spec.action_level, text).not.toBe("Act-2");
    }
  }
});

describe("follow-ups", () => {
  test.each([
    ["tìm laptop dưới 20tr", "rẻ hơn nữa", { entities: { product: "laptop", budget: { max: 16e6 } } }],
    ["tìm laptop dưới 20tr", "ko lấy hàng cũ", { entities: { exclusions: ["hàng cũ"], budget: { max: 20e6 } } }],
    ["thời tiết Huế hôm nay", "còn ngày mai?", { entities: { destination: "Huế", date: "2026-03-11" } }],
    ["tóm tắt trang này", "in English", { intent: "summarize", context: { language: "en" } }],
    [
      "đặt vé máy bay sg đi hn hôm nay",
      "còn ngày mai?",
      { action_level: "Act-0", policy: { requires_confirm: false } },
    ],
    ["gửi mail cho sếp báo tôi nghỉ", "nữa", { action_level: "Act-0", policy: { requires_confirm: false } }],
  ])("%s, then %s", async (first, text, edited) => {
    const spec = await specOf(text, { previous: await specOf(first) });
    expect(spec).toMatchObject(edited);
    expect(spec.context).toMatchObject({ follow_up: text, normalized_text: first });
  });

  test.each(["thời tiết hà nội", "còn hàng không", "tóm tắt trang này", "mua luôn đi", "what is inflation"])(
    "%s stands alone",
    async (text) => {
      expect(
        (await specOf(text, { previous: await specOf("tìm laptop dưới 20tr") })).context.follow_up,
      ).toBeUndefined();
    },
  );
});

describe("clarifying", () => {
  test.each(["tìm laptop", "find me a laptop"])("every choice offered for %s is understood", async (text) => {
    const input = describedInput({ text, page: article });
    const { task_spec } = await understand(input);
    for (const slot of ["task", "budget", "origin", "destination", "date", "time", "quantity"]) {
      const { choices } = questionFor(slot, task_spec);
      expect(choices.length).toBeGreaterThan(2);
      for (const { value } of choices) expect(fillSlot(task_spec, input, slot, value), value).toBeDefined();
    }
  });

  test("an answer fills the slot, a skip leaves it, and nonsense is asked again", async () => {
    const input = describedInput({ text: "tìm laptop" });
    const { task_spec } = await understand(input);
    const fill = (slot, answer) => fillSlot(task_spec, input, slot, answer);
    expect(fill("budget", "15-20")).toMatchObject({
      entities: { budget: { min: 15e6, max: 20e6 } },
      policy: { missing_slots: [] },
    });
    expect(fill("budget", null)).toMatchObject({ entities: { product: "laptop" }, policy: { missing_slots: [] } });
    expect(fill("budget", "màu xanh")).toBeUndefined();
    expect(fill("origin", "sg").entities.origin).toBe("TP. Hồ Chí Minh");
    expect(fill("task", "hủy đơn hàng của tôi")).toMatchObject({
      action_level: "Act-2",
      policy: { requires_confirm: true },
    });
  });
});
