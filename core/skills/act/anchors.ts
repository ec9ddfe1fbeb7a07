import { isField } from "@/core/page/controls/control";
import { isChoice, isToggle, type Placed, type Scene } from "./scene";
import { FIELDS, type FieldIdea } from "./vocabulary/ideas";
import { coverage, matchUnit, STRENGTH, type Label, type Unit } from "./wording";

/** A run of a request's units, up to `to`, that names something on the page. */
export interface Anchor {
  to: number;
  score: number;
  control: Placed;
  /** The page's words for it. */
  text: string;
  /** Nothing else on the page is named as well. */
  alone?: boolean;
}

const LEAST_COVERAGE = 0.34;

/** How far the units from `from` go on saying this label. */
function reach(units: Unit[], from: number, labels: Label[], isLabel: boolean): number {
  let to = from;
  const used = new Set<unknown>();
  for (let at = from; at < units.length; at++) {
    const unit = units[at] as Unit;
    // In "tên Nhân" the capital starts the value, whatever the label says next.
    if (
      /^[,;:=]$/.test(unit.written) ||
      (isLabel && at > from && /^\p{Lu}\p{Ll}/u.test(unit.written) && !/^\p{Lu}/u.test(units[at - 1]?.written ?? ""))
    )
      break;
    const match = labels.map((label) => matchUnit(unit, label)).find(({ strength }) => strength >= STRENGTH.near);
    const fresh = match && (match.words.length === 0 || match.words.some((word) => !used.has(word)));
    for (const word of match?.words ?? []) used.add(word);
    if (fresh && !unit.mark) to = at + 1;
    else if (!unit.loose || at === from) break;
  }
  return to;
}

function longest(anchors: Anchor[]): Anchor[] {
  const to = Math.max(...anchors.map((anchor) => anchor.to));
  const score = Math.max(...anchors.flatMap((anchor) => (anchor.to === to ? anchor.score : [])));
  return anchors.filter((anchor) => anchor.to === to && anchor.score >= score - 0.01);
}

export const isFieldIdea = (unit: Unit | undefined): boolean => unit?.ideas.some((idea) => idea in FIELDS) ?? false;

/** The field, or the set of choices, whose label starts at `from`. */
export function labelAt(units: Unit[], from: number, scene: Scene): Anchor | undefined {
  const anchors = scene.controls.flatMap((control): Anchor | [] => {
    const texts = isField(control.role) ? control.names : isChoice(control) ? [control.group] : [];
    if (!isField(control.role) && !texts[0]) return [];
    const labels = [...texts, isField(control.role) ? control.hints : ""].map(scene.label);
    // "billing phone": the heading tells two fields of one name apart.
    const headed = reach(units, from, [...labels, scene.label(control.heading)], true);
    if (headed === from) return [];
    const hasTwin = scene.controls.some(
      (other) => other.heading !== control.heading && isField(other.role) && other.names[0] === control.names[0],
    );
    const to = hasTwin ? headed : reach(units, from, labels, true);
    if (!units.slice(from, to).some((unit) => labels.some((label) => matchUnit(unit, label).strength > 0))) return [];
    const said = units.slice(from, to);
    const covered = Math.max(...labels.map((label) => coverage(said, label)));
    if (said.every(({ loose }) => loose) && covered < 1 && !isFieldIdea(said[0])) return [];
    // One telling word is enough for a label that is a whole question.
    const telling = texts[0]?.endsWith("?") && said.some(({ loose, written }) => !loose && written.length > 4);
    const named = covered >= LEAST_COVERAGE || isFieldIdea(said[0]) || telling;
    const opensLabel =
      labels[0] &&
      said.some((unit) => matchUnit(unit, labels[0] as Label).words.includes(labels[0]?.tokens[0] as never));
    return named
      ? { to, score: covered + (opensLabel ? 0.3 : 0) + (control.inDialog ? 1 : 0), control, text: texts[0] ?? "" }
      : [];
  });
  const [first, ...ties] = longest(anchors);
  return first && { ...first, alone: ties.length === 0 };
}

/** The options named from `from` on: of one field or set of choices, or else of the whole page. */
export function optionsAt(units: Unit[], from: number, scene: Scene, of?: Placed): Anchor[] {
  const belongs = (control: Placed): boolean =>
    !of || control.id === of.id || (isChoice(of) && isChoice(control) && control.group === of.group);
  const anchors = scene.controls.filter(belongs).flatMap((control) =>
    (control.options ?? (isChoice(control) || isToggle(control) ? control.names.slice(0, 1) : [])).flatMap(
      (text): Anchor | [] => {
        const label = scene.label(text);
        const own = reach(units, from, [label], false);
        const said = units.slice(from, own);
        const covered = coverage(said, label);
        const firm = said.filter(({ loose }) => !loose);
        // A number alone is a quantity, unless it is the whole of an option.
        // Unmarked and after its label, "trang" is a colour.
        const isUnmarked = of && said.every(({ tokens }) => !tokens[0]?.exact);
        const weak =
          (firm.length === 0 && !isUnmarked) || (!of && firm.every(({ tokens }) => tokens[0]?.kind === "digits"));
        if (own === from || (weak && covered < 1)) return [];
        if (
          !of &&
          covered < LEAST_COVERAGE &&
          firm.length < 2 &&
          !firm[0]?.ideas.length &&
          firm[0]?.written.length !== undefined &&
          firm[0].written.length < 4
        )
          return [];
        const exactness = said.reduce((sum, unit) => sum + matchUnit(unit, label).strength, 0) / said.length;
        return {
          to: own,
          score: covered + exactness / 2 + (control.inDialog ? 1 : 0) - (control.disabled ? 0.05 : 0),
          control,
          text,
        };
      },
    ),
  );
  return longest(anchors);
}

export function fieldFor(idea: FieldIdea, scene: Scene): Placed | undefined {
  return scene.controls.find(
    (control) =>
      isField(control.role) && [...control.names, control.hints].some((text) => scene.label(text).ideas.has(idea)),
  );
}
