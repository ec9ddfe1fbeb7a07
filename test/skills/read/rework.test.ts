import { afterEach, expect, test, vi } from "vitest";
import { longPage } from "../../../e2e/sites/reading/pages";
import { converse } from "./harness";

function useTranslator(state) {
  vi.stubGlobal("Translator", {
    availability: async () => state,
    async create({ sourceLanguage, targetLanguage }) {
      if (state !== "available") throw new DOMException("Needs a click", "NotAllowedError");
      return { translate: async (text) => `${sourceLanguage}>${targetLanguage} ${text}`, destroy() {} };
    },
  });
}
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["Translate the selection into Vietnamese", "Good morning", "en>vi Good morning"],
  ["Dịch đoạn đã chọn sang tiếng Anh", "Chào buổi sáng", "vi>en Chào buổi sáng"],
  ["dich sang tieng nhat: see you soon", "", "en>ja see you soon"],
])("the browser's translator goes before the model: %s", async (request, selection, wanted) => {
  useTranslator("available");
  const { ask, prompts } = converse("/tram", { selection, reply: () => "from the model" });
  expect([(await ask(request)).text, prompts]).toEqual([wanted, []]);
});

test("a summary is put in the user's language, and still cites the original", async () => {
  useTranslator("available");
  const { text, citations } = await converse("/tram").ask("tóm tắt trang này trong 1 câu");
  expect(text).toBe(`en>vi ${citations[0].quote}`);
});

test.each([
  ["unavailable", "no translator"],
  ["downloadable", "not downloaded"],
])("with a translator that is %s, a model is offered or used", async (state, cause) => {
  useTranslator(state);
  const request = "translate this page into Vietnamese";
  expect((await converse("/tram").ask(request)).blocks).toEqual([
    { kind: "model_offer", text: expect.stringContaining(cause) },
  ]);
  expect((await converse("/tram", { reply: () => "Tàu điện đã trở lại." }).ask(request)).text).toBe(
    "Tàu điện đã trở lại.",
  );
});

test("a long page is translated a part at a time, with nothing lost between them", async () => {
  const { ask, revise, prompts } = converse({ html: longPage(500) }, { reply: () => "Bản dịch." });
  const { blocks } = await ask("dịch trang này");
  await revise(blocks.at(-1).buttons[0].command.revision);
  const markers = prompts.flatMap(({ user }) => user.match(/(?<=marker )\d+/g) ?? []);
  expect(markers.map(Number)).toEqual(Array.from({ length: 500 }, (_, at) => at + 1));
});

test("rewriting takes a model, which gets the selection and the order", async () => {
  const selection = "me and him goes there tomorow";
  expect((await converse("/tram", { selection }).ask("fix the grammar")).blocks[0].kind).toBe("model_offer");
  const { ask, prompts } = converse("/tram", { selection, reply: () => "He and I go there tomorrow." });
  expect((await ask("rewrite this more formally")).text).toBe("He and I go there tomorrow.");
  expect(prompts[0].user).toMatch(/me and him[^]*more formally/);
});
