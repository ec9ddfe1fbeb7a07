import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { JSDOM, VirtualConsole } from "jsdom";
import { vi } from "vitest";
import { pageCalls } from "@/core/page/calls";
import { wrapRequests } from "@/core/page/hold/wrap";
import { lastTurns } from "@/core/store/history";
import { Store } from "@/core/store/store";
import { resultText } from "@/core/turn/result-text";
import { TurnRunner } from "@/core/turn/runner";
import { replyLanguage } from "@/core/turn/turn";
import { skills } from "@/entrypoints/background/skills";
import { jobs } from "@/entrypoints/offscreen/jobs";

export const PAGES = join(import.meta.dirname, "../../../e2e/sites/acting");
const PAGE_GLOBALS =
  `CustomEvent Event FocusEvent FormData HTMLFormElement InputEvent KeyboardEvent MouseEvent MutationObserver
  PointerEvent getComputedStyle location`.split(/\s+/);
const MOST_DIALOGS = 3;

/** jsdom lays nothing out: here whatever is shown has one box, and nothing covers it. */
function addLayout(window) {
  const { Element, HTMLElement, HTMLDialogElement, Document, ShadowRoot } = window;
  const isFolded = (element) => element.parentElement?.matches("details:not([open])") && !element.matches("summary");
  const isShown = (element) =>
    !element ||
    (!isFolded(element) && window.getComputedStyle(element).display !== "none" && isShown(element.parentElement));
  Object.assign(Element.prototype, {
    checkVisibility() {
      return isShown(this);
    },
    getBoundingClientRect: () => ({ left: 0, right: 0, top: 0, bottom: 0, width: 100, height: 20 }),
    scrollIntoView() {},
    scrollTo() {},
  });
  Object.defineProperty(
    HTMLElement.prototype,
    "innerText",
    Object.getOwnPropertyDescriptor(window.Node.prototype, "textContent"),
  );
  Object.defineProperty(HTMLElement.prototype, "isContentEditable", {
    get() {
      return this.closest("[contenteditable]") !== null;
    },
  });
  // A form has its fields as properties.
  const get = (base, name, form) =>
    name in base || typeof name !== "string"
      ? Reflect.get(base, name, form)
      : (form.elements.namedItem(name) ?? undefined);
  Object.setPrototypeOf(window.HTMLFormElement.prototype, new Proxy(HTMLElement.prototype, { get }));
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close = function () {
    this.open = false;
  };
  Document.prototype.elementFromPoint = ShadowRoot.prototype.elementFromPoint = () => null;
  window.document.execCommand = (_command, _, text) => void (window.document.activeElement.textContent = text);
  const { requestSubmit } = window.HTMLFormElement.prototype;
  window.HTMLFormElement.prototype.requestSubmit = function (button) {
    requestSubmit.call(this, button ?? undefined);
  };
  Object.assign(window, {
    confirm: () => true,
    Request,
    Response,
    ReadableStream,
    fetch: async () => new Response("{}"),
  });
}

/** A page with its scripts running, as the content script's own window. */
function load(path) {
  const html = readFileSync(path, "utf8").replace(
    /<script src="([\w.-]+)">/g,
    (_, name) => `<script>${readFileSync(join(dirname(path), name), "utf8")}`,
  );
  const { window } = new JSDOM(html, {
    url: "https://app.example.com/page.html",
    runScripts: "dangerously",
    virtualConsole: new VirtualConsole(),
    beforeParse: addLayout,
  });
  for (const name of PAGE_GLOBALS) vi.stubGlobal(name, window[name]);
  vi.stubGlobal("window", window);
  vi.stubGlobal("CSS", { escape: (text) => text });
  vi.stubGlobal("dispatchEvent", (event) => window.dispatchEvent(event));
  vi.stubGlobal("addEventListener", (...args) => window.addEventListener(...args));
  // jsdom's listeners take only its own signals.
  const listen = window.EventTarget.prototype.addEventListener;
  window.EventTarget.prototype.addEventListener = function (type, listener, options) {
    const { signal, ...rest } = typeof options === "object" ? options : { capture: options };
    if (!signal?.aborted) listen.call(this, type, listener, rest);
    signal?.addEventListener("abort", () => this.removeEventListener(type, listener, rest));
  };
  return window;
}

function tabsOf(window) {
  const tab = { id: 0, url: window.document.URL, title: window.document.title };
  const nothing = async () => undefined;
  return {
    list: async () => [tab],
    get: async () => tab,
    loaded: async () => tab,
    frames: async () => [0],
    isActive: async () => true,
    unblock: nothing,
    // The marker is for the blocking rule, and here the page's wrapped `fetch` would take it.
    call: async (_, name, args) => (name === "mark" ? undefined : pageCalls[name].run(window.document, args)),
    async wrap() {
      const channel = crypto.randomUUID();
      window.eval(`(${wrapRequests})("${channel}")`);
      return channel;
    },
    backstop: async () => ({
      admit: nothing,
      lift: nothing,
      drained: nothing,
      departed: async () => true,
      stopped: () => [],
    }),
  };
}

/** Runs the clock ahead until the work is done, so that waiting for a page takes no time. */
async function hurried(work) {
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  done.catch(() => undefined);
  while (!isDone) {
    await new Promise(setImmediate);
    await vi.advanceTimersToNextTimerAsync();
  }
  return done;
}

/**
 * A conversation beside a page in jsdom, through the real router, survey, gate and loop. Only the browser's blocking rule,
 * layout, frames and page loads are missing. One page is open at a time.
 */
export function beside(path, { now = "2027-03-10T02:00:00Z" } = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"], now: new Date(now) });
  vi.stubGlobal("fetch", async () => new Response("", { status: 404 }));
  const window = load(path);
  const store = new Store(crypto.randomUUID());
  const signal = new AbortController().signal;
  const compute = { run: async (name, args) => jobs[name](args, { store, signal, report() {} }) };
  const runner = new TurnRunner({ store, skills, tabs: tabsOf(window), compute, model: async () => undefined });
  let turn;

  async function after(work) {
    [turn] = await hurried(work.then(() => runner.idle()).then(() => lastTurns(store, "c", 1)));
    const { result, waiting } = turn;
    const shown = [result && resultText(result, replyLanguage(turn)), waiting?.question?.text]
      .filter(Boolean)
      .join("\n");
    return { ...turn, shown, status: waiting ? "question" : result?.status };
  }
  function ask(text) {
    const when = { timestamp: now, timeZone: "Asia/Ho_Chi_Minh", language: "en" };
    const around = { windowId: 1, tabId: 0, withSelection: true, chosenTabs: [], attachments: [] };
    const answers = turn?.waiting?.question ? turn.id : undefined;
    return after(runner.ask({ type: "ask", conversationId: "c", text, answers, ...when, ...around }));
  }
  const decide = (approved) => after(runner.decide(turn.id, turn.waiting.approvalId, approved));
  return {
    store,
    ask,
    decide,
    /** Taps the choice with these words. */
    tap: (words) =>
      after(runner.answer(turn.id, turn.waiting.question.choices.find(({ label }) => label.includes(words)).value)),
    outcome: () => JSON.parse(JSON.stringify(window.outcome?.() ?? {})),
    /** Asks, and answers each dialog. `asked` counts them. */
    async converse(text, approved = true) {
      let [last, asked] = [await ask(text), 0];
      for (; last.waiting?.for === "approval" && asked < MOST_DIALOGS; asked++) last = await decide(approved);
      return { ...last, asked };
    },
  };
}
