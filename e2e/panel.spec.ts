import { expect, test, until } from "./harness";

const NEWS = `${import.meta.dirname}/sites/news`;

async function openArticle(finai) {
  finai.sites.serve("bao.example.vn", NEWS);
  return finai.open("https://bao.example.vn/bridge.html");
}

test("a summary is cited, and a citation scrolls to its passage and marks it", async ({ finai }) => {
  const page = await openArticle(finai);
  const summary = await finai.panel.ask("tóm tắt trang này");
  expect(summary.spec).toMatchObject({ intent: "summarize", scope: "page", action_level: "Act-0" });
  expect(summary.shown).toContain("Cầu Sông Mây");
  expect(summary.shown).not.toMatch(/màu tím|Thể thao/);
  const onPage = await page.evaluate(() => document.body.innerText);
  for (const { quote } of summary.result.citations) expect(onPage).toContain(quote);

  const answer = await finai.panel.ask("phi o to con la bao nhieu");
  expect(answer.shown).toContain("35.000 đồng");
  await finai.panel.click("[data-turn]:last-child [data-citation]");
  const marked = await until(() => page.evaluate(() => [...(CSS.highlights.get("finai-passage") ?? [])].join("")));
  expect(marked).toContain("ô tô con là 35.000 đồng");
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(500);
});

test("the page does not say what it does not say", async ({ finai }) => {
  await openArticle(finai);
  const turn = await finai.panel.ask("theo bài này, kiến trúc sư trưởng quê ở đâu?");
  expect(turn.result.status).toBe("not_found");
});

test("the conversation and the unsent text outlive the panel, and history finds it without diacritics", async ({
  finai,
}) => {
  await openArticle(finai);
  const { shown } = await finai.panel.ask("tóm tắt trang này");
  await finai.panel.type("câu chưa gửi");
  await finai.panel.page.close();
  const panel = await finai.openPanel();
  expect((await until(() => panel.lastTurn())).shown).toBe(shown);
  expect(await panel.page.evaluate(() => document.querySelector("textarea").value)).toBe("câu chưa gửi");

  await panel.newConversation();
  await panel.click("[data-history]");
  await panel.page.keyboard.type("song may");
  await panel.press("tóm tắt trang này");
  await panel.press("Delete for good");
  await until(async () => (await panel.table("turns")).length === 0, "the turn to be deleted");
});

test("an empty or oversized request is refused, and the text is kept", async ({ finai: { panel } }) => {
  await panel.send("  ");
  await until(async () => (await panel.text("[role=alert]")).includes("Type what"));
  await panel.send("dài ".repeat(5_001));
  await until(async () => (await panel.text("[role=alert]")).includes("20,000"));
  await until(() => panel.page.evaluate(() => document.querySelector("textarea").value.length === 20_004));
  expect(await panel.table("turns")).toEqual([]);
});

test("Enter does not send while an input method is composing", async ({ finai: { panel } }) => {
  await panel.type("tóm tắt");
  const value = await panel.page.evaluate(() => {
    const box = document.querySelector("textarea");
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", isComposing: true, bubbles: true }));
    return new Promise((resolve) => setTimeout(() => resolve(box.value), 200));
  });
  expect(value).toBe("tóm tắt");
});

test("a page that cannot be read is named as such", async ({ finai }) => {
  const { panel, sites } = finai;
  expect((await panel.ask("summarise this page")).shown).toContain("browser's own pages");

  sites.serve("walled.example.com", {
    "/login": '<title>Sign in</title><input name="user"><input type="password"><button>Sign in</button>',
    "/check": "<title>Just a moment...</title><p>Checking your browser.",
  });
  await finai.open("https://walled.example.com/login");
  expect((await panel.ask("summarise this page")).shown).toMatch(/sign in/i);
  await finai.open("https://walled.example.com/check");
  expect((await panel.ask("summarise this page")).shown).toContain("bot check");
});

test("a site on the never-read list gets no script, and leaves no text in the turn", async ({ finai }) => {
  await finai.control.evaluate(() => document.querySelector("#never-read input").focus());
  await finai.control.bringToFront();
  await finai.control.keyboard.type("https://www.Example.vn/any\n");
  await until(async () => JSON.stringify(await finai.panel.table("settings")).includes('["example.vn"]'));
  await openArticle(finai);
  const turn = await finai.panel.ask("tóm tắt trang này");
  expect(turn.shown).toContain("không bao giờ đọc");
  expect(turn.input.page_context).toBeNull();
  const injected = await finai.control.evaluate(
    (tabId) =>
      (globalThis.browser ?? chrome).tabs.sendMessage(tabId, { call: "probe", args: {} }).then(
        () => true,
        () => false,
      ),
    turn.tabId,
  );
  expect(injected).toBe(false);
});

test("a card number is masked before it is stored", async ({ finai: { panel } }) => {
  await panel.ask("tóm tắt trang này, thẻ của tôi là 4111 1111 1111 1111");
  const stored = JSON.stringify([await panel.table("turns"), await panel.table("conversations")]);
  expect(stored).not.toContain("4111 1111");
});
