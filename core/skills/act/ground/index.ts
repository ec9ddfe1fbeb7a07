import { fold } from "@/core/text/fold";
import { assign } from "../assign";
import { fillFromDetails } from "../details";
import type { Step, StepOf } from "../plan";
import { nameOf, pinOf, type Scene } from "../scene";
import { groundCheck, saysEvery } from "./check";
import { groundClick } from "./click";
import { tasks, type Grounding, type Knowledge, type PageStep } from "./grounding";
import { groundSelect } from "./select";
import { groundType } from "./type";

/** Words that open with the whole name of the form's button ask for it, though it starts with a verb for typing: "ghi sổ …". */
function openingPress({ clause = "" }: StepOf<"set">, { controls }: Scene): Step[] {
  const button = controls.find(
    (control) =>
      control.submits && nameOf(control).includes(" ") && fold(clause).startsWith(`${fold(nameOf(control))} `),
  );
  return button ? [{ kind: "click", target: nameOf(button), pin: pinOf(button), bare: true }] : [];
}

function groundSet(step: StepOf<"set">, scene: Scene, known: Knowledge): Grounding {
  const steps = assign(step, scene, known.today);
  if (steps) return tasks(...steps, ...(known.heldBack ? [] : openingPress(step, scene)));
  // "sửa địa chỉ nhà" and "chọn gói Pro" may be buttons.
  for (const target of step.filled ? [] : [step.clause, step.verb === "choose" && step.text]) {
    const pressed = target ? groundClick({ kind: "click", target, bare: true }, scene) : undefined;
    if (pressed && pressed.is !== "missing") return pressed;
  }
  return { is: "missing", words: step.text };
}

/** Each step has its control, and its value. */
const isSettled = (steps: Step[]): boolean =>
  steps.length > 0 &&
  steps.every((step) => "pin" in step && step.pin && (step.kind === "check" || ("value" in step && step.value)));

/** With no button for it, a deed may be a field's label: "thanh toán chuyển khoản". */
function groundDeed(step: StepOf<"click">, scene: Scene, known: Knowledge): Grounding {
  const pressed = groundClick(step, scene, known.heldBack);
  const empties = pressed.is === "tasks" && pressed.tasks.length === 1 && pressed.tasks[0]?.kind === "type";
  if ((pressed.is !== "missing" && !empties) || step.bare) return pressed;
  const steps = assign({ kind: "set", verb: "choose", text: step.target }, scene, known.today);
  return steps && isSettled(steps) ? tasks(...steps) : pressed;
}

/** A box's words may go on to other fields ("tick VAT, company Acme"), and a refusal may be an option ("không đá"). */
function groundBoxes(step: StepOf<"check">, scene: Scene, known: Knowledge): Grounding {
  const steps =
    step.said && !step.pin && !saysEvery(step.target, scene)
      ? assign({ kind: "set", verb: "choose", text: step.said }, scene, known.today)
      : undefined;
  return steps && (isSettled(steps) || steps.filter((filled) => "pin" in filled).length > 1)
    ? tasks(...steps)
    : groundCheck(step, scene);
}

/** Matches a step's words to the page. It changes nothing, so it can be tried again while the page fills in. */
export function ground(step: PageStep, scene: Scene, known: Knowledge): Grounding {
  switch (step.kind) {
    case "click":
      return groundDeed(step, scene, known);
    case "check":
      return groundBoxes(step, scene, known);
    case "type":
      return groundType(step, scene, known);
    case "select":
      return groundSelect(step, scene, known);
    case "set":
      return groundSet(step, scene, known);
    case "details": {
      const steps = fillFromDetails(scene, known.details, known.request);
      return steps.length > 0 ? tasks(...steps) : { is: "no_details" };
    }
  }
}
