import type { Language } from "@/core/text/language";
import type { SkillContext } from "@/core/turn/ports";
import type { ResultButton } from "@/core/turn/result";
import type { Confirmation } from "@/core/turn/skill";
import type { Question } from "@/core/understand/question";
import type { ActionLevel } from "@/core/understand/spec";
import type { Knowledge } from "./ground/grounding";
import type { Messages } from "./messages";
import type { Pin, Step, Task } from "./plan";
import type { Scene } from "./scene";

/** A plan under way. It is plain JSON: the turn stores it while it waits for the user. */
export interface Run {
  tabId: number;
  /** Where it started, for a routine. */
  url: string;
  level: ActionLevel;
  /** The request commits, and nothing has been confirmed yet: the last step must be. */
  owesConfirmation: boolean;
  heldBack: boolean;
  /** Only the page suggested that the words are a command, so each step that is more than reading is confirmed. */
  guessed?: boolean;
  /** What is left, the current one first. */
  tasks: Task[];
  /** What was done, in the user's language. */
  lines: string[];
  taken: Step[];
  undo: Step[];
  /** How often the current step has failed. */
  failures: number;
  /** Where Enter is pressed. */
  lastField?: Pin;
  /** What the page made of the last step, when there is something to tell. */
  ending?: { tone: "success" | "info" | "warning"; text: string };
  committed?: boolean;
  /** What the user's answer is for. */
  asked?: "control" | "value" | "continue";
}

/** What came of the current task. */
export type Advance =
  /** These take its place: none, when it is done. */
  | { next: Task[] }
  | { question: Question; asked: NonNullable<Run["asked"]>; /** What to take up after the answer. */ then: Task[] }
  | { confirmation: Confirmation; then: Task[] }
  | { failure: string; buttons?: ResultButton[] };

/** What every step has to hand. */
export interface Stage extends SkillContext {
  run: Run;
  language: Language;
  say: Messages;
  known: Knowledge;
  look(): Promise<Scene>;
  /** Notes a step that was taken, on the turn and in the log. */
  report(line: string, step?: Step): Promise<void>;
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function handOver(say: Messages, text: string, then: Task[]): Advance {
  return { question: { text, choices: [{ label: say.continue, value: "continue" }] }, asked: "continue", then };
}

export function lineFor(step: Step, say: Messages): string {
  switch (step.kind) {
    case "type":
    case "select":
      return say.typed(step.target || (step.kind === "select" ? say.choice : ""), step.value ?? "");
    case "check":
      return say.ticked(step.target, step.on);
    case "enter":
      return say.entered;
    default:
      return say.clicked(("target" in step && step.target) || say.unnamed);
  }
}
