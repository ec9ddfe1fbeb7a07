import type { Model } from "@/core/model/port";
import { isPersonalPage } from "@/core/policy/sites";
import { lastTurns } from "@/core/store/history";
import type { Store } from "@/core/store/store";
import { questionFor } from "@/core/understand/clarify";
import type { TaskSpecV1 } from "@/core/understand/spec";
import { understand } from "@/core/understand/understand";
import { createWeb } from "@/core/web/web";
import { openApproval } from "./approvals";
import { messages } from "./messages";
import type { Compute, SkillContext, Tabs } from "./ports";
import type { TurnRecord } from "./record";
import { noticeResult, type Result } from "./result";
import { route } from "./router";
import type { Outcome, Resume, Skill, SkillRequest } from "./skill";
import { replyLanguage, type Turn } from "./turn";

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

function needsConsent(model: Model | undefined, turn: Turn, spec: TaskSpecV1): boolean {
  if (!model?.info.remoteHost || turn.remoteConsent) return false;
  const { page_context, tabs } = turn.input;
  const read = spec.scope === "multi_page" ? tabs : tabs.filter(({ id, chosen }) => chosen || id === turn.tabId);
  const urls = [page_context?.url ?? "", ...read.map(({ url }) => url)];
  return spec.policy.pii_risk === "likely" || urls.some(isPersonalPage);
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
  outcome: Exclude<Outcome, { kind: "pass" }>,
  store: Store,
  turn: Turn,
): Promise<Partial<Turn>> {
  if (outcome.kind === "result") return finished(outcome.result);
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
    result: { ...result, blocks: result.blocks.filter(({ kind }) => kind !== "model_offer") },
    waiting: { for: "consent", approvalId: await openApproval(store, turn.id), confirmation },
  };
}

/** Takes a turn as far as it goes without the user (understand, route, run), and returns the state to store. */
export async function advance(
  { store, skills, tabs, compute, ...wiring }: Wiring,
  record: TurnRecord,
  signal: AbortSignal,
  resume?: Resume,
): Promise<Partial<Turn>> {
  const { input, tabId, conversationId, createdAt } = record.turn;
  const [chosenModel, before] = await Promise.all([wiring.model(), previousTurn(store, conversationId, createdAt)]);

  // The rules alone decide whether the text is too personal to show to a model elsewhere.
  let spec = record.turn.spec ?? (await understand(input)).task_spec;
  const withheld = needsConsent(chosenModel, record.turn, spec);
  const model = chosenModel && !withheld ? recorded(chosenModel, record) : undefined;
  if (model && !record.turn.spec) spec = (await understand(input, model, signal)).task_spec;
  record.change({ spec });

  const previous = before?.skill ? { skill: before.skill, memory: before.result?.memory } : undefined;
  const request: SkillRequest = { input, spec, tabId, previous, resume };
  const web = createWeb({ signal, onHost: (host) => noteHost(record, host) });
  const context: SkillContext = { tabs, web, model, compute, store, progress: record.progress, signal };
  const unasked = (slot: string): boolean => !record.turn.answers.some((answer) => answer.slot === slot);

  let passed: Result | undefined;
  for (const skill of resume ? skills.filter(({ name }) => name === record.turn.skill) : route(skills, request)) {
    const slot = resume ? undefined : skill.needs?.(request).find(unasked);
    if (slot) return askSlot(slot, spec);
    signal.throwIfAborted();
    record.change({ skill: skill.name });
    const outcome = await skill.run(request, context);
    if (outcome.kind === "pass") {
      passed ??= outcome.result;
      continue;
    }
    // That the page does not say still holds when the web then cannot be reached.
    if (passed?.status === "not_found" && outcome.kind === "result" && outcome.result.status === "failed")
      return finished({ ...passed, blocks: [...passed.blocks, ...outcome.result.blocks] });
    const modelWouldHelp =
      outcome.kind === "result" && outcome.result.blocks.some(({ kind }) => kind === "model_offer");
    if (chosenModel && withheld && modelWouldHelp) return askConsent(store, record.turn, chosenModel, outcome.result);
    return stateAfter(outcome, store, record.turn);
  }
  if (spec.policy.missing_slots.includes("task") && unasked("task")) return askSlot("task", spec);
  return finished(passed ?? noticeResult("failed", messages[spec.context.language].noSkill));
}
