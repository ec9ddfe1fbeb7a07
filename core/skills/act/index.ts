import { fold } from "@/core/text/fold";
import type { SkillContext } from "@/core/turn/ports";
import { noticeResult } from "@/core/turn/result";
import { FIT, type Outcome, type Skill, type SkillRequest } from "@/core/turn/skill";
import { todayOf } from "@/core/understand/rules";
import { BUYS, fillsForm, mayNameControl, namesControl, onlyFills, operatesPage } from "./claim";
import { writeDraft } from "./draft";
import { goElsewhere, isShopping, startsElsewhere } from "./elsewhere";
import { errandOf } from "./errands";
import { execute, newRun } from "./execute";
import { messages } from "./messages";
import { parseRequest } from "./parse";
import { planConfirmation } from "./plan-confirmation";
import { askRoutineName, resume } from "./resume";
import { findRoutine, routineCommand, routineMessages, saveRoutine, withChanges } from "./routines";
import { Run } from "./run";
import { lookAt } from "./scene";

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

export const act: Skill = {
  name: "act",

  serves(request) {
    if (routineCommand(request.spec.context.normalized_text) || mayNameControl(request)) return FIT.certain;
    return operatesPage(request) ? FIT.likely : FIT.none;
  },

  needs({ spec }) {
    const travels =
      spec.action_level === "Act-2" && spec.scope === "web" && ["flight", "hotel"].includes(errandOf(spec) ?? "");
    return travels ? spec.policy.missing_slots.filter((slot) => JOURNEY_SLOTS.includes(slot)) : [];
  },

  async run(request, context) {
    const { spec, input, tabId } = request;
    const { language, normalized_text: text, rule_action_level: ruled } = spec.context;
    const say = messages[language];
    if (spec.policy.injection_risk) return failed(say.injection);
    if (request.resume) return resume(request.resume, request, context);
    const routine = await serveRoutine(request, context);
    if (routine) return routine;

    const plan = parseRequest(text, language);
    const url = input.page_context?.url ?? "";
    const start = { tabId: tabId ?? -1, url, heldBack: plan.heldBack, tasks: plan.steps };
    const unplanned = !operatesPage(request) || spec.artifact === "answer";
    if (unplanned && mayNameControl(request)) {
      const scene = await lookAt(context.tabs, start.tabId, language).catch(() => undefined);
      const fills = scene && fillsForm(plan, scene, todayOf(input));
      if (scene && (fills || namesControl(plan, scene, todayOf(input)))) {
        const level =
          fills ||
          plan.operates ||
          plan.verb === "type" ||
          plan.verb === "choose" ||
          (ruled ?? spec.action_level) !== "Act-0"
            ? "Act-1"
            : "Act-0";
        return execute(newRun({ ...start, level, guessed: true }), request, context);
      }
    }
    if (!operatesPage(request) || spec.policy.missing_slots.includes("task")) return { kind: "pass" };

    const typesItself = plan.verb === "type" && /(?:vào|vao|into|in the)\s/.test(text) && input.page_context?.has.forms;
    // "viết mô tả là …" dictates a field's text, and asks for no draft.
    const dictates = async (): Promise<boolean> =>
      plan.verb === "type" &&
      Boolean(input.page_context?.has.forms) &&
      fillsForm(plan, await lookAt(context.tabs, start.tabId, language), todayOf(input));
    if (spec.artifact === "answer" && !typesItself && !(await dictates()))
      return { kind: "result", result: await writeDraft(request, context) };
    if (spec.action_level === "Act-2") {
      const scene = input.page_context && tabId !== undefined ? await lookAt(context.tabs, tabId, language) : undefined;
      if (scene && onlyFills(request, plan, scene, todayOf(input))) {
        context.progress.onlyPrepares();
        return execute(newRun({ ...start, level: "Act-1" }), request, context);
      }
      // "withdraw the hotel claim" books no hotel, on a page that has that button.
      const isHere =
        scene &&
        mayNameControl(request) &&
        (fillsForm(plan, scene, todayOf(input)) ||
          ((plan.steps[0]?.kind === "set" || !errandOf(spec)) && namesControl(plan, scene, todayOf(input))));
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

    const asksMore = plan.operates || BUYS.test(fold(text));
    const level = spec.action_level === "Act-0" && asksMore ? "Act-1" : spec.action_level;
    // In "bấm Lịch sử thanh toán" the word for paying is the control's own, and the gate is the judge of that control.
    if (level === "Act-2" && plan.verb === "click" && plan.steps.length === 1) {
      const outcome = await execute(newRun({ ...start, level: "Act-1" }), request, context);
      if (outcome.kind === "result" && outcome.result.status === "done") context.progress.onlyPrepares();
      return outcome;
    }
    const run = newRun({ ...start, level });
    if (ruled !== "Act-0" || plan.operates) return execute(run, request, context);
    const confirmation = {
      title: say.confirmPlan,
      site: URL.parse(run.url)?.hostname,
      action: text,
      details: [],
      warning: say.planWarning,
      onlyPlans: true,
    };
    return { kind: "approval", confirmation, cursor: { run } };
  },
};
