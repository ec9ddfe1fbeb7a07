import { browser } from "wxt/browser";
import { UserError } from "@/core/i18n/user-error";
import { HIGHLIGHT } from "@/core/page/reading/highlight";
import type { Tabs } from "@/core/turn/ports";

const withoutFragment = (url: string): string => url.split("#")[0] ?? url;

/** Brings a cited passage into view: in its tab if that still shows the page, else in a new one. */
export async function showPassage(
  tabs: Tabs,
  { quote, url, tabId }: { quote: string; url?: string; tabId?: number },
): Promise<void> {
  if (!url) return;
  const open = tabId === undefined ? undefined : await tabs.get(tabId).catch(() => undefined);
  const stillThere = open && withoutFragment(open.url) === withoutFragment(url);
  const tab = stillThere ? open : await tabs.open(url, { active: true });
  await tabs.activate(tab.id);

  const css = `::highlight(${HIGHLIGHT}) { background: #ffe27a; color: #1b1d22; }`;
  for (const frameId of await tabs.frames(tab.id)) {
    if (!(await tabs.call(tab.id, "highlight", { quote }, frameId).catch(() => false))) continue;
    return browser.scripting.insertCSS({ target: { tabId: tab.id, frameIds: [frameId] }, css });
  }
  // A source that has no text to mark (a PDF at its page, a video at its time, a service's reply) is only opened.
  if (stillThere && open.url !== url) await tabs.navigate(tab.id, url);
  else if (stillThere) {
    throw new UserError({ en: "That passage is no longer on the page.", vi: "Đoạn đó không còn trên trang nữa." });
  }
}
