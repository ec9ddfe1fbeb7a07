import { phraseList } from "@/core/text/phrases";
import { optionsAt } from "../anchors";
import { findControls } from "../match";
import type { Step, StepOf } from "../plan";
import { isPressable, isToggle, nameOf, pinOf, type Scene } from "../scene";
import { EVERY } from "../vocabulary/verbs";
import { deedsOf, unitsOf, type Unit } from "../wording";
import { groundClick } from "./click";
import { named, one, tasks, toggle, type Grounding } from "./grounding";

const every = phraseList(EVERY);

/** What is ruled out needs no box when it is a deed or a button, which is simply left alone. */
const holdsBack = (units: Unit[], scene: Scene): boolean =>
  deedsOf(units.find(({ loose }) => !loose)).length > 0 ||
  findControls(units, scene.controls.filter(isPressable), scene).length > 0;

export function groundCheck(step: StepOf<"check">, scene: Scene): Grounding {
  const toggles = scene.controls.filter(isToggle);
  const units = unitsOf(step.target, scene.language);
  const rest = units.filter(
    ({ tokens }) =>
      !every.at(tokens, 0) && !/^(cả|ca|bộ|các|cac|boxes)$/.test(tokens[0]?.word ?? "") && tokens[0]?.key !== "tat",
  );
  let found = named(step, toggles, scene);
  if (
    every.scan(units.flatMap(({ tokens }) => tokens)).length > 0 &&
    !step.pin &&
    !found.some(({ names }) => every.scan(scene.label(names[0] ?? "").tokens).length > 0)
  ) {
    found = toggles.filter(
      (control) =>
        rest.every(({ loose }) => loose) ||
        findControls(rest, [{ ...control, names: [`${control.names[0]} ${control.group} ${control.heading}`] }], scene)
          .length > 0,
    );
    if (found.length > 0)
      return tasks(
        ...found.map((control) => ({ ...step, said: undefined, target: nameOf(control), pin: pinOf(control) })),
      );
  }
  // "untick SMS and email" names two boxes.
  const parts = step.pin ? [] : step.target.split(/\s*,\s*|\s+(?:and|và|va|với)\s+/);
  const each = parts.map((target) => named({ target }, toggles, scene)[0]?.id);
  if (parts.length > 1 && each[0] && new Set(each).size > 1) {
    return tasks(
      ...parts.map((target, at): Step =>
        each[at] ? { ...step, target, said: undefined } : { kind: "set", verb: "type", text: target },
      ),
    );
  }
  if (found.length > 0) return one(found, step.target, (control) => toggle(control, step.on, step, scene));
  if (step.ifThere) return holdsBack(units, scene) ? tasks() : tasks({ kind: "doubt", text: step.said ?? step.target });
  // A radio or a plain button may be what turns it on or off.
  if (
    step.on &&
    optionsAt(
      units,
      Math.max(
        0,
        units.findIndex(({ loose }) => !loose),
      ),
      scene,
    )[0]
  )
    return tasks({ kind: "select", target: "", value: step.target });
  const verb = { vi: step.on ? "bật" : "tắt", en: step.on ? "enable" : "disable" }[scene.language];
  return groundClick({ kind: "click", target: step.on ? step.target : `${verb} ${step.target}`, bare: true }, scene);
}
