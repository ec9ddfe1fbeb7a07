import type { Attempt } from "@/core/page/controls/perform";
import type { Performed, Progress } from "@/core/page/controls/performed";
import { isTelemetry, passes } from "@/core/policy/gate/traffic";
import { PageLeft, type Backstop, type Tabs } from "./ports";

/** The frame that a step is taken in. */
export interface Place {
  tabs: Tabs;
  tabId: number;
  frameId: number;
}

export type Guarded =
  | Performed
  /** The page was replaced before it answered. */
  | { ok: false; reason: "left" }
  /** It left by a post that only the backstop saw, so the tab shows the browser's error page. */
  | { ok: false; reason: "blocked" }
  /** The backstop stopped what the page sent, and the control was put back. Nothing of it reached the server. */
  | { ok: false; reason: "stopped"; harmless: boolean; urls: string[] };

const LEFT = { ok: false, reason: "left" } as const;

function unlessLeft<T>(work: Promise<T>): Promise<T | typeof LEFT> {
  return work.catch((error: unknown) => (error instanceof PageLeft ? LEFT : Promise.reject(error)));
}

/** Admits harmless requests as they come, until the page has settled. */
async function seeThrough(
  { tabs, tabId, frameId }: Place,
  first: Promise<Progress>,
  backstop?: Backstop,
): Promise<Performed> {
  for (let progress = await first; ;) {
    const admitted = !progress.ok && progress.reason === "passing" ? progress.urls : [];
    if (admitted.length > 0) await backstop?.admit(admitted);
    else if (!progress.ok || progress.leaving || !backstop) return progress as Performed;
    else {
      await tabs.call(tabId, "mark", {}, frameId);
      if (!(await backstop.drained())) return progress;
    }
    progress = await tabs.call(tabId, "proceed", { admitted }, frameId);
  }
}

/** The page gets its own functions back, unless it holds a request for the user to decide on. */
async function conclude(
  { tabs, tabId, frameId }: Place,
  outcome: Guarded | undefined,
  backstop?: Backstop,
): Promise<void> {
  const held = outcome && !outcome.ok && outcome.reason === "confirm" ? outcome.held : undefined;
  const isOver = !held && !(outcome?.ok && outcome.leaving) && outcome !== LEFT;
  const stopped = outcome && !outcome.ok && outcome.reason === "stopped" && !outcome.harmless ? outcome.urls : [];
  // Should the page try those again by itself while the user decides, they stay blocked.
  await backstop?.lift([...stopped, ...(held ?? []).map(({ url }) => url)]);
  if (isOver) await tabs.call(tabId, "conclude", {}, frameId).catch(() => undefined);
}

async function concluded(place: Place, work: Promise<Guarded>, backstop?: Backstop): Promise<Guarded> {
  let outcome: Guarded | undefined;
  try {
    return (outcome = await unlessLeft(work));
  } finally {
    await conclude(place, outcome, backstop);
  }
}

/** Takes one step behind both lines of the gate. `admitted` are addresses that an earlier try found harmless. */
export async function attempt(place: Place, step: Omit<Attempt, "channel">, admitted: string[] = []): Promise<Guarded> {
  const { tabs, tabId, frameId } = place;
  const channel = await tabs.wrap(tabId, frameId);
  const perform = (): Promise<Progress> => tabs.call(tabId, "perform", { ...step, channel }, frameId);
  // With a ticket the step is either the approved one, or is not taken.
  if (step.ticket) {
    await tabs.unblock(tabId);
    return concluded(place, seeThrough(place, perform()));
  }
  const backstop = await tabs.backstop(tabId, frameId);
  const work = async (): Promise<Guarded> => {
    await backstop.admit(admitted);
    const done = await unlessLeft(seeThrough(place, perform(), backstop));
    if (done === LEFT || (done.ok && done.leaving))
      return (await backstop.departed()) ? done : { ok: false, reason: "blocked" };
    if (!done.ok) return done;
    const stopped = backstop.stopped();
    // Analytics that was lost is no reason to take the step again.
    const lost = stopped.filter((sending) => !isTelemetry(sending, done.step));
    if (lost.length === 0) return done;
    await seeThrough(place, tabs.call(tabId, "withdraw", {}, frameId), backstop);
    const harmless = lost.every((sending) => passes(sending, done.step));
    return { ok: false, reason: "stopped", harmless, urls: lost.map(({ url }) => url) };
  };
  return concluded(place, work(), backstop);
}

/** Lets go what the page was held from sending. `gone` when it is no longer there, and the control has been put back. */
export async function release(place: Place, ticket: string): Promise<Guarded> {
  await place.tabs.unblock(place.tabId);
  return concluded(place, seeThrough(place, place.tabs.call(place.tabId, "release", { ticket }, place.frameId)));
}

/** Drops what was held, and puts the control back. */
export async function withdraw(place: Place): Promise<void> {
  const { tabs, tabId, frameId } = place;
  const backstop = await tabs.backstop(tabId, frameId);
  await concluded(place, seeThrough(place, tabs.call(tabId, "withdraw", {}, frameId), backstop), backstop);
}

/** For a gesture that only opens or clears the way. It is never worth a dialog: what would need one is taken back. */
export async function attemptAside(
  place: Place,
  step: Omit<Attempt, "channel">,
  admitted?: string[],
): Promise<boolean> {
  const done = await attempt(place, step, admitted);
  if (done.ok || done.reason === "left") return true;
  if (done.reason === "confirm") await withdraw(place);
  return done.reason === "stopped" && done.harmless && !admitted && attemptAside(place, step, done.urls);
}
