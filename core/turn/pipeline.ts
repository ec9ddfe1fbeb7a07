import { buildInput } from "@/core/input/build";
import type { Model } from "@/core/model/port";
import { lastTurns } from "@/core/store/history";
import { PREFERENCES } from "@/core/store/preferences";
import { readSetting } from "@/core/store/settings";
import type { Store } from "@/core/store/store";
import { questionFor } from "@/core/understand/clarify";
import type { TaskSpecV1 } from "@/core/understand/spec";
import { understand } from "@/core/understand/understand";
import { createWeb } from "@/core/web/web";
import { openApproval } from "./approvals";
import { messages } from "./messages";
import { ModelGuard } from "./model-guard";
import type { Compute, SkillContext, Tabs } from "./ports";
import type { TurnRecord } from "./record";
import { noticeResult, type Result } from "./result";
import { route } from "./router";
import type { Outcome, Resume, Skill, SkillRequest } from "./skill";
import { replyLanguage, type Turn } from "./turn";
import { mayUseWeb, WebGuard } from "./web-guard";
import { withWebOffer } from "./web-offer";

export interface Wiring {
  store: Store;
  skills: Skill[];
  tabs: Tabs;
  compute: Compute;
  /** The model that the user has turned on, if any. */
  model(): Promise<Model | undefined>;
}

/** How many turns back a follow-up may reach, past ones that were cancelled or are unfinished. */
const FOLLOW_UP_REACH = 6;

export async function previousTurn(store: Store, conversationId: string, before = Infinity): Promise<Turn | undefined> {
  const turns = await lastTurns(store, conversationId, FOLLOW_UP_REACH);
  return turns.findLast(({ state, skill, createdAt }) => state === "finished" && skill && createdAt < before);
}

function recalled({ skill = "", result, input }: Turn): SkillRequest["previous"] {
  const [short, ...more] = result?.status === "done" ? result.blocks.filter((block) => block.kind === "answer") : [];
  const answer =
    short && more.length === 0
      ? { request: input.query.text_normalized, text: short.text, value: result?.values?.[0] }
      : undefined;
  return { skill, memory: result?.memory, answer };
}

/** Notes on the turn which model took part, and where its text went. */
function recorded(model: Model, record: TurnRecord): Model {
  return {
    info: model.info,
    async complete(prompt, options) {
      if (model.info.remoteHost) noteHost(record, model.info.remoteHost);
      const completion = await model.complete(prompt, options);
      record.change({ model: model.info.name });
      return completion;
    },
  };
}

function noteHost(record: TurnRecord, host: string): void {
  if (!record.turn.hosts.includes(host)) record.change({ hosts: [...record.turn.hosts, host] });
}

function finished(result: Result): Partial<Turn> {
  return { state: "finished", result };
}

function askSlot(slot: string, spec: TaskSpecV1): Partial<Turn> {
  return { state: "waiting", waiting: { for: "slot", slot, question: questionFor(slot, spec) } };
}

async function stateAfter(
  outcome: Extract<Outcome, { kind: "question" | "approval" }>,
  store: Store,
  turn: Turn,
): Promise<Partial<Turn>> {
  const { cursor, result } = outcome;
  if (outcome.kind === "question") {
    return { state: "waiting", result, waiting: { for: "answer", question: outcome.question, cursor } };
  }
  const approvalId = await openApproval(store, turn.id);
  return {
    state: "waiting",
    result,
    waiting: { for: "approval", approvalId, confirmation: outcome.confirmation, cursor },
  };
}

/** The rules' result stays on screen while the user decides whether a remote model may improve on it. */
async function askConsent(store: Store, turn: Turn, { info }: Model, result: Result): Promise<Partial<Turn>> {
  const say = messages[replyLanguage(turn)];
  const confirmation = {
    title: say.consentTitle,
    site: info.remoteHost,
    action: say.consentAction,
    details: [{ label: say.consentModel, value: info.name }],
    warning: say.consentWarning,
  };
  return {
    state: "waiting",
    result,
    waiting: { for: "consent", approvalId: await openApproval(store, turn.id), confirmation },
  };
}

