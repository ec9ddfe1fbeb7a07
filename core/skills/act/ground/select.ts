import { isFieldIdea, optionsAt } from "../anchors";
import { savedValue } from "../details";
import type { StepOf } from "../plan";
import { isChoice, isToggle, nameOf, pinOf, type Placed, type Scene } from "../scene";
import { unitsOf, type Unit } from "../wording";
import { moveOn, named, one, tasks, toggle, wordsFor, type Grounding, type Knowledge } from "./grounding";

export function groundSelect(step: StepOf<"select">, scene: Scene, known: Knowledge): Grounding {
  // A set of choices stands in the list by its first member, under the set's label.
  const sets = scene.controls.filter(
    (control, at) =>
      isChoice(control) &&
      control.group &&
      scene.controls.findIndex((other) => isChoice(other) && other.group === control.group) === at,
  );
  const holders = [
    ...scene.controls.filter(({ role }) => role === "select" || role === "combobox"),
    ...sets.map((control) => ({ ...control, names: [control.group], row: "" })),
  ];
  const found = step.target || step.pin || step.among ? named(step, holders, scene) : [];
  if (found.length > 1 || (step.target && found.length === 0)) return one(found, step.target, () => tasks());
  const [holder] = found;
  const value = step.value ?? (holder && savedValue(holder, scene, known.details, known.request));
  const lists = holder
    ? [holder].filter(({ role }) => role === "combobox")
    : scene.controls.filter(({ role, disabled }) => role === "combobox" && !disabled);
  const inList = tasks({ kind: "list", origin: { ...step, value }, openers: lists.map(pinOf) });
  if (holder?.role === "combobox") return inList;

  const units = unitsOf(value ?? "", scene.language);
  const exact = scene.controls.flatMap((control) =>
    control.id === holder?.id && (control.options ?? control.names).includes(value ?? "")
      ? { control, text: value ?? "" }
      : [],
  );
  const options = exact.length > 0 ? exact : bestOptions(units, scene, holder);
  const [option] = options;
  if (option && options.length === 1) {
    const { control, text } = option;
    if (isToggle(control)) return toggle(control, true, step, scene);
    const done: StepOf<"select"> = {
      kind: "select",
      target: control.options ? wordsFor(control, scene) : control.group,
      value: text,
    };
    const before = control.options
      ? control.value
      : scene.controls.find((other) => other.on && isChoice(other) && other.group === control.group)?.names[0];
    if (control.options ? control.value === text : control.on) return { is: "already", step: done };
    return tasks(
      moveOn(
        control,
        control.options ? { gesture: "choose", option: text } : { gesture: "click" },
        step,
        done,
        before ? { ...done, value: before } : undefined,
      ),
    );
  }
  if (option && new Set(options.map(({ text }) => text)).size === 1)
    return { is: "ambiguous", controls: options.map(({ control }) => control) };
  const field = holder ?? option?.control;
  if (!field) return lists.length > 0 ? inList : { is: "missing", words: value ?? "" };
  const all =
    field.options ??
    scene.controls.flatMap((other) => (isChoice(other) && other.group === field.group ? nameOf(other) : []));
  return {
    is: "valueless",
    field,
    options: option ? options.map(({ text }) => text) : all,
    rejected: option ? undefined : value,
  };
}

/** The options that account for all of a value. It may open with words that they lack: "tỉnh Nghệ An". */
export function bestOptions(units: Unit[], scene: Scene, of?: Placed): { control: Placed; text: string }[] {
  const spare = (from: number, to?: number): boolean =>
    units.slice(from, to).every((unit) => unit.loose || isFieldIdea(unit));
  for (let from = 0; from < units.length && spare(0, from); from++) {
    const options = optionsAt(units, from, scene, of).filter(({ to }) => spare(to));
    if (options.length > 0) return options;
  }
  return [];
}
