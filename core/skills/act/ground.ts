import { isField } from "@/core/page/controls/control";
import type { Action } from "@/core/page/controls/perform";
import { holdsSecret } from "@/core/policy/redact";
import type { SavedDetails } from "@/core/store/saved-details";
import { phraseList } from "@/core/text/phrases";
import { isFieldIdea, optionsAt } from "./anchors";
import { assign } from "./assign";
import { fillFromDetails, savedValue } from "./details";
import { fillBeforeDeed } from "./deeds";
import { findControls } from "./match";
import type { Move, Step, StepOf, Task } from "./plan";
import { isChoice, isToggle, nameOf, pinOf, type Placed, type Scene } from "./scene";
import { typing } from "./values";
import { EVERY } from "./vocabulary/verbs";
import { deedsOf, unitsOf } from "./wording";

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
}

export type PageStep = StepOf<"click" | "type" | "select" | "check" | "set" | "details">;

const every = phraseList(EVERY);
const tasks = (...list: Task[]): Grounding => ({ is: "tasks", tasks: list });

export function moveOn(control: Placed, action: Action, origin: Step, step?: Step, undo?: Step): Move {
  return { kind: "move", pin: pinOf(control), action, origin, step, undo };
}

function named(step: { target: string; pin?: { id: string } }, among: Placed[], scene: Scene): Placed[] {
  const pinned = scene.controls.find(({ id }) => id === step.pin?.id);
  return pinned
    ? [pinned]
    : findControls(unitsOf(step.target, scene.language), among, scene).map(({ control }) => control);
}

function one(controls: Placed[], words: string, then: (control: Placed) => Grounding): Grounding {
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

function toggle(control: Placed, on: boolean, origin: Step, scene: Scene): Grounding {
  const step: StepOf<"check"> = { kind: "check", target: wordsFor(control, scene), on };
  return control.on === on
    ? { is: "already", step }
    : tasks(moveOn(control, { gesture: "click" }, origin, step, { ...step, on: !on, pin: pinOf(control) }));
}

function groundCheck(step: StepOf<"check">, scene: Scene): Grounding {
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
      return tasks(...found.map((control) => ({ ...step, target: nameOf(control), pin: pinOf(control) })));
  }
  // "untick SMS and email" names two boxes.
  const parts = step.pin ? [] : step.target.split(/\s*,\s*|\s+(?:and|và|va|với)\s+/);
  const each = parts.map((target) => named({ target }, toggles, scene)[0]?.id);
  if (parts.length > 1 && each[0] && new Set(each).size > 1) {
    return tasks(
      ...parts.map((target, at): Step =>
        each[at] ? { ...step, target } : { kind: "set", verb: "type", text: target },
      ),
    );
  }
  if (found.length > 0) return one(found, step.target, (control) => toggle(control, step.on, step, scene));
  if (step.ifThere) return tasks();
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

function groundType(step: StepOf<"type">, scene: Scene, known: Knowledge): Grounding {
  const boxes = scene.controls.filter(({ role, type }) => role === "textbox" || (role === "combobox" && type));
  const plain = boxes.filter(
    ({ names, hints }) => ![...names, hints].some((text) => scene.label(text).ideas.has("search")),
  );
  const unnamed = [boxes.filter(({ focused }) => focused), plain, boxes].find((list) => list.length > 0) ?? [];
  const found = step.target || step.pin ? named(step, boxes, scene) : unnamed;
  return one(step.target === "search" ? found.slice(0, 1) : found, step.target, (field) => {
    const value = step.value ?? savedValue(field, scene, known.details, known.request);
    if (field.secret || (value && (holdsSecret(`${step.target} ${value}`) || value.includes("••••"))))
      return { is: "secret", field };
    if (value === undefined) return { is: "valueless", field, options: [] };
    const done: StepOf<"type"> = { kind: "type", target: nameOf(field), value };
    return tasks(
      moveOn(field, typing(value, field, scene, known.today), step, done, {
        ...done,
        value: field.value,
        pin: pinOf(field),
      }),
    );
  });
}

function groundSelect(step: StepOf<"select">, scene: Scene, known: Knowledge): Grounding {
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
  const found = step.target || step.pin ? named(step, holders, scene) : [];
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
    control.id === holder?.id && control.options?.includes(value ?? "") ? { control, text: value ?? "" } : [],
  );
  const options = exact.length > 0 ? exact : bestOptions(units, scene, holder);
  const [option] = options;
  if (option && options.length === 1) {
    const { control, text } = option;
    if (isToggle(control)) return toggle(control, true, step, scene);
    const done: StepOf<"select"> = {
      kind: "select",
      target: control.options ? nameOf(control) : control.group,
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
export function bestOptions(
  units: ReturnType<typeof unitsOf>,
  scene: Scene,
  of?: Placed,
): { control: Placed; text: string }[] {
  const spare = (from: number, to?: number): boolean =>
    units.slice(from, to).every((unit) => unit.loose || isFieldIdea(unit));
  for (let from = 0; from < units.length && spare(0, from); from++) {
    const options = optionsAt(units, from, scene, of).filter(({ to }) => spare(to));
    if (options.length > 0) return options;
  }
  return [];
}

function groundClick(step: StepOf<"click">, scene: Scene): Grounding {
  const units = unitsOf(step.target, scene.language);
  const pressable = scene.controls.filter(({ role }) => !isField(role));
  const prepared = step.bare || step.pin ? undefined : fillBeforeDeed(step, units, pressable, scene);
  if (prepared) return tasks(...prepared);

  const deeds = deedsOf(units.find(({ loose }) => !loose));
  const removes =
    deeds.includes("delete") || deeds.includes("cancel") || deeds.includes("unsubscribe") || deeds.includes("decline");
  const object = { target: step.target.slice(units.find(({ loose }) => !loose)?.end).trim() };
  const found = named(step, pressable, scene);
  const whole = step.pin || findControls(units, found, scene).some(({ unexplained }) => unexplained.length === 0);
  if (!whole && deeds.length > 0 && object.target) {
    // "đồng ý điều khoản" is a box to tick, and "xóa ghi chú" a field to empty.
    const fully = (among: Placed[]): boolean =>
      findControls(unitsOf(object.target, scene.language), among, scene).some(
        ({ unexplained, control }) => unexplained.length === 0 && !control.row,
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

/** Matches a step's words to the page. It changes nothing, so it can be tried again while the page fills in. */
export function ground(step: PageStep, scene: Scene, known: Knowledge): Grounding {
  switch (step.kind) {
    case "click":
      return groundClick(step, scene);
    case "check":
      return groundCheck(step, scene);
    case "type":
      return groundType(step, scene, known);
    case "select":
      return groundSelect(step, scene, known);
    case "details": {
      const steps = fillFromDetails(scene, known.details, known.request);
      return steps.length > 0 ? tasks(...steps) : { is: "no_details" };
    }
    case "set": {
      const steps = assign(step, scene, known.today);
      if (steps) return tasks(...steps);
      // "sửa địa chỉ nhà" and "chọn gói Pro" may be buttons.
      const pressed = [step.clause, step.verb === "choose" && step.text].map(
        (target) => target && groundClick({ kind: "click", target, bare: true }, scene),
      );
      return (
        pressed.find((grounding): grounding is Grounding => Boolean(grounding && grounding.is !== "missing")) ?? {
          is: "missing",
          words: step.text,
        }
      );
    }
  }
}
