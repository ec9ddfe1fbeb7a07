import { SAVED_DETAILS } from "@/core/store/saved-details";
import { labelAt } from "./anchors";
import { assign } from "./assign";
import { slotsOf } from "./assign/slots";
import { ground } from "./ground";
import { findControls } from "./match";
import type { Plan } from "./parse";
import type { Task } from "./plan";
import { nameOf, type Scene } from "./scene";
import { unitsOf } from "./wording";

/** What a plan would come to on the page as it stands, counted in steps. */
export interface Preview {
  fills: number;
  /** Those of the fills that type, and those that type words, which might be any words. */
  typed: number;
  wordings: number;
  presses: number;
  /** Those that name nothing here. */
  unmet: number;
  /** Words that only lead up to a value. */
  minor: number;
  /** A label of the form is among its words. */
  labelled: boolean;
  /** The notes that it would write, and the names of what it would work. */
  texts: string[];
}

const DEEPEST = 4;

const namesButton = (words: string, scene: Scene): boolean =>
  findControls(
    unitsOf(words, scene.language),
    scene.controls.filter(({ role }) => role === "button"),
    scene,
  ).some(({ unexplained }) => unexplained.length === 0);

/** Matches a whole plan to the page, and changes nothing. */
export function preview({ steps, heldBack }: Plan, scene: Scene, today: string): Preview {
  const units = steps.flatMap((step) => (step.kind === "set" ? unitsOf(step.text, scene.language) : []));
  const labelled = units.some((_, at) => labelAt(units, at, scene));
  const seen: Preview = { labelled, fills: 0, typed: 0, wordings: 0, presses: 0, unmet: 0, minor: 0, texts: [] };
  const known = { today, heldBack, request: "", details: SAVED_DETAILS.defaults };
  const notes = slotsOf(scene).flatMap(({ kind, control }) => (kind === "prose" ? control.id : []));

  function follow(task: Task, depth: number): unknown {
    switch (task.kind) {
      case "move": {
        const control = scene.controls.find(({ id }) => id === task.pin.id);
        seen.texts.push(control ? nameOf(control) : "");
        if (task.action.gesture === "type" && notes.includes(task.pin.id)) seen.texts.push(task.action.text);
        if (task.action.gesture === "type") seen.typed++;
        if (task.action.gesture === "type" && !/[\d@]/.test(task.action.text)) seen.wordings++;
        return task.step?.kind === "click" ? seen.presses++ : seen.fills++;
      }
      case "list":
        return task.origin.target ? seen.fills++ : seen.unmet++;
      case "doubt":
        return task.minor ? seen.minor++ : seen.unmet++;
      case "open":
        return follow({ ...task, kind: "click", bare: true }, depth);
      case "click":
      case "type":
      case "select":
      case "check":
      case "set": {
        if (task.kind === "set" && !assign(task, scene, today))
          return namesButton(task.clause ?? task.text, scene) ? seen.presses++ : seen.unmet++;
        seen.labelled ||= task.kind === "check" && !task.on;
        const grounding = ground(task, scene, known);
        if (grounding.is === "tasks" && depth < DEEPEST) return grounding.tasks.map((next) => follow(next, depth + 1));
        const isFill = task.kind === "check" || ("value" in task && task.value && (task.pin ?? task.among));
        if (grounding.is === "already" && grounding.step.kind === "check") seen.texts.push(grounding.step.target);
        return grounding.is === "already" || (grounding.is === "ambiguous" && isFill) ? seen.fills++ : seen.unmet++;
      }
      default:
        return seen.presses++;
    }
  }
  for (const step of steps) follow(step, 0);
  return seen;
}
