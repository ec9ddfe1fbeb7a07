import { phraseList } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import { optionsAt } from "../anchors";
import { afterRefusal } from "../assign/words";
import { findControls } from "../match";
import type { Step, StepOf } from "../plan";
import { isPressable, isToggle, nameOf, pinOf, type Placed, type Scene } from "../scene";
import { AND, EVERY } from "../vocabulary/verbs";
import { deedsOf, textOf, unitsOf, type Unit } from "../wording";
import { groundClick } from "./click";
import { named, one, tasks, toggle, type Grounding } from "./grounding";

const every = phraseList(EVERY);

/** What is ruled out needs no box when it is a deed or a button, which is simply left alone. */
const holdsBack = (units: Unit[], scene: Scene): boolean =>
  deedsOf(units.find(({ loose }) => !loose)).length > 0 ||
  findControls(units, scene.controls.filter(isPressable), scene).length > 0;

export const saysEvery = (words: string, { language }: Scene): boolean =>
  every.scan(tokenize(words, language)).length > 0;

/** "all the alerts", "hết trừ bảo hiểm". Undefined when what is excepted is no box. */
function everyBox(target: string, toggles: Placed[], scene: Scene): Placed[] | undefined {
  const units = unitsOf(target, scene.language);
  const but = units.findIndex((_, at) => afterRefusal(units, at) > at);
  const spared =
    but < 0
      ? []
      : textOf(target, units.slice(afterRefusal(units, but)))
          .split(AND)
          .map((words) => named({ target: words }, toggles, scene));
  if (spared.some(({ length }) => length !== 1)) return undefined;
  const kind = units
    .slice(0, but < 0 ? undefined : but)
    .filter(({ tokens }) => !every.at(tokens, 0) && !/^(ca|tat|bo|cac|boxes)$/.test(tokens[0]?.key ?? ""));
  const isOfKind = (box: Placed): boolean =>
    kind.every(({ loose }) => loose) ||
    findControls(kind, [{ ...box, names: [`${box.names[0]} ${box.group} ${box.heading}`] }], scene).length > 0;
  return toggles.filter((box) => isOfKind(box) && !spared.flat().includes(box));
}

export function groundCheck(step: StepOf<"check">, scene: Scene): Grounding {
  const toggles = scene.controls.filter(isToggle);
  const units = unitsOf(step.target, scene.language);
  const found = named(step, toggles, scene);
  if (!step.pin && saysEvery(step.target, scene) && !found.some((box) => saysEvery(nameOf(box), scene))) {
    const boxes = everyBox(step.target, toggles, scene) ?? [];
    if (boxes.length === 0) return { is: "missing", words: step.target };
    return tasks(...boxes.map((box) => ({ ...step, said: undefined, target: nameOf(box), pin: pinOf(box) })));
  }
  // "untick SMS and email" names two boxes.
  const parts = step.pin ? [] : step.target.split(AND);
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
