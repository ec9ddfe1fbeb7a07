import { holdsSecret } from "@/core/policy/redact";
import { fieldFor } from "../anchors";
import { savedValue, splitName } from "../details";
import type { Step, StepOf } from "../plan";
import { pinOf, type Scene } from "../scene";
import { typing } from "../values";
import { unitsOf } from "../wording";
import { moveOn, named, one, tasks, wordsFor, type Grounding, type Knowledge } from "./grounding";

/** A whole name, on a form that asks for the given and the family name apart. */
function inNameHalves({ target, value = "" }: StepOf<"type">, scene: Scene): Step[] | undefined {
  const [unit, more] = unitsOf(target, scene.language).filter(({ loose }) => !loose);
  const [first, last] = [fieldFor("firstName", scene), fieldFor("lastName", scene)];
  if (more || !unit?.ideas.includes("name") || !value.includes(" ") || !first || !last || first === last)
    return undefined;
  const { firstName, lastName } = splitName(value, scene);
  return [
    { kind: "type", target: "first name", pin: pinOf(first), value: firstName },
    { kind: "type", target: "last name", pin: pinOf(last), value: lastName },
  ];
}

export function groundType(step: StepOf<"type">, scene: Scene, known: Knowledge): Grounding {
  const boxes = scene.controls.filter(({ role, type }) => role === "textbox" || (role === "combobox" && type));
  const plain = boxes.filter(
    ({ names, hints }) => ![...names, hints].some((text) => scene.label(text).ideas.has("search")),
  );
  const unnamed = [boxes.filter(({ focused }) => focused), plain, boxes].find((list) => list.length > 0) ?? [];
  const found = step.target || step.pin ? named(step, boxes, scene) : unnamed;
  const halves = inNameHalves(step, scene);
  if (halves) return tasks(...halves);
  return one(step.target === "search" ? found.slice(0, 1) : found, step.target, (field) => {
    const value = step.value ?? savedValue(field, scene, known.details, known.request);
    if (field.secret || (value && (holdsSecret(`${step.target} ${value}`) || value.includes("••••"))))
      return { is: "secret", field };
    if (value === undefined) return { is: "valueless", field, options: [] };
    const done: StepOf<"type"> = { kind: "type", target: wordsFor(field, scene), value };
    return tasks(
      moveOn(field, typing(value, field, scene, known.today), step, done, {
        ...done,
        value: field.value,
        pin: pinOf(field),
      }),
    );
  });
}
