import { isField } from "@/core/page/controls/control";
import type { Token } from "@/core/text/tokens";
import { isFieldIdea } from "../anchors";
import { isChoice, isToggle, nameOf, type Placed, type Scene } from "../scene";
import { DATE_FIELDS, MONEY_FIELDS, type FieldIdea } from "../vocabulary/ideas";
import { matchUnit, STRENGTH, type Label, type Unit } from "../wording";
import { hasDigits, isCapital, isInWord, isQuoted, isStop } from "./words";

/** What a text box takes, told by its input type or else by an idea in its label. The first that fits counts. */
const TAKES = {
  prose: { types: ["long"], ideas: ["note", "message", "description", "reason"] },
  email: { types: ["email"], ideas: ["email"] },
  phone: { types: ["tel"], ideas: ["phone"] },
  date: { types: ["date", "datetime-local"], ideas: DATE_FIELDS },
  time: { types: ["time"], ideas: [] },
  money: { types: [], ideas: MONEY_FIELDS },
  number: { types: ["number", "range"], ideas: ["quantity", "guests"] },
  address: { types: [], ideas: ["address"] },
  name: { types: [], ideas: ["name", "firstName", "lastName", "recipient"] },
} satisfies Record<string, { types: string[]; ideas: FieldIdea[] }>;
type Taken = keyof typeof TAKES;

/** One thing that a form asks for: a field, a box, or a set of choices. */
export interface Slot {
  control: Placed;
  /** The control, or every choice of the set. */
  members: Placed[];
  /** A `list` shows its options only once it is opened, or once another field has been set. */
  kind: Taken | "text" | "choice" | "list" | "toggle";
  labels: Label[];
  /** What tells it from its twins: the row of a list, or the heading of a section. */
  context?: Label;
}

/** Units up to `to` that name a slot. One that is not `sure` counts only beside a value of the slot's kind. */
export interface Mention {
  to: number;
  score: number;
  sure: boolean;
}

const LEAST_COVERAGE = 0.34;
const MOST = 0.6;
const NOT_A_PERSON = ["company", "goods", "bank"];

export const isFor = ({ labels }: Pick<Slot, "labels">, ...ideas: string[]): boolean =>
  labels.some((label) => ideas.some((idea) => label.ideas.has(idea)));

function kindOf(control: Placed, labels: Label[]): Slot["kind"] {
  if (isToggle(control)) return "toggle";
  if (control.role === "combobox" || control.options?.length === 0) return "list";
  if (control.role !== "textbox") return "choice";
  const kinds = Object.keys(TAKES) as Taken[];
  const byType = kinds.find((kind) => (TAKES[kind].types as string[]).includes(control.type ?? ""));
  const byLabel = kinds.find((kind) => isFor({ labels }, ...TAKES[kind].ideas));
  if (byType === "number" && (byLabel === "money" || /[$€£₫]/.test(nameOf(control)))) return "money";
  return byType ?? (byLabel === "name" && isFor({ labels }, ...NOT_A_PERSON) ? undefined : byLabel) ?? "text";
}

/** The fields that each row of a list has again are alike in this. */
const likeness = (control: Placed): string =>
  `${control.role} ${control.group} ${control.options?.join() ?? nameOf(control).split(" ", 2).join(" ")}`;

export function slotsOf({ controls, label }: Scene): Slot[] {
  const inputs = controls.filter((control) => isField(control.role) || isChoice(control) || isToggle(control));
  const alike = Map.groupBy(inputs, likeness);
  const twinsOf = (control: Placed): Placed[] => alike.get(likeness(control))!;
  const rowOf = (control: Placed): string =>
    twinsOf(control).some(({ row }) => row !== control.row) ? control.row : "";
  const sets = Map.groupBy(inputs, (control) =>
    isChoice(control) && control.group ? `${control.group}|${rowOf(control)}` : control.id,
  );
  return [...sets.values()].map((members) => {
    const control = members[0]!;
    const texts = isChoice(control)
      ? [control.group]
      : [...control.names, isToggle(control) ? control.group : control.hints];
    const labels = texts.map(label);
    const context =
      rowOf(control) || (twinsOf(control).some(({ heading }) => heading !== control.heading) && control.heading);
    return { control, members, labels, kind: kindOf(control, labels), context: context ? label(context) : undefined };
  });
}

/** Each run of units from `from` that says some of a slot's label, the shortest first. */
export function mentionsAt(units: Unit[], from: number, { labels, context, control, kind }: Slot): Mention[] {
  // "Địa chỉ giao" is named by "địa chỉ", and "giao" only says which.
  const heads: string[] = kind in TAKES ? TAKES[kind as Taken].ideas.filter((idea) => labels[0]?.ideas.has(idea)) : [];
  const isHead = (unit: Unit): boolean =>
    heads.length > 0 ? unit.ideas.some((idea) => heads.includes(idea)) : isFieldIdea(unit);
  const mentions: Mention[] = [];
  const said = new Set<Token>();
  let [sum, isNamed, isFirm] = [0, false, false];
  for (let at = from, unit; (unit = units[at]); at++) {
    // In "tên Nhân" the capital starts the value, whatever the label says next.
    const startsValue = !context && at > from && /^\p{Lu}\p{Ll}/u.test(unit.written) && !isCapital(units[at - 1]);
    if (isStop(unit) || isQuoted(unit) || unit.written === ":" || startsValue) break;
    const texts = hasDigits(unit) && at === from ? [] : context && !hasDigits(unit) ? [...labels, context] : labels;
    const matches = texts.map((label) => matchUnit(unit, label));
    const found = matches.findIndex(
      ({ strength, words }) => strength >= STRENGTH.near && words.some((word) => !said.has(word)),
    );
    if (found < 0 || unit.mark) {
      if (unit.loose && at > from) continue;
      break;
    }
    for (const word of matches[found]!.words) said.add(word);
    sum += matches[found]!.strength * (unit.loose ? 0.3 : 1);
    isFirm ||= !unit.loose || isFieldIdea(unit);
    // One telling word is enough for a label that is a whole question.
    isNamed ||= found < labels.length && (isHead(unit) || (/\?$/.test(labels[0]!.text) && unit.written.length > 4));
    const covered = Math.max(
      ...labels.map(({ tokens }) => tokens.filter((token) => said.has(token)).length / (tokens.length || 1)),
    );
    if (isInWord(units, at + 1) || (!isFirm && covered < 1) || (covered === 0 && !control.row)) continue;
    const opens = said.has(labels[0]!.tokens[0]!);
    const score = sum + (covered === 1 ? 0.5 : 0) + (opens ? 0.2 : 0) + (control.inDialog ? 1 : 0);
    mentions.push({ to: at + 1, score, sure: isNamed || covered >= (heads.length > 0 ? MOST : LEAST_COVERAGE) });
  }
  return mentions;
}
