import { getDomain } from "tldts";
import { browser, type Browser } from "wxt/browser";
import { LIMITS } from "@/core/limits";
import { MARKER_URL, type Sending } from "@/core/policy/gate/sending";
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
const REPORT_MS = 1_000;
const POLL_MS = 4;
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
  counts: { marks: number; begun: number };
  stop(): void;
}

async function waitWhile(holds: () => boolean, deadline: number): Promise<void> {
  while (holds() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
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
  const counts = { marks: 0, begun: 0 };
  const begun = (seen: Seen): undefined => {
    if (seen.url === MARKER_URL) return void counts.marks++;
    if (!isOwn(seen)) return;
    if (isBlocked(seen)) stopped.set(seen.requestId, sendingOf(seen));
    else if (seen.type === "xmlhttprequest") {
      counts.begun++;
      open.add(seen.requestId);
    } else if (KINDS[seen.type] === "form") loads.add(seen.requestId);
  };
  const ended = ({ requestId }: Seen): void => {
    open.delete(requestId);
    // It was answered, so it left before the rule stood.
    stopped.delete(requestId);
  };
  const failed = ({ requestId }: Seen): void => void open.delete(requestId);
  onBeforeRequest.addListener(begun, filter, ["requestBody"]);
  onCompleted.addListener(ended, filter);
  onErrorOccurred.addListener(failed, filter);
  return {
    stopped,
    open,
    loads,
    counts,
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
      async drained() {
        await waitWhile(() => watch.counts.marks === 0, Date.now() + REPORT_MS);
        await waitWhile(() => watch.open.size > 0, deadline);
        const { begun } = watch.counts;
        Object.assign(watch.counts, { marks: 0, begun: 0 });
        return begun > 0 && Date.now() < deadline;
      },
      async departed() {
        const wasStopped = (): boolean => [...watch.stopped.values()].some(({ by }) => by === "form");
        await waitWhile(() => watch.loads.size === 0 && !wasStopped(), Date.now() + REPORT_MS);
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
