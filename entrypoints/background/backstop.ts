import { getDomain } from "tldts";
import { browser, type Browser } from "wxt/browser";
import { LIMITS } from "@/core/limits";
import type { Sending } from "@/core/policy/gate/sending";
import type { Backstop, Tabs } from "@/core/turn/ports";

type Rule = Browser.declarativeNetRequest.Rule;
type Seen = Pick<
  Browser.webRequest.OnBeforeRequestDetails,
  "requestId" | "method" | "url" | "type" | "frameId" | "initiator" | "requestBody"
>;

const WRITES = ["post", "put", "patch", "delete"] as const;
/** Lower ids are for rules that concern no tab. */
const FIRST_RULE_ID = 100;
/** It only wakes a background that was stopped, whose start removes the rules that it left. */
const ALARM = "backstop";
const LONGEST_WAIT_MS = 8_000;
const DEPARTURE_MS = 500;
const POLL_MS = 15;
const KINDS: Record<string, Sending["by"]> = {
  ping: "beacon",
  beacon: "beacon",
  main_frame: "form",
  sub_frame: "form",
};

interface Watch {
  stopped: Map<string, Sending>;
  /** A script's requests that have not been answered. */
  open: Set<string>;
  /** Pages that were asked for, and not stopped. */
  loads: Set<string>;
  stop(): void;
}

async function waitWhile(holds: () => boolean, deadline: number): Promise<boolean> {
  const waits = (): boolean => holds() && Date.now() < deadline;
  const waited = waits();
  while (waits()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return waited;
}

function sendingOf({ method, url, type, requestBody }: Seen): Sending {
  const fields = Object.entries(requestBody?.formData ?? {}).map(([name, values]) => [name, String(values)]);
  const bytes = requestBody?.raw?.[0]?.bytes;
  const body = bytes ? new TextDecoder().decode(bytes) : String(new URLSearchParams(fields));
  return { by: KINDS[type] ?? "script", method, url, body };
}

/** Follows a tab's requests. The browser says nothing of what a rule blocks, so that is told from the method and the address. */
function watchRequests(tabId: number, isOwn: (seen: Seen) => boolean, isBlocked: (seen: Seen) => boolean): Watch {
  const { onBeforeRequest, onCompleted, onErrorOccurred } = browser.webRequest;
  const filter = { tabId, urls: ["<all_urls>"] };
  const stopped = new Map<string, Sending>();
  const [open, loads] = [new Set<string>(), new Set<string>()];
  const begun = (seen: Seen): undefined => {
    if (!isOwn(seen)) return;
    if (isBlocked(seen)) stopped.set(seen.requestId, sendingOf(seen));
    else if (seen.type === "xmlhttprequest") open.add(seen.requestId);
    else if (KINDS[seen.type] === "form") loads.add(seen.requestId);
  };
  const ended = ({ requestId }: Seen): void => {
    open.delete(requestId);
    // It was answered, so it left before the rule stood.
    stopped.delete(requestId);
  };
  // Firefox reports a blocked request only as an error, without its body.
  const failed = (seen: Seen): void => {
    open.delete(seen.requestId);
    if (isOwn(seen) && isBlocked(seen) && !stopped.has(seen.requestId)) stopped.set(seen.requestId, sendingOf(seen));
  };
  onBeforeRequest.addListener(begun, filter, ["requestBody"]);
  onCompleted.addListener(ended, filter);
  onErrorOccurred.addListener(failed, filter);
  return {
    stopped,
    open,
    loads,
    stop() {
      onBeforeRequest.removeListener(begun);
      onCompleted.removeListener(ended);
      onErrorOccurred.removeListener(failed);
    },
  };
}

export function backstops(): Pick<Tabs, "backstop" | "unblock"> {
  const network = browser.declarativeNetRequest;
  const rulesOf = new Map<number, { ids: number[]; expiry: ReturnType<typeof setTimeout> }>();
  let nextId = FIRST_RULE_ID;
  const swept = network
    .getSessionRules()
    .then((rules) =>
      network.updateSessionRules({ removeRuleIds: rules.flatMap(({ id }) => (id >= FIRST_RULE_ID ? id : [])) }),
    );

  const rule = (tabId: number, type: "block" | "allow", url?: string): Rule => ({
    id: nextId++,
    priority: type === "allow" ? 2 : 1,
    action: { type },
    condition: {
      tabIds: [tabId],
      requestMethods: [...WRITES],
      // With no types named, a rule would leave out a form's post.
      excludedResourceTypes: ["image"],
      ...(url && { urlFilter: `|${url}|` }),
    },
  });

  async function setRules(tabId: number, addRules: Rule[]): Promise<void> {
    await swept;
    const old = rulesOf.get(tabId);
    if (!old && addRules.length === 0) return;
    clearTimeout(old?.expiry);
    rulesOf.delete(tabId);
    if (addRules.length > 0) {
      const expiry = setTimeout(() => void setRules(tabId, []), LIMITS.approvalMs);
      rulesOf.set(tabId, { ids: addRules.map(({ id }) => id), expiry });
    }
    void (rulesOf.size > 0
      ? browser.alarms.create(ALARM, { when: Date.now() + LIMITS.approvalMs })
      : browser.alarms.clear(ALARM));
    await network.updateSessionRules({ removeRuleIds: old?.ids, addRules });
  }

  async function backstop(tabId: number, frameId: number): Promise<Backstop> {
    const admitted = new Set<string>();
    const site = getDomain((await browser.tabs.get(tabId)).url ?? "");
    // An advert's frame is blocked for this moment too, but is no business of the user's.
    const isOwn = (seen: Seen): boolean =>
      seen.frameId === frameId || seen.frameId === 0 || getDomain(seen.initiator ?? seen.url) === site;
    const isBlocked = ({ method, url }: Seen): boolean =>
      WRITES.some((write) => write === method.toLowerCase()) && !admitted.has(url);
    const watch = watchRequests(tabId, isOwn, isBlocked);
    const raise = (): Promise<void> =>
      setRules(tabId, [rule(tabId, "block"), ...[...admitted].map((url) => rule(tabId, "allow", url))]);
    await raise().catch((error: unknown) => {
      watch.stop();
      throw error;
    });
    const deadline = Date.now() + LONGEST_WAIT_MS;
    return {
      async admit(urls) {
        if (urls.every((url) => admitted.has(url))) return;
        for (const url of urls) admitted.add(url);
        await raise();
      },
      drained: () => waitWhile(() => watch.open.size > 0, deadline),
      async departed() {
        const wasStopped = (): boolean => [...watch.stopped.values()].some(({ by }) => by === "form");
        await waitWhile(() => watch.loads.size === 0 && !wasStopped(), Date.now() + DEPARTURE_MS);
        return !wasStopped();
      },
      stopped: () => [...watch.stopped.values()],
      lift(except = []) {
        watch.stop();
        return setRules(
          tabId,
          [...new Set(except)].map((url) => rule(tabId, "block", url)),
        );
      },
    };
  }

  return { backstop, unblock: (tabId) => setRules(tabId, []) };
}
