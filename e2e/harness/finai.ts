import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "./chromium";
import { launchFirefox } from "./firefox";
import { Panel } from "./panel";
import { Sites } from "./sites";
import { until } from "./until";

/** The built extension in a real browser on a fresh profile: one window of web tabs, and the panel beside it. */
export class FinAI {
  static async launch(browserName, options = {}) {
    const finai = new FinAI();
    finai.browserName = browserName;
    finai.sites = await new Sites().start();
    finai.options = {
      timeZone: "Asia/Ho_Chi_Minh",
      proxyPort: finai.sites.port,
      profile: mkdtempSync(join(tmpdir(), "finai-")),
      ...options,
    };
    await finai.start();
    return finai;
  }

  async start() {
    this.driver = await (this.browserName === "firefox" ? launchFirefox : launchChromium)(this.options);
    await this.openOwnPages();
  }

  async openOwnPages() {
    // An extension page that stays open, for the calls that only the extension may make.
    this.control = await this.driver.openOwnPage("/options.html");
    this.windowId = await this.control.evaluate(
      async () => (await (globalThis.browser ?? chrome).windows.getCurrent()).id,
    );
    await this.openPanel();
  }

  /** The panel's page in a window of its own, as browsers without a side panel get it. */
  async openPanel(windowId = this.windowId) {
    const front = await this.control.evaluate(
      async (windowId) => (await (globalThis.browser ?? chrome).tabs.query({ windowId, active: true }))[0].id,
      windowId,
    );
    const page = await this.driver.openOwnPage(`/sidepanel.html?window=${windowId}`);
    await page.evaluate(async (front) => {
      const api = globalThis.browser ?? chrome;
      await api.windows.create({ tabId: (await api.tabs.getCurrent()).id, type: "popup", width: 400, height: 800 });
      // The page passed through a tab, and a real panel leaves the front tab as it is.
      await api.tabs.update(front, { active: true });
    }, front);
    this.panel = new Panel(page, this.driver);
    await until(() => this.panel.has("textarea"), "the panel");
    return this.panel;
  }

  /** Opens a web page in the served window's front tab. */
  async open(url) {
    const page = await this.driver.newPage();
    await page.goto(url, { waitUntil: "domcontentloaded" });
    await this.control.evaluate(async (windowId) => {
      const api = globalThis.browser ?? chrome;
      const newest = (await api.tabs.query({})).sort((a, b) => a.id - b.id).at(-1);
      if (newest.windowId !== windowId) await api.tabs.move(newest.id, { windowId, index: -1 });
      await api.tabs.update(newest.id, { active: true });
    }, this.windowId);
    return page;
  }

  /** The addresses of the open web tabs. */
  async tabs() {
    const urls = await this.control.evaluate(async () =>
      (await (globalThis.browser ?? chrome).tabs.query({})).map(({ url }) => url),
    );
    return urls.filter((url) => url?.startsWith("http"));
  }

  killBackground() {
    return this.driver.killBackground(this.control);
  }

  /** Makes one of the background's calls to the browser hang, such as "tabs.sendMessage", until it is killed. */
  stallBackground(call) {
    const stall = (scope, [group, method]) =>
      ((scope.browser ?? scope.chrome)[group][method] = () => new Promise(() => {}));
    return this.driver.breakBackground(this.control, stall, call.split("."));
  }

  /** Until the background is killed, its writes fail as they do on a full disk. */
  fillStorage() {
    return this.driver.breakBackground(this.control, ({ IDBObjectStore: { prototype }, DOMException }) => {
      prototype.add = prototype.put = () => {
        throw new DOMException("No space", "QuotaExceededError");
      };
    });
  }

  /** Loads the extension anew, as an update does: its own pages close, and web pages stay. */
  async update() {
    await this.driver.update();
    await this.openOwnPages();
    await this.control.evaluate(async () => {
      const api = globalThis.browser ?? chrome;
      await api.tabs.update((await api.tabs.query({ url: "https://*/*" })).at(-1).id, { active: true });
    });
  }

  async restart() {
    await this.driver.close();
    await this.start();
  }

  /** Back to a new user's state, without the cost of a new browser. */
  async reset() {
    await this.control.evaluate(async () => {
      const api = globalThis.browser ?? chrome;
      const web = (await api.tabs.query({})).filter(({ url }) => /^(https?|chrome):/.test(url));
      await api.tabs.remove(web.map(({ id }) => id));
      const database = await new Promise(
        (resolve) => (indexedDB.open("finai").onsuccess = ({ target }) => resolve(target.result)),
      );
      const names = [...database.objectStoreNames];
      const transaction = database.transaction(names, "readwrite");
      for (const name of names) transaction.objectStore(name).clear();
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
      localStorage.clear();
    });
    this.sites.reset();
    await this.panel.page.evaluate(() => {
      document.body.replaceChildren();
      setTimeout(() => location.reload());
    });
    await until(() => this.panel.has("[data-suggestion]"), "the panel");
  }

  async close() {
    await this.driver.close();
    this.sites.stop();
    rmSync(this.options.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
