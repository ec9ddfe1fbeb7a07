import { browser, type Browser } from "wxt/browser";
import type { OpenTab } from "@/core/input/schema";
import { LIMITS } from "@/core/limits";
import type { Store } from "@/core/store/store";
import type { Tabs } from "@/core/turn/ports";
import { webUrl } from "@/core/web/address";
import { backstops } from "./backstop";
import { callPage, readableFrames, wrapPage } from "./page-bridge";
import { tabProblem } from "./tab-problems";

const POLL_MS = 40;

function describe({ id = -1, url = "", title = "", discarded }: Browser.tabs.Tab): OpenTab {
  return { id, url, title, sleeping: discarded || undefined };
}

function tabOf(tabId: number): Promise<Browser.tabs.Tab> {
  return browser.tabs.get(tabId).catch(() => Promise.reject(tabProblem("closed")));
}

async function loaded(tabId: number, isNew = false): Promise<OpenTab> {
  for (const deadline = Date.now() + LIMITS.responseMs; ;) {
    const tab = await tabOf(tabId);
    // In Firefox a new tab is complete at about:blank before its load starts, and that address is hidden from us.
    const isBlank = tab.url === "about:blank" || (isNew && !tab.url);
    if ((tab.status === "complete" && !isBlank) || Date.now() > deadline) return describe(tab);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

function checkedUrl(url: string): string {
  if (!webUrl(url)) throw tabProblem("browserPage");
  return url;
}

export function browserTabs(store: Store): Tabs {
  const get = async (tabId: number): Promise<OpenTab> => describe(await tabOf(tabId));
  return {
    ...backstops(),
    wrap: async (tabId, frameId) => wrapPage(store, await get(tabId), frameId),
    get,
    loaded,
    call: async (tabId, call, args, frameId = 0) =>
      (await callPage(store, await get(tabId), frameId, { call, args })) as never,
    frames: async (tabId) => readableFrames(store, await get(tabId)),
    list: async (windowId) => (await browser.tabs.query({ windowId })).map(describe).filter(({ url }) => webUrl(url)),
    async open(url, { active = false } = {}) {
      const [beside] = await browser.tabs.query({ active: true, lastFocusedWindow: true, windowType: "normal" });
      const created = await browser.tabs.create({ url: checkedUrl(url), active, windowId: beside?.windowId });
      return loaded(describe(created).id, true);
    },
    async navigate(tabId, url) {
      await tabOf(tabId);
      await browser.tabs.update(tabId, { url: checkedUrl(url) });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      return loaded(tabId);
    },
    activate: async (tabId) => void (await browser.tabs.update((await get(tabId)).id, { active: true })),
    isActive: async (tabId) => (await tabOf(tabId)).active,
    close: (tabId) => browser.tabs.remove(tabId).catch(() => undefined),
  };
}
