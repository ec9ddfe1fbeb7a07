import { fieldFor } from "./anchors";
import { findControls } from "./match";
import type { Step, StepOf } from "./plan";
import { pinOf, type Placed, type Scene } from "./scene";
import { SENDING, SUBMITTING } from "./vocabulary/ideas";
import { deedsOf, dictatedIn, textOf, type Unit } from "./wording";

/** Where a reply or a comment is written. */
export function messageBox(scene: Scene): Placed | undefined {
  const long = scene.controls.filter(({ type, readOnly }) => type === "long" && !readOnly);
  return (
    long.find(({ focused }) => focused) ??
    fieldFor("message", { ...scene, controls: long }) ??
    long[0] ??
    fieldFor("message", scene)
  );
}

/** The steps that send what is in a box: its button, or in a chat with none, Enter. */
export function sending(box: Placed, scene: Scene, units: Unit[]): Step {
  const near = scene.controls.filter(
    (control) => control.role === "button" && control.frameId === box.frameId && control.form === box.form,
  );
  const [match] = findControls(
    units,
    near.slice(
      Math.max(
        0,
        near.findIndex((control) => scene.controls.indexOf(control) > scene.controls.indexOf(box)),
      ),
    ),
    scene,
    true,
  );
  return match
    ? { kind: "click", target: match.control.names[0] ?? "", pin: pinOf(match.control), bare: true }
    : { kind: "enter" };
}

/**
 * A deed's words may hold more than its button's name: "thêm 2 áo đen vào giỏ", "bình luận 'hay quá'".
 * Returns the steps that fill those in and then press, or undefined when there is nothing to fill in.
 */
export function fillBeforeDeed(
  step: StepOf<"click">,
  units: Unit[],
  pressable: Placed[],
  scene: Scene,
  heldBack: boolean,
): Step[] | undefined {
  const deed = units.find(({ ideas }) => ideas.includes("addToCart")) ?? units.find(({ loose }) => !loose);
  const deeds = deedsOf(deed);
  if (!deed || !deeds.some((idea) => idea === "addToCart" || SUBMITTING.includes(idea))) return undefined;

  const after = step.target.slice(deed.end);
  const box = deeds.some((idea) => SENDING.includes(idea)) ? messageBox(scene) : undefined;
  const dictated =
    box &&
    (dictatedIn(after) ??
      (deeds.includes("comment") && units.at(-1) !== deed && !units.at(-1)?.loose ? after.trim() : undefined));
  if (box && dictated)
    return [
      { kind: "type", target: box.names[0] ?? "", pin: pinOf(box), value: dictated },
      ...(heldBack ? [] : [sending(box, scene, [{ ...deed, ideas: [...deed.ideas, "send"] }])]),
    ];

  const alike = findControls(units, pressable, scene, true);
  // A form's own button goes before a link of that name.
  const own = alike.filter(({ control }) => control.role !== "link");
  const matches = own.length === 1 && own[0]!.control.submits ? own : alike;
  const [match] = matches;
  const others = [textOf(step.target, units.slice(0, units.indexOf(deed))), after].join(" ").trim();
  if (!match || !others) return undefined;
  const strict = findControls(units, pressable, scene);
  // One card of many is meant: nothing outside it may be touched, and a question settles which if the words do not.
  if (
    matches.length > 1 ||
    (match.inRow > 0 && pressable.some((other) => other !== match.control && other.names[0] === match.control.names[0]))
  ) {
    const count = match.unexplained.find(({ written }) => /^\d$/.test(written));
    const press: Step = { ...step, bare: true, pin: pinOf(match.control) };
    if (matches.length > 1)
      return strict.length > 0 ? undefined : [{ kind: "click", target: deed.written, bare: true }];
    return count && deeds.includes("addToCart")
      ? Array.from({ length: Number(count.written) }, () => press)
      : undefined;
  }
  // "apply code X" and "pay the May bill" name their object; one that is nowhere on the page is not this page's.
  const inName = scene.label(match.control.names[0] ?? "");
  if (
    strict.length === 1 &&
    units.every(
      (unit) =>
        unit.loose || unit === deed || unit.tokens.every(({ key }) => inName.tokens.some((word) => word.key === key)),
    )
  )
    return undefined;
  const recipient =
    deeds.includes("transfer") || deeds.includes("send")
      ? /\s(?:cho|to)\s+(\p{Lu}[\p{L} ]*?)(?=$|,|\s\p{Ll})/u.exec(after)?.[1]
      : undefined;
  const field = recipient && fieldFor("recipient", scene);
  return [
    ...(field
      ? [
          {
            kind: field.role === "textbox" ? ("type" as const) : ("select" as const),
            target: "recipient",
            value: recipient,
          },
        ]
      : []),
    { kind: "set", verb: "glean", text: field ? others.replace(recipient, "") : others },
    ...(heldBack && !deeds.includes("addToCart")
      ? []
      : [
          {
            kind: "click" as const,
            target: match.control.names[0] ?? deed.written,
            pin: pinOf(match.control),
            bare: true,
          },
        ]),
  ];
}
