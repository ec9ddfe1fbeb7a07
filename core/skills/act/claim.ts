import { SAVED_DETAILS } from "@/core/store/saved-details";
import { fold } from "@/core/text/fold";
import type { SkillRequest } from "@/core/turn/skill";
import { FAST_PATH } from "@/core/understand/understand";
import { assignAll } from "./assign/whole";
import { ground } from "./ground";
import type { Knowledge } from "./ground/grounding";
import type { Plan } from "./parse";
import type { Step } from "./plan";
import type { Scene } from "./scene";
import { matchUnit, STRENGTH, unitsOf } from "./wording";

const ON_THIS_SITE =
  /\b(this (site|shop|store)|the site|search (box|bar|field)|(o|thanh) tim( kiem)?|(tren|o|trong) (shop|web|site) nay)\b/;
const ASKS =
  /\?|^(what|who|when|where|which|why|how|is|are|does|do|did|should)\b|\b(gi|nao|sao|bao nhieu|khong|ko)\W*$/;
export const BUYS = /^(mua|buy) /;
const ARRANGES = /^(sort|filter|order by|sap xep|xep theo|loc theo)\b/;
const LINKED = /\s(is|should be|la)\s|:/;
const LONGEST_COMMAND = 160;

const knownOn = (today: string): Knowledge => ({
  today,
  request: "",
  details: SAVED_DETAILS.defaults,
  heldBack: false,
});

/** Whether the request was understood as something to do on a page, or to write. */
export function operatesPage({ spec }: SkillRequest): boolean {
  const searchesHere = !spec.entities.budget && ON_THIS_SITE.test(fold(spec.context.normalized_text));
  // On a product's own page, "mua 1 đôi size 39" is no search.
  const buysHere = spec.scope === "page" && !spec.entities.budget && BUYS.test(fold(spec.context.normalized_text));
  return spec.intent === "act" && (spec.artifact !== "compare" || searchesHere || buysHere);
}

/** Understanding sees no controls. Where it was unsure of a command, the page may show what the words meant. */
export function mayNameControl({ spec, input }: SkillRequest): boolean {
  const text = fold(spec.context.normalized_text);
  if (!input.page_context || input.attachments.length > 0 || spec.policy.injection_risk) return false;
  if (text.length > LONGEST_COMMAND || ASKS.test(text)) return false;
  return spec._rule_confidence < FAST_PATH || (ARRANGES.test(text) && !input.page_context.has.tables);
}

/** Whether the plan's first step clearly names something to press or choose. Typing is never guessed at. */
export function namesControl(plan: Plan, scene: Scene, today: string): boolean {
  const [first] = plan.steps;
  const step = first?.kind === "open" ? { ...first, kind: "click" as const, bare: true } : first;
  if (step?.kind !== "click" && step?.kind !== "check" && step?.kind !== "set") return false;
  const known = knownOn(today);
  const grounding = ground(step, scene, known);
  if (grounding.is !== "tasks")
    return grounding.is === "already" || (grounding.is === "ambiguous" && plan.operates === true);
  const [task] = grounding.tasks;
  if (task?.kind === "select") {
    const choice = ground(task, scene, known);
    return (
      plan.verb !== undefined &&
      (choice.is === "already" || (choice.is === "tasks" && choice.tasks[0]?.kind === "move"))
    );
  }
  // "show me the prices" is no wish to leave by a link of that name.
  const leaves = task?.kind === "move" && scene.controls.some(({ id, href }) => id === task.pin.id && href);
  if (leaves && !plan.operates) return false;
  if (task?.kind !== "move" || plan.verb) return task?.kind === "check" || task?.kind === "move";
  // With no verb of ours, the request must open as a button does: "request a viewing".
  const control = scene.controls.find(({ id }) => id === task.pin.id);
  const [opener] = unitsOf(step.kind === "set" ? step.text : step.target, scene.language);
  const label = scene.label(control?.names[0] ?? "");
  const match = opener && matchUnit(opener, label);
  return match !== undefined && match.strength >= STRENGTH.idea && match.words.some((word) => word === label.tokens[0]);
}

/**
 * Whether a request that sounded like a commit only fills in this page's form: all its words are labels and values ("trả
 * phòng 15/6"), or the rules were unsure and it names nothing to press.
 */
export function onlyFills({ spec }: SkillRequest, plan: Plan, scene: Scene, today: string): boolean {
  const isUnsure = spec._rule_confidence < FAST_PATH;
  if (plan.steps.length === 1 && fillsForm(plan, scene, today)) return isUnsure || !plan.verb;
  const fills = (step: Step): boolean => {
    const grounding = step.kind === "click" || step.kind === "set" ? ground(step, scene, knownOn(today)) : undefined;
    const steps = grounding?.is === "tasks" ? grounding.tasks : [step];
    return steps.every((task) =>
      ["type", "select", "check"].includes((task.kind === "move" && task.step?.kind) || task.kind),
    );
  };
  return isUnsure && plan.steps.every(fills);
}

const hasValue = (step: Step): boolean =>
  step.kind === "check" || ((step.kind === "select" || step.kind === "type") && Boolean(step.value));

/**
 * Whether words with no verb are values for this page's form: several of them ("merchant Acme, $42, meals"), or one
 * that follows its label, as an option or after a link ("shift morning", "company should be Acme").
 */
export function fillsForm({ steps: [first] }: Plan, scene: Scene, today: string): boolean {
  if (first?.kind !== "set") return false;
  const steps = assignAll(first, scene, today) ?? [];
  const [only] = steps;
  if (!only || !steps.every((step) => hasValue(step) && "target" in step && (step.target || step.kind === "select")))
    return false;
  const grounds = (step: Step): boolean =>
    step.kind !== "select" || ["tasks", "already"].includes(ground(step, scene, knownOn(today)).is);
  if (!steps.every(grounds)) return false;
  const isLabelled = "target" in only && only.target !== "";
  return steps.length > 1 || (isLabelled && (only.kind === "select" || LINKED.test(fold(first.text))));
}
