import { readUtterance, type Utterance } from "@/core/language/utterance";
import { fold } from "@/core/text/fold";
import type { SkillContext } from "@/core/turn/ports";
import { noticeResult } from "@/core/turn/result";
import { FIT, type Outcome, type Skill, type SkillRequest } from "@/core/turn/skill";
import { todayOf } from "@/core/understand/rules";
import {
  BUYS,
  isConditional,
  isForForm,
  mayFillForm,
  mayNameControl,
  namesControl,
  onlyFills,
  operatesPage,
} from "./claim";
import { writeDraft } from "./draft";
import { goElsewhere, isShopping, startsElsewhere } from "./elsewhere";
import { errandOf } from "./errands";
import { execute, newRun, undo } from "./execute";
import { fieldsOf, fieldsToCorrect, lastRun, takesBack } from "./follow-up";
import { messages } from "./messages";
import { parseRequest } from "./parse";
import { planConfirmation } from "./plan-confirmation";
import { preview } from "./preview";
import { askRoutineName, resume } from "./resume";
import { findRoutine, routineCommand, routineMessages, saveRoutine, withChanges } from "./routines";
import { Run } from "./run";
import { lookAt, type Scene } from "./scene";

const failed = (text: string): Outcome => ({ kind: "result", result: noticeResult("failed", text) });
const JOURNEY_SLOTS = ["origin", "destination", "date"];

