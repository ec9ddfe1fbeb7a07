import { expect, test, until } from "./harness";

test("the browser's own side panel summarises the page beside it", async ({ finai }) => {
  finai.sites.serve("bao.example.vn", `${import.meta.dirname}/sites/news`);
  await finai.open("https://bao.example.vn/bridge.html");
  const { control, windowId, browserName } = finai;
  // Firefox opens a new extension's sidebar by itself.
  if (browserName === "chromium") {
    await control.evaluate((windowId) => chrome.sidePanel.open({ windowId }), windowId);
    await until(() =>
      control.evaluate(async () => (await chrome.runtime.getContexts({ contextTypes: ["SIDE_PANEL"] })).length),
    );
  }

  // The stand-in that other tests drive has a query in its address; the real panel has none.
  await until(
    () =>
      control.evaluate(() => {
        const views = (globalThis.browser ?? chrome).extension.getViews();
        const real = views.find(({ location }) => location.pathname === "/sidepanel.html" && !location.search);
        globalThis.panel = real?.document;
        return /Cầu Sông Mây/.test(real?.document.body.innerText);
      }),
    "the real panel, with the page's chip",
  );
  await control.evaluate(async () => {
    const box = globalThis.panel.querySelector("textarea");
    const view = globalThis.panel.defaultView;
    Object.getOwnPropertyDescriptor(view.HTMLTextAreaElement.prototype, "value").set.call(box, "tóm tắt trang này");
    box.dispatchEvent(new view.Event("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve, 50));
    box.dispatchEvent(new view.KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  });
  // Firefox's sidebar stays open between tests, and may still show an earlier test's turn.
  const read = () =>
    control.evaluate(
      () =>
        [...globalThis.panel.querySelectorAll("[data-turn][data-state=finished]")]
          .find(({ innerText }) => innerText.includes("tóm tắt trang này"))
          ?.querySelector("[data-result]").innerText,
    );
  expect(await until(read, "the summary")).toContain("Cầu Sông Mây");
});
