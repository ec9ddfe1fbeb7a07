import { isField } from "@/core/page/controls/control";
import { phraseList } from "@/core/text/phrases";
import { labelAt } from "../anchors";
import { links } from "../assign/words";
import { fillBeforeDeed } from "../deeds";
import { findControls } from "../match";
import type { Step, StepOf } from "../plan";
import { isChoice, isToggle, nameOf, pinOf, type Placed, type Scene } from "../scene";
import { SUBMITTING } from "../vocabulary/ideas";
import { AND, EVERY, SETTERS } from "../vocabulary/verbs";
import { coverage, deedsOf, skip, unitsOf, type Unit } from "../wording";
import { moveOn, named, one, tasks, toggle, wordsFor, type Grounding } from "./grounding";

const every = phraseList(EVERY);
const setters = phraseList(SETTERS);

/** The words after a deed that here only sets a field. Filling a field never goes on to send its form. */
function settingIn(text: string, units: Unit[], scene: Scene): string | undefined {
  const tokens = units.flatMap((unit) => unit.tokens);
  const verb = setters.at(tokens, 0);
  const rest = verb ? text.slice(tokens[verb.to]?.start ?? text.length) : "";
  const said = unitsOf(rest, scene.language);
  const label = labelAt(said, 0, scene);
  if (!label) return undefined;
  // With no "là" between label and value, "đặt phòng đôi" is one deed, and "chuyển số tiền 500k" another.
  const isBare = units[0]?.tokens.length === verb?.to && tokens[0]?.key === "dat";
  return isBare || skip(links, said, label.to) > label.to ? rest : undefined;
}

/** The buttons of a deed that is for several rows: "duyệt A và B", "delete all the drafts". Each passes the gate by itself. */
function eachRow(text: string, units: Unit[], pressable: Placed[], scene: Scene): Placed[] {
  const deed = units.find(({ loose }) => !loose)!;
  const inRows = pressable.filter(({ row, role }) => row && role === "button");
  const fully = (words: Unit[]): Placed[] =>
    findControls(words, inRows, scene).flatMap(({ control, unexplained }) => (unexplained.length === 0 ? control : []));
  const at = units.findIndex((_, from) => skip(every, units, from) > from);
  if (at >= 0)
    return findControls(units, pressable, scene).some(({ unexplained }) => unexplained.length === 0)
      ? []
      : fully(units.toSpliced(at, skip(every, units, at) - at));
  const parts = text.slice(deed.end).split(AND);
  const each = parts.length > 1 ? parts.map((part) => fully([deed, ...unitsOf(part, scene.language)])) : [];
  return each.every(({ length }) => length === 1) ? [...new Set(each.flat())] : [];
}

export function groundClick(step: StepOf<"click">, scene: Scene, heldBack = false): Grounding {
  const units = unitsOf(step.target, scene.language);
  const setting = step.bare || step.pin ? undefined : settingIn(step.target, units, scene);
  if (setting) return tasks({ kind: "set", verb: "type", text: setting });
  const deeds = deedsOf(units.find(({ loose }) => !loose));
  // "Pay on delivery" is a choice, and choosing it pays nothing.
  const submits = deeds.some((deed) => SUBMITTING.includes(deed));
  const pressable = scene.controls.filter(({ role }) => !isField(role) && !(submits && role === "radio"));
  // "đăng ký gửi xe" is a box, though the form's button could stand for its first words.
  const box = scene.controls.find(
    (control) => isToggle(control) && units.length > 1 && coverage(units, scene.label(nameOf(control))) === 1,
  );
  if (box && submits && !step.pin && !step.bare) return tasks({ kind: "set", verb: "choose", text: step.target });
  const rows = step.pin || deeds.length === 0 ? [] : eachRow(step.target, units, pressable, scene);
  if (rows.length > 1)
    return tasks(
      ...rows.map((row) =>
        moveOn(
          row,
          { gesture: "click" },
          { ...step, pin: pinOf(row) },
          { kind: "click", target: wordsFor(row, scene), bare: true },
        ),
      ),
    );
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
