import { isField } from "@/core/page/controls/control";
import { fillBeforeDeed } from "../deeds";
import { findControls } from "../match";
import type { Step, StepOf } from "../plan";
import { isChoice, isToggle, type Placed, type Scene } from "../scene";
import { SUBMITTING } from "../vocabulary/ideas";
import { deedsOf, unitsOf } from "../wording";
import { moveOn, named, one, tasks, toggle, wordsFor, type Grounding } from "./grounding";

export function groundClick(step: StepOf<"click">, scene: Scene, heldBack = false): Grounding {
  const units = unitsOf(step.target, scene.language);
  const deeds = deedsOf(units.find(({ loose }) => !loose));
  // "Pay on delivery" is a choice, and choosing it pays nothing.
  const submits = deeds.some((deed) => SUBMITTING.includes(deed));
  const pressable = scene.controls.filter(({ role }) => !isField(role) && !(submits && role === "radio"));
  const prepared = step.bare || step.pin ? undefined : fillBeforeDeed(step, units, pressable, scene, heldBack);
  if (prepared) return tasks(...prepared);

  const removes =
    deeds.includes("delete") || deeds.includes("cancel") || deeds.includes("unsubscribe") || deeds.includes("decline");
  const object = { target: step.target.slice(units.find(({ loose }) => !loose)?.end).trim() };
  const found = named(step, pressable, scene);
  const whole = step.pin || findControls(units, found, scene).some(({ unexplained }) => unexplained.length === 0);
  if (!whole && deeds.length > 0 && object.target) {
    // "đồng ý điều khoản" is a box to tick, and "xóa ghi chú" a field to empty.
    const fully = (among: Placed[]): boolean =>
      findControls(unitsOf(object.target, scene.language), among, scene).some(
        ({ unexplained, inRow, control }) =>
          unexplained.length === 0 && (!control.row || (inRow === 0 && found.length === 0)),
      );
    if (fully(scene.controls.filter(isToggle))) return tasks({ kind: "check", ...object, on: !removes });
    if (removes && fully(scene.controls.filter(({ role }) => role === "textbox")))
      return tasks({ kind: "type", ...object, value: "" });
  }
  const anywhere = found.length > 0 || deeds.length > 0 ? found : named(step, scene.controls, scene);
  return one(anywhere, step.target, (control) => {
    if (isToggle(control)) return toggle(control, deeds.length > 0 ? !removes : !control.on, step, scene);
    const done: Step = { kind: "click", target: wordsFor(control, scene), bare: true };
    return control.on && isChoice(control)
      ? { is: "already", step: done }
      : tasks(moveOn(control, { gesture: "click" }, step, done));
  });
}
