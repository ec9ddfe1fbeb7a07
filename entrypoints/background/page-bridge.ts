import { browser } from "wxt/browser";
import { UserError } from "@/core/i18n/user-error";
import type { OpenTab } from "@/core/input/schema";
import type { PageReply } from "@/core/page/calls";
import { wrapRequests } from "@/core/page/hold/wrap";
import { isOnSites } from "@/core/policy/sites";
import { PREFERENCES } from "@/core/store/preferences";
import { readSetting } from "@/core/store/settings";
import type { Store } from "@/core/store/store";
import { tabProblem } from "./tab-problems";

/** A page that shows alert() or is stuck in a loop never answers. The probe holds up a request, so it waits least. */
const ANSWER_MS = 30_000;
const PROBE_MS = 2_000;
const NOT_INJECTED = /Receiving end does not exist|Could not establish connection/;

/** Returns the never-read list. */
async function checkReadable(store: Store, { url, sleeping }: OpenTab): Promise<string[]> {
  // The browser hides the address of its own pages, and of sites to which it gives no access.
  if (!url && !(await browser.permissions.contains({ origins: ["https://*/*"] }))) throw tabProblem("withheld");
  if (!/^(https?|file):/.test(url)) throw tabProblem("browserPage");
  const { neverRead } = await readSetting(store, PREFERENCES);
  if (isOnSites(url, neverRead)) throw tabProblem("neverRead", url);
  if (sleeping) throw tabProblem("sleeping", url);
  // A script injected before access was revoked would go on answering.
  const { protocol, hostname } = new URL(url);
  if (protocol !== "file:" && !(await browser.permissions.contains({ origins: [`${protocol}//${hostname}/*`] }))) {
    throw tabProblem("withheld", url);
  }
  return neverRead;
}

async function inject({ id, url }: OpenTab, frameId: number): Promise<void> {
  const target = { tabId: id, frameIds: [frameId] };
  try {
    await browser.scripting.executeScript({ target, files: ["/content-scripts/content.js"], injectImmediately: true });
  } catch {
    throw tabProblem(url.startsWith("file:") ? "localFile" : "protected", url);
  }
}

async function exchange(tab: OpenTab, frameId: number, message: object): Promise<PageReply | undefined> {
  const send = (): Promise<PageReply | undefined> => browser.tabs.sendMessage(tab.id, message, { frameId });
  try {
    return await send();
  } catch (error) {
    // Only a message that nobody received is sent again: any other may have clicked something. Firefox gives the same
    // error when the page unloads mid-call, so a step is also tied to the document in which it was judged.
    if (!NOT_INJECTED.test(String(error))) return undefined;
  }
  await inject(tab, frameId);
  return send().catch(() => undefined);
}

function within<T>(ms: number, url: string, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<never>((_, reject) => (timer = setTimeout(() => reject(tabProblem("silent", url)), ms)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export async function callPage(
  store: Store,
  tab: OpenTab,
  frameId: number,
  message: { call: string; args: unknown },
): Promise<unknown> {
  await checkReadable(store, tab);
  const reply = await within(message.call === "probe" ? PROBE_MS : ANSWER_MS, tab.url, exchange(tab, frameId, message));
  if (!reply)
    throw tabProblem(
      await browser.tabs.get(tab.id).then(
        () => "left" as const,
        () => "closed" as const,
      ),
    );
  if ("problem" in reply) throw new UserError(reply.problem);
  return reply.value;
}

export async function wrapPage(store: Store, tab: OpenTab, frameId: number): Promise<string> {
  await checkReadable(store, tab);
  const channel = crypto.randomUUID();
  const wrapping = browser.scripting.executeScript({
    target: { tabId: tab.id, frameIds: [frameId] },
    world: "MAIN",
    injectImmediately: true,
    func: wrapRequests,
    args: [channel],
  });
  // A frame that has gone is reported by the step itself, and the backstop stands either way.
  await within(
    ANSWER_MS,
    tab.url,
    wrapping.catch(() => undefined),
  );
  return channel;
}

/** Frames too small to hold anything (trackers, adverts' beacons) and those of never-read sites are left out. */
export async function readableFrames(store: Store, tab: OpenTab): Promise<number[]> {
  const neverRead = await checkReadable(store, tab);
  const looks = browser.scripting.executeScript({
    target: { tabId: tab.id, allFrames: true },
    injectImmediately: true,
    func: () => ({ origin: self.origin, roomy: innerWidth > 60 && innerHeight > 30 }),
  });
  const frames = await within(PROBE_MS, tab.url, looks).catch(() => []);
  const inner = frames.filter(
    ({ frameId, result }) => frameId !== 0 && result?.roomy && !isOnSites(result.origin, neverRead),
  );
  return [0, ...inner.map(({ frameId }) => frameId)];
}
