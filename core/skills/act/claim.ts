import type { Range } from "@/core/language/clauses";
import { marked, wordsOf, type Utterance } from "@/core/language/utterance";
import { endingAt, phraseList } from "@/core/text/phrases";
import { SAVED_DETAILS } from "@/core/store/saved-details";
import { fold } from "@/core/text/fold";
import type { SkillRequest } from "@/core/turn/skill";
import { FAST_PATH } from "@/core/understand/understand";
import { ground } from "./ground";
import type { Knowledge } from "./ground/grounding";
import type { Plan } from "./parse";
import type { Step } from "./plan";
import type { Preview } from "./preview";
import type { Scene } from "./scene";
import { dictatedIn, matchUnit, STRENGTH, unitsOf } from "./wording";

const ON_THIS_SITE =
  /\b(this (site|shop|store)|the site|search (box|bar|field)|(o|thanh) tim( kiem)?|(tren|o|trong) (shop|web|site) nay)\b/;
const yesOrNo = { opens: phraseList("is, are, does, do you, did, should"), closes: phraseList("không, chưa, sao") };
const wishes = phraseList("i want/need/would, give/get me, tôi/mình/em muốn");
export const BUYS = /^(mua|buy) /;
const ARRANGES = /^(sort|filter|order by|sap xep|xep theo|loc theo)\b/;
const LINKED = /\s(is|should be|la)\s|:/;
const LONGEST_COMMAND = 160;
const LONGEST_FILLING = 600;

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

/** A question word counts at either end of a request: inside it, "may" is a machine and "dau" is oil. */
export function asks(said: Utterance): boolean {
  const tokens = said.tokens.filter(({ kind }) => kind !== "mark");
  const atEnd = ({ from, to }: Range): boolean =>
    (from === 0 && said.language === "en") || said.tokens[to - 1] === tokens.at(-1);
  return (
    said.tokens.some(({ word, quoted }) => word === "?" && !quoted) ||
    marked(said, "question").some(atEnd) ||
    Boolean(yesOrNo.opens.at(tokens, 0) ?? endingAt(yesOrNo.closes, tokens, tokens.length))
  );
}

/** Whether the words could be for the open page's form, whatever understanding made of them without seeing it. */
export function mayFillForm({ spec, input }: SkillRequest, said: Utterance): boolean {
  return (
    Boolean(input.page_context?.has.forms) &&
    !spec.policy.injection_risk &&
    said.text.length <= LONGEST_FILLING &&
    !asks(said)
  );
}

/** Understanding sees no controls. Where it was unsure of a command, the page may show what the words meant. */
export function mayNameControl({ spec, input }: SkillRequest, said: Utterance): boolean {
  const text = fold(spec.context.normalized_text);
  if (!input.page_context || input.attachments.length > 0 || spec.policy.injection_risk) return false;
  if (text.length > LONGEST_COMMAND || asks(said)) return false;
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
export function onlyFills({ spec }: SkillRequest, plan: Plan, { fills, presses, unmet }: Preview): boolean {
  const isRun = plan.steps.every(({ kind }) => kind === "set") && !plan.verb;
  return fills > 0 && presses === 0 && unmet === 0 && (isRun || spec._rule_confidence < FAST_PATH);
}

/**
 * Whether the page shows that the words are for its form. The less else says so (a verb, a last turn on this form, or
 * understanding that took it to operate the page), the more of the form they must name.
 */
export function isForForm(
  plan: Plan,
  seen: Preview,
  { follows, operates }: Record<"follows" | "operates", boolean>,
): boolean {
  const { fills, presses, unmet, minor } = seen;
  const commands = isCommand(plan);
  // Options alone may be what a question is about: "Acme overdue".
  if (commands || follows || operates ? fills >= 2 + unmet : seen.labelled && fills >= 2 + Math.max(unmet, 2 * minor))
    return true;
  if (unmet > 0 || (minor > 0 && !operates)) return false;
  if (follows && seen.wordings === 0) return fills + presses > 0 && plan.verb !== "open";
  return (
    fills > 0 &&
    (commands ||
      operates ||
      (follows && !seen.labelled) ||
      (seen.labelled && (seen.wordings === 0 || plan.steps.some(isLinked))))
  );
}

/** Some part of it opens with a verb for working a form. */
const isCommand = ({ steps }: Plan): boolean =>
  steps.some((step) => step.kind === "check" || (step.kind === "set" && step.clause !== step.text));

const isLinked = (step: Step): boolean => step.kind === "set" && LINKED.test(fold(step.text));

/** Whether a condition is left that is no part of a note to write, or of a control's own name. */
export function isConditional(said: Utterance, texts: string[]): boolean {
  const own = [...texts, dictatedIn(said.text) ?? ""].map(fold);
  return marked(said, "if", "unless").some(({ from, to }) => {
    const words = fold(wordsOf(said, { from, to: Math.min(to + 1, said.tokens.length) }));
    return !own.some((text) => text.includes(words));
  });
}

/** Over a table, a loose wish that names a filter's option may be a question for the table: "I want the total of the paid ones". */
export function isForTable({ input }: SkillRequest, said: Utterance, plan: Plan, seen: Preview): boolean {
  const isLoose = plan.steps.every(({ kind }) => kind === "set") && (!plan.verb || wishes.at(said.tokens, 0));
  const isOptionsOnly = !isCommand(plan) && !seen.labelled && seen.typed === 0;
  return Boolean(
    input.page_context?.has.tables &&
    isLoose &&
    !plan.heldBack &&
    seen.fills > 0 &&
    seen.fills <= 2 &&
    (seen.minor > 0 || isOptionsOnly),
  );
}
