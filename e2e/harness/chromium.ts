import { chromium } from "@playwright/test";
import { buildIfStale } from "../../scripts/build-if-stale";
import { findBrowser } from "../../scripts/find-browser";
import { until } from "./until";

export async function launchChromium({ proxyPort, profile, timeZone, args = [], extension = buildIfStale("chrome") }) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser("chromium"),
    viewport: null,
    env: { ...process.env, TZ: timeZone },
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [
      `--load-extension=${extension}`,
      ...(proxyPort ? [`--proxy-server=127.0.0.1:${proxyPort}`, "--ignore-certificate-errors"] : []),
      "--window-size=1200,900",
      ...args,
    ],
  });
  const worker = await until(() => context.serviceWorkers()[0], "the service worker");
  const origin = `chrome-extension://${new URL(worker.url()).host}`;
  return {
    context,
    origin,
    pages: async () => context.pages(),
    newPage: () => context.newPage(),
    async openOwnPage(path) {
      const page = await context.newPage();
      await page.goto(origin + path);
      return page;
    },
    resize: (page, size) => page.setViewportSize(size),
    attach: (page, paths) => page.setInputFiles("input[type=file]", paths),
    /** As the browser does to an idle worker: without warning. */
    async killBackground(page) {
      const session = await context.newCDPSession(page);
      await session.send("ServiceWorker.enable");
      await session.send("ServiceWorker.stopAllWorkers");
      await session.detach();
    },
    /** From now on the background hangs in this call to the browser. */
    async stallBackground(page, [group, method]) {
      await page.evaluate(() => chrome.runtime.sendMessage({ type: "wake" }));
      const stall = ([group, method]) =>
        void ((globalThis.browser ?? chrome)[group][method] = () => new Promise(() => {}));
      await until(() =>
        context
          .serviceWorkers()
          .at(-1)
          .evaluate(stall, [group, method])
          .then(() => true),
      );
    },
    close: () => context.close(),
  };
}
