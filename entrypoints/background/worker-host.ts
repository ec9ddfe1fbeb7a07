import { browser } from "wxt/browser";

let opening: Promise<void> | undefined;

async function open(): Promise<void> {
  const url = browser.runtime.getURL("/offscreen.html");
  if (import.meta.env.FIREFOX) {
    // Firefox has no offscreen documents, and its background is a page that can hold a frame.
    document.querySelector("iframe")?.remove();
    document.body.append(Object.assign(document.createElement("iframe"), { src: url }));
    await new Promise((resolve) => document.querySelector("iframe")?.addEventListener("load", resolve));
  } else if (!(await browser.offscreen.hasDocument())) {
    const justification = "Parses files and runs the local model outside the service worker.";
    await browser.offscreen.createDocument({ url, reasons: ["WORKERS"], justification });
  }
}

export function openWorkerHost(): Promise<void> {
  return (opening ??= open().finally(() => (opening = undefined)));
}