/** Takes a turn as far as it goes without the user (understand, route, run), and returns the state to store. */
export async function advance(
  wiring: Wiring,
  record: TurnRecord,
  signal: AbortSignal,
  resume?: Resume,
): Promise<Partial<Turn>> {
  const { store, skills, tabs, compute } = wiring;
  const { tabId, conversationId, createdAt, narrowed } = record.turn;
  const input = narrowed
    ? buildInput({ ...record.turn.input, text: narrowed.text, fallbackLanguage: replyLanguage(record.turn) })
    : record.turn.input;
  const [chosenModel, before, { neverRead }] = await Promise.all([
    wiring.model(),
    previousTurn(store, conversationId, createdAt),
    readSetting(store, PREFERENCES),
  ]);

  // The rules alone decide whether the text is too personal to show to a model elsewhere.
  let spec = record.turn.spec ?? (await understand(input)).task_spec;
  const modelGuard = chosenModel?.info.remoteHost
    ? new ModelGuard(record.turn, spec, { tabs, compute, signal })
    : undefined;
  const noted = chosenModel && recorded(chosenModel, record);
  const model = noted && (modelGuard?.before(noted) ?? noted);
  if (model && !record.turn.spec) spec = (await understand(input, model, signal)).task_spec;
  // A second opinion on the request is not worth a dialog.
  if (modelGuard) modelGuard.hasWithheld = false;
  record.change({ spec });

  const request: SkillRequest = { input, spec, tabId, previous: before && recalled(before), resume };
  const web = createWeb({ signal, onHost: (host) => noteHost(record, host) });
  const ports = { tabs, compute, ...modelGuard?.watched(), model, store, progress: record.progress, signal };
  const unasked = (slot: string): boolean => !record.turn.answers.some((answer) => answer.slot === slot);

  /** "held" when the skill wanted the web, and the request did not plainly ask for it. */
  async function attempt(skill: Skill): Promise<Outcome | "held"> {
    const { steps, result, skill: last } = record.turn;
    const guard = new WebGuard(record.turn, mayUseWeb(skill, request), neverRead);
    const context: SkillContext = { ...ports, web: guard.web(web), tabs: guard.tabs(ports.tabs) };
    record.change({ skill: skill.name });
    try {
      const outcome = await skill.run(request, context);
      if (!guard.hasHeld) return outcome;
    } catch (error) {
      if (!guard.hasHeld) throw error;
    }
    record.change({ steps, result, skill: last });
    return "held";
  }

  let passed: Result | undefined;
  let offersWeb = false;
  const offering = (result: Result): Result =>
    offersWeb && result.status !== "done" ? withWebOffer(result, spec) : result;
  const queue = resume ? skills.filter(({ name }) => name === record.turn.skill) : route(skills, request);
  for (const skill of queue) {
    const slot = request.resume ? undefined : skill.needs?.(request).find(unasked);
    if (slot) return askSlot(slot, spec);
    signal.throwIfAborted();
    const outcome = await attempt(skill);
    // A plan that one skill had confirmed may be another's to carry out.
    if (request.resume?.kind === "decision" && outcome !== "held" && outcome.kind === "pass") {
      request.resume = undefined;
      queue.push(...route(skills, request).filter(({ name }) => name !== skill.name));
    }
    if (outcome === "held") offersWeb = true;
    else if (outcome.kind === "pass") passed ??= outcome.result;
    else if (outcome.kind === "narrowed") {
      record.change({ narrowed: { text: outcome.text, because: outcome.because }, spec: undefined });
      return advance(wiring, record, signal);
    } else if (outcome.kind !== "result") return stateAfter(outcome, store, record.turn);
    // Consent runs the turn again from its start, which one that has committed must not do.
    else if (chosenModel && modelGuard?.hasWithheld && !record.turn.approvalSpent)
      return askConsent(store, record.turn, chosenModel, outcome.result);
    // That the page does not say still holds when the web then cannot be reached.
    else if (passed?.status === "not_found" && outcome.result.status === "failed")
      return finished(offering({ ...passed, blocks: [...passed.blocks, ...outcome.result.blocks] }));
    else return finished(offering(outcome.result));
  }
  if (offersWeb)
    return finished(offering(passed ?? noticeResult("not_found", messages[spec.context.language].notSent)));
  if (spec.policy.missing_slots.includes("task") && unasked("task")) return askSlot("task", spec);
  return finished(passed ?? noticeResult("failed", messages[spec.context.language].noSkill));
}
