import { browser } from "wxt/browser";

interface FirefoxSidebar {
  sidebarAction?: { open(): Promise<void>; toggle(): Promise<void> };
}
const { sidebarAction } = browser as FirefoxSidebar;

/** Call it straight from a user's gesture: after an await, browsers refuse. */
function openPanel(windowId: number): void {
  if (sidebarAction) void sidebarAction.open();
  else if (browser.sidePanel) void browser.sidePanel.open({ windowId });
  else {
    const url = `${browser.runtime.getURL("/sidepanel.html")}?window=${windowId}`;
    void browser.windows.create({ url, type: "popup", width: 400, height: 760 });
  }
}

/** The toolbar button, its shortcut, and the menu on a selection. The panel picks the selection up itself. */
export function offerPanel(): void {
  void browser.sidePanel?.setPanelBehavior({ openPanelOnActionClick: true });
  (browser.action ?? browser.browserAction).onClicked.addListener(({ windowId }) =>
    sidebarAction ? void sidebarAction.toggle() : openPanel(windowId),
  );

  const addMenu = async (): Promise<void> => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({
      id: "selection",
      title: browser.i18n.getMessage("askAboutSelection"),
      contexts: ["selection"],
    });
  };
  // Chrome keeps menus across restarts; Firefox's background page makes them each time it starts.
  if (sidebarAction) void addMenu();
  else browser.runtime.onInstalled.addListener(() => void addMenu());

  const openOnSelection = (_: unknown, tab?: { windowId: number }): void => {
    if (tab) openPanel(tab.windowId);
    browser.runtime.sendMessage({ type: "selection", windowId: tab?.windowId }).catch(() => undefined);
  };
  browser.contextMenus.onClicked.addListener(openOnSelection);
  browser.commands.onCommand.addListener(openOnSelection);
}