/** Undefined when the words name no routine of the user's: "chạy bộ bao lâu" is a question. */
async function serveRoutine(request: SkillRequest, context: SkillContext): Promise<Outcome | undefined> {
  const { spec, input, tabId = -1, previous } = request;
  const { language, normalized_text: text } = spec.context;
  const command = routineCommand(text);
  if (command && "save" in command) {
    const run = previous?.skill === "act" ? Run.safeParse(previous.memory).data : undefined;
    if (!run?.taken?.length) return failed(routineMessages[language].nothing);
    return command.save
      ? { kind: "result", result: await saveRoutine(context.store, run, command.save, language) }
      : askRoutineName(run, request);
  }
  const found = command && (await findRoutine(context.store, command.run));
  if (!found) return undefined;
  const { url, level } = found.routine;
  const steps = withChanges(found.routine, found.changes, language, todayOf(input));
  if (typeof steps === "string") return failed(routineMessages[language].unknown(steps));
  const there = steps[0]?.kind === "open" || input.page_context?.url.split(/[?#]/)[0] === url.split(/[?#]/)[0];
  return execute(
    newRun({ tabId, url, level, tasks: there ? steps : [{ kind: "open", target: url }, ...steps] }),
    request,
    context,
  );
}

const saidIn = ({ spec, input }: SkillRequest): Utterance =>
  readUtterance(spec.context.normalized_text, spec.context.language, todayOf(input));

/** The page is looked at before the words are judged: it may show what they meant. */
async function lookFirst(request: SkillRequest, said: Utterance, context: SkillContext): Promise<Scene | undefined> {
  const { input, tabId } = request;
  if (!input.page_context || tabId === undefined) return undefined;
  const scene = await lookAt(context.tabs, tabId, said.language).catch(() => undefined);
  return scene && { ...scene, recent: fieldsToCorrect(said, lastRun(request)) };
}

async function serve(request: SkillRequest, said: Utterance, context: SkillContext): Promise<Outcome> {
  const { spec, input, tabId } = request;
  const { text, language, today } = said;
  const say = messages[language];
  const last = lastRun(request);
  const back = last && takesBack(said);
  if (last && back) return undo(last, back, request, context);

  const plan = parseRequest(text, language);
  const scene = await lookFirst(request, said, context);
  const seen = scene && preview(plan, scene, today);
  const operates = operatesPage(request) && !spec.policy.missing_slots.includes("task");
  const drafts = spec.artifact === "answer";
  const fills =
    seen &&
    mayFillForm(request, said) &&
    isForForm(plan, seen, { follows: last !== undefined, operates: operates && !drafts });
  const names = scene && mayNameControl(request, said) && namesControl(plan, scene, today);
  if (!operates && !fills && !names) return { kind: "pass" };
  // "viết mô tả là …" dictates a field's text, and asks for no draft.
  const typesItself = plan.verb === "type" && seen?.unmet === 0 && seen.fills > 0;
  if (operates && drafts && !fills && !names && !typesItself)
    return { kind: "result", result: await writeDraft(request, context) };
  if (isConditional(said, seen?.texts ?? []))
    return operates ? failed(say.conditional) : { kind: "pass", result: noticeResult("failed", say.conditional) };
  if (plan.steps.length === 0 && !plan.heldBack) return { kind: "pass" };

  const url = input.page_context?.url ?? "";
  const memory = { recent: scene?.recent, filledBefore: last && fieldsOf(last) };
  const start = (level: Run["level"], guessed?: boolean): Run =>
    newRun({ tabId: tabId ?? -1, url, heldBack: plan.heldBack, tasks: plan.steps, level, guessed, ...memory });
  const ruled = spec.context.rule_action_level;
  if ((!operates || drafts) && (fills || names)) {
    const prepares =
      fills ||
      plan.operates ||
      plan.verb === "type" ||
      plan.verb === "choose" ||
      (ruled ?? spec.action_level) !== "Act-0";
    return execute(start(prepares ? "Act-1" : "Act-0", true), request, context);
  }
  if (spec.action_level === "Act-2") {
    if (seen && onlyFills(request, plan, seen)) {
      context.progress.onlyPrepares();
      return execute(start("Act-1"), request, context);
    }
    // "withdraw the hotel claim" books no hotel, on a page that has that button.
    const isHere =
      (fills && seen.unmet === 0 && (seen.fills > 0 || !errandOf(spec))) ||
      (names && (plan.steps[0]?.kind === "set" || !errandOf(spec)));
    if (!isHere && startsElsewhere(request, plan, scene))
      return isShopping(request, plan)
        ? {
            kind: "approval",
            confirmation: planConfirmation(spec, undefined, say.searchesOnly),
            cursor: { shopping: true },
          }
        : goElsewhere(request, context, plan, {}, scene);
  }
  if (tabId === undefined && plan.steps[0]?.kind !== "open") return failed(say.noPage);

  const asksMore = plan.operates || fills || BUYS.test(fold(text));
  // In "bấm Lịch sử thanh toán" the word for paying is the control's own, and the gate is the judge of that control.
  if (spec.action_level === "Act-2" && plan.verb === "click" && plan.steps.length === 1) {
    const outcome = await execute(start("Act-1"), request, context);
    if (outcome.kind === "result" && outcome.result.status === "done") context.progress.onlyPrepares();
    return outcome;
  }
  const run = start(spec.action_level === "Act-0" && asksMore ? "Act-1" : spec.action_level);
  if (ruled !== "Act-0" || plan.operates) return execute(run, request, context);
  const site = URL.parse(url)?.hostname;
  const confirmation = {
    title: say.confirmPlan,
    site,
    action: text,
    details: [],
    warning: say.planWarning,
    onlyPlans: true,
  };
  return { kind: "approval", confirmation, cursor: { run } };
}

export const act: Skill = {
  name: "act",

  serves(request) {
    const said = saidIn(request);
    const follows = lastRun(request) !== undefined;
    const looks = mayFillForm(request, said) && (follows || !operatesPage(request));
    if (looks || (follows && takesBack(said)) || routineCommand(said.text) || mayNameControl(request, said))
      return FIT.certain;
    return operatesPage(request) ? FIT.likely : FIT.none;
  },

  needs({ spec }) {
    const travels =
      spec.action_level === "Act-2" && spec.scope === "web" && ["flight", "hotel"].includes(errandOf(spec) ?? "");
    return travels ? spec.policy.missing_slots.filter((slot) => JOURNEY_SLOTS.includes(slot)) : [];
  },

  async run(request, context) {
    const { spec } = request;
    if (spec.policy.injection_risk) return failed(messages[spec.context.language].injection);
    if (request.resume) return resume(request.resume, request, context);
    return (await serveRoutine(request, context)) ?? serve(request, saidIn(request), context);
  },
};
