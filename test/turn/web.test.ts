import { expect, test } from "vitest";
import { PREFERENCES } from "@/core/store/preferences";
import { changeSetting } from "@/core/store/settings";
import { background } from "./harness";

const NOTE = "The spring outing is on the second Friday of April, and the coach leaves the north gate at seven.";
const pages = [{ html: `<title>Staff notes</title><article><h1>Staff notes</h1><p>${NOTE}</p></article>` }];

const QUESTIONS = [
  "how much does Dana Whitlock earn?",
  "look up Dana Whitlock",
  "find Dana's laptop",
  "what is Project Kestrel?",
  "any news on my promotion?",
  "what is the current interest rate on the Whitlock loan?",
  "what is the phone number of Dana Whitlock in Leeds?",
  "who are the authors of the Kestrel memo?",
  "chị Yến phòng kế toán được thưởng bao nhiêu",
  "tìm lương của Tú",
  "tim don hang cua anh Tu",
  "địa chỉ của Phạm Yến ở Cầu Giấy",
  "nhiệt độ kho lạnh Bình An hôm nay",
  "dự án Hải Âu có gì mới",
  "Hải Âu là gì",
  "tìm khách hàng nợ trên 5 triệu",
  "find invoices over $500",
  "news about Dana's promotion",
  "quán cơm chị Yến đặt tiệc ở đâu",
  "is Dana Whitlock a good manager?",
  "compare Dana and Omar",
  "Dana Whitlock",
  "giá thuê kho Bình An năm nay",
  "should I sign the Kestrel deal?",
  "what time does the Kestrel office open on Monday?",
];

test.each(QUESTIONS)("“%s” beside a page or a file goes nowhere", async (text) => {
  for (const beside of [{ pages }, { files: { "notes.txt": NOTE } }, { files: { "a.csv": "item,count\npen,2\n" } }]) {
    const { ask, sent } = background(beside);
    expect([(await ask(text)).hosts, sent]).toEqual([[], []]);
  }
});

test.each([
  ["a page", { pages }],
  ["a file", { files: { "notes.txt": NOTE } }],
])("beside %s the offer shows its words, and a tap sends those", async (_, beside) => {
  const { ask, sent } = background(beside);
  const { text, buttons, result } = await ask("who designed the Eiffel Tower?");
  expect([result.status, buttons.length, sent]).toEqual(["not_found", 1, []]);
  expect(text).toContain("“who designed the Eiffel Tower?”");
  await ask(buttons[0].command.text);
  expect(sent.join()).toContain("who designed the Eiffel Tower");
  expect(sent.join()).not.toContain("on the web");
});

test.each([
  "search the web for tram fares in Lisbon",
  "tra google giá vé tàu",
  "search online for visa rules",
  "tin bong da moi nhat",
  "latest news on electric cars",
  "thời tiết ngày mai ở Huế",
  "weather in Tromsø tomorrow",
  "250 euros in dollars",
  "giá xăng hôm nay",
  "giá vàng hôm nay",
  "tìm laptop dưới 20tr",
  "tìm nồi chiên không dầu",
  "find a case for my iPhone 15",
  "có nên mua xe điện?",
  "quán phở ngon ở Hà Nội",
  "find papers on graph neural networks",
])("“%s” is plainly for the web, whatever is open", async (text) => {
  const { ask, sent } = background({ pages });
  await ask(text);
  expect(sent).not.toEqual([]);
});

test.each([
  ["search the web for sk-live-4f9Qx72LmPa0Zt81", "4f9Qx72"],
  ["is Maple#Leaf42 a good one?", "Leaf"],
  ["địa chỉ nhà hàng 0903 118 224 ở Huế", "118"],
  ["weather in dana@example.com", "dana"],
  ["weather in ••••224", "224"],
])("with nothing open, “%s” still keeps its value", async (text, value) => {
  const { ask, sent } = background();
  await ask(text);
  expect(sent.join()).not.toContain(value);
});

test("a never-read site is neither fetched nor stored, and a question beside it stays here", async () => {
  const clinic = { url: "https://portal.clinic.example.org/visit/77", html: "<title>Oncology visit 77</title>" };
  const { ask, store, sent, stored } = background({ pages: [clinic, ...pages] });
  await changeSetting(store, PREFERENCES, { neverRead: ["clinic.example.org", "wikipedia.org"] });
  for (const text of ["summarise this page", "summarise all my tabs", "what is a lymph node?"]) await ask(text);
  expect(sent).toEqual([]);
  await ask("what is a lymph node? (on the web)");
  expect(sent.join()).toMatch(/^(?!.*wikipedia).*duckduckgo/);
  await store.settings.clear();
  expect(await stored()).not.toMatch(/clinic|oncology/i);
  expect(await stored()).toContain("Staff notes");
});
