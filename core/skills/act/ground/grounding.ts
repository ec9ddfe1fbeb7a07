import type { Action } from "@/core/page/controls/perform";
import type { SavedDetails } from "@/core/store/saved-details";
import { findControls } from "../match";
import type { Move, Pin, Step, StepOf, Task } from "../plan";
import { nameOf, pinOf, type Placed, type Scene } from "../scene";
import { unitsOf } from "../wording";

/** What a step comes to on this page. */
export type Grounding =
  | { is: "tasks"; tasks: Task[] }
  /** The page is already as the step would leave it. */
  | { is: "already"; step: Step }
  | { is: "ambiguous"; controls: Placed[] }
  /** `rejected` is a value that none of the options matched. */
  | { is: "valueless"; field: Placed; options: string[]; rejected?: string }
  | { is: "secret"; field: Placed }
  | { is: "no_details" }
  | { is: "missing"; words: string };

export interface Knowledge {
  today: string;
  details: SavedDetails;
  request: string;
  /** The request before it. */
  earlier?: string;
  /** The user said not to commit. */
  heldBack: boolean;
}

export type PageStep = StepOf<"click" | "type" | "select" | "check" | "set" | "details">;

export const tasks = (...list: Task[]): Grounding => ({ is: "tasks", tasks: list });

export function moveOn(control: Placed, action: Action, origin: Step, step?: Step, undo?: Step): Move {
  return { kind: "move", pin: pinOf(control), action, origin, step, undo };
}

export function named(step: { target: string; pin?: Pin; among?: Pin[] }, among: Placed[], scene: Scene): Placed[] {
  const pins = step.pin ? [step.pin] : (step.among ?? []);
  const pinned = scene.controls.filter(({ id }) => pins.some((pin) => pin.id === id));
  return pinned.length > 0
    ? pinned
    : findControls(unitsOf(step.target, scene.language), among, scene).map(({ control }) => control);
}

export function one(controls: Placed[], words: string, then: (control: Placed) => Grounding): Grounding {
  if (controls.length > 1) return { is: "ambiguous", controls };
  return controls[0] ? then(controls[0]) : { is: "missing", words };
}

/** Its name, with enough of its row to find it again. */
export function wordsFor(control: Placed, scene: Scene): string {
  const name = nameOf(control);
  const repeated = scene.controls.some(
    (other) => other !== control && nameOf(other) === name && other.row !== control.row,
  );
  return repeated && control.row ? `${name} (${control.row.replace(name, "").trim().slice(0, 60)})` : name;
}

export function toggle(control: Placed, on: boolean, origin: Step, scene: Scene): Grounding {
  const step: StepOf<"check"> = { kind: "check", target: wordsFor(control, scene), on };
  return control.on === on
    ? { is: "already", step }
    : tasks(moveOn(control, { gesture: "click" }, origin, step, { ...step, on: !on, pin: pinOf(control) }));
}
