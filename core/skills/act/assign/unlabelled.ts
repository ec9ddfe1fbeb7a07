import { fromIso, toIso } from "@/core/text/days";
import { phraseList, phraseTable } from "@/core/text/phrases";
import { isFieldIdea } from "../anchors";
import type { Step } from "../plan";
import { nameOf, pinOf } from "../scene";
import { CHANGES, HONORIFICS, NIGHTS, PEOPLE, UNTIL } from "../vocabulary/verbs";
import { coverage, deedsOf, matchUnit, skip, STRENGTH } from "../wording";
import { choicesAt, figuresAt, textsAt } from "./fillings";
import { between, put, type Piece } from "./piece";
import { isFor, type Slot } from "./slots";
import {
  afterRefusal,
  endsClause,
  hasDigits,
  isQuoted,
  isCapital,
  namesNothing,
  onlyFillersFollow,
  opensClause,
  pastFillers,
  type Words,
} from "./words";

const until = phraseList(UNTIL);
const honorifics = phraseList(HONORIFICS);
const nights = phraseList(NIGHTS);
const changes = phraseTable(CHANGES);
const people = phraseList(PEOPLE);
/** What a reading loses for having no label. */
const UNLABELLED = 0.7;
const NAME_WORDS = { least: 2, most: 5 };

const isRecent = ({ scene }: Words, { control }: Slot): boolean => scene.recent.includes(control.id);

function chosenAt(words: Words, from: number, slot: Slot): Piece[] {
  const { units } = words;
  return choicesAt(words, from, slot, false).flatMap(({ to, score, step, partial }) => {
    const [first, second] = units.slice(from, to).filter(({ loose }) => !loose);
    // One word out of a box's long label is about that box only when it stands alone, and is no deed or field.
    const isWeak = slot.kind === "toggle" && partial && !second;
    if (isWeak && (!onlyFillersFollow(units, to) || deedsOf(first).length > 0 || isFieldIdea(first))) return [];
    // Unmarked, "sang" is the morning only where it closes its clause.
    if (partial && namesNothing(units.slice(from, to)) && !(first?.ideas.length && onlyFillersFollow(units, to)))
      return [];
    return { from, to, partial, score: score - UNLABELLED, slots: [slot], steps: [step] };
  });
}

/** A box that is ruled out, by a word before it or after it: "no newsletter", "bảo hiểm thì khỏi". */
function refusedAt(words: Words, from: number, slot: Slot): Piece[] {
  const { units } = words;
  const after = afterRefusal(units, from);
  // One short word is enough for a box that is ticked.
  const namedAt = (at: number): Pick<Piece, "to" | "score">[] => [
    ...chosenAt(words, at, slot),
    ...(slot.control.on && deedsOf(units[at]).length === 0 && !isFieldIdea(units[at])
      ? choicesAt(words, at, slot, true)
      : []
    )
      .filter(({ to }) => onlyFillersFollow(units, to))
      .map(({ to, score }) => ({ to, score: score - UNLABELLED })),
  ];
  const before = after > from ? pastFillers(units, after).flatMap((at) => namedAt(at)) : [];
  const behind = choicesAt(words, from, slot, false).flatMap(({ to, score }) =>
    pastFillers(units, to).flatMap((at) => {
      const end = afterRefusal(units, at);
      return end > at && onlyFillersFollow(units, end) ? { to: end, score } : [];
    }),
  );
  const off: Step = { kind: "check", target: nameOf(slot.control), pin: pinOf(slot.control), on: false };
  return [...before, ...behind].map(({ to, score }) => ({ from, to, score: score + 0.5, slots: [slot], steps: [off] }));
}

/** A number with no label is a quantity, a count of people, or a new value for the field that was last given one. */
function takesBare(words: Words, from: number, slot: Slot): boolean {
  const { units, figures } = words;
  const figure = figures.find((found) => found.from === from);
  if (slot.kind === "money") return figure?.kind === "money" || isRecent(words, slot);
  if (slot.kind !== "number") return true;
  if (figure?.kind === "percent") return nameOf(slot.control).includes("%");
  if (figure?.kind !== "number") return false;
  const countsPeople = skip(people, units, figure.to) > figure.to;
  if (countsPeople && isFor(slot, "guests")) return true;
  return (
    (hasDigits(units[from]) || words.scene.language === "en" || !endsClause(units, figure.to)) &&
    (isFor(slot, "quantity") || isRecent(words, slot))
  );
}

/** A person's name is a few capitalised words, for a name field that is empty or was just filled. */
function nameAt(words: Words, from: number, slot: Slot): Piece[] {
  const { units, scene, step } = words;
  if ((slot.control.value && !isRecent(words, slot)) || step.verb === "choose" || isQuoted(units[from])) return [];
  let to = from;
  while (/^\p{Lu}\p{Ll}*( \p{Lu}\p{Ll}*)*$/u.test(units[to]?.written ?? "")) to++;
  const said = units.slice(from, to);
  const { length } = said.flatMap(({ tokens }) => tokens);
  // A name that the page already shows is one of its things: a course, a doctor, a room.
  const isShown = said.every((unit) => matchUnit(unit, scene.label(scene.topic)).strength > 0);
  const isTitled = from > 0 && skip(honorifics, units, from - 1) === from;
  if (said.length < (isTitled ? 1 : NAME_WORDS.least) || length > NAME_WORDS.most || isShown) return [];
  const typed: Step = { kind: "type", target: "name", pin: pinOf(slot.control), value: between(words, from, to) };
  return [{ from, to, score: said.length * 0.4, bare: true, slots: [slot], steps: [typed] }];
}

/** A house number and a street's name. */
function addressAt(words: Words, from: number, slot: Slot): Piece[] {
  const { units } = words;
  const street = units.findIndex((unit, at) => at > from && !unit.tokens[0]?.glued);
  const isStreet = isCapital(units[street]) && (isCapital(units[street + 1]) || units[street]!.tokens.length > 1);
  if (!/^\d{1,4}$/.test(units[from]!.written) || !isStreet) return [];
  return textsAt(words, from, slot).map(({ to, score, step }) => ({
    from,
    to,
    score: score + 0.6,
    bare: true,
    slots: [slot],
    steps: [step],
  }));
}

/** The readings from here in which a value's own form or name says where it goes. */
export function unlabelledAt(words: Words, from: number, slot: Slot): Piece[] {
  if (slot.kind === "toggle") return [...chosenAt(words, from, slot), ...refusedAt(words, from, slot)];
  if (slot.kind === "choice") return chosenAt(words, from, slot);
  if (slot.kind === "name") return nameAt(words, from, slot);
  if (slot.kind === "address") return addressAt(words, from, slot);
  return figuresAt(words, from, slot)
    .filter(() => takesBare(words, from, slot))
    .map(({ to, score, step }) => ({
      from,
      to,
      score: score - 2 * UNLABELLED,
      bare: true,
      slots: [slot],
      steps: [step],
    }));
}

const daysOf = (slots: Slot[]): Slot[] => slots.filter((slot) => slot.kind === "date" && !isFor(slot, "birthday"));

/** "3 nights" count from the first day, and "thêm 1 đêm" from the last. */
export function nightsAt(words: Words, from: number, slots: Slot[]): Piece[] {
  const { units, figures } = words;
  const [first, last, more] = daysOf(slots);
  const to = skip(nights, units, from + 1);
  const count =
    to > from + 1 &&
    (/^(one|a|một|mot)$/i.test(units[from]!.written)
      ? 1
      : Number(figures.find((figure) => figure.from === from)?.value));
  if (!count || !first || !last || more) return [];
  const said = changes.scan(units.flatMap(({ tokens }) => tokens)).flatMap(({ values }) => values);
  const given = figures.find(({ kind }) => kind === "date")?.value;
  const sign = said.includes("down") ? -1 : 1;
  const counted = String(given ?? (said.some((word) => word !== "to") ? last : first).control.value);
  if (!/^\d{4}-\d\d-\d\d$/.test(counted)) return [];
  return [{ from, to, score: 3, slots: [last], steps: [put(last, toIso(fromIso(counted) + sign * count))] }];
}

/** "from 5 to 8 July", on a form with two days to give. */
export function stayAt(words: Words, from: number, slots: Slot[]): Piece[] {
  const { units, figures } = words;
  const dates = daysOf(slots);
  const first = figures.find((figure) => figure.from === from);
  const link = first ? skip(until, units, first.to) : 0;
  const last =
    first &&
    link > first.to &&
    figures.find(({ kind, from }) => kind === "date" && (from === link || from === link + 1));
  if (!first || !last || dates.length !== 2 || (first.kind !== "date" && first.kind !== "number")) return [];
  const end = String(last.value);
  const start = first.kind === "date" ? String(first.value) : end.slice(0, 8) + String(first.value).padStart(2, "0");
  return start > end
    ? []
    : [{ from, to: last.to, score: 5, slots: dates, steps: [put(dates[0]!, start), put(dates[1]!, end)] }];
}

/** A clause that is a button's name presses it, unless it is ruled out: "rồi xem trước", "chưa phát hành". */
export function pressAt(words: Words, from: number): Piece[] {
  const { units, scene, step } = words;
  const start = afterRefusal(units, from);
  if (step.verb === "glean" || (start === from && (from === 0 || !opensClause(units, from)))) return [];
  return scene.controls.flatMap((control): Piece | [] => {
    if (control.role !== "button" || control.row) return [];
    const label = scene.label(nameOf(control));
    let to = start;
    while (!endsClause(units, to) && matchUnit(units[to]!, label).strength >= STRENGTH.idea) to++;
    const covered = coverage(units.slice(start, to), label);
    const opens = to > start && matchUnit(units[start]!, label).words.includes(label.tokens[0]!);
    if (!(opens || (start > from && to > start)) || covered < 0.5 || !onlyFillersFollow(units, to)) return [];
    const press: Step = { kind: "click", target: between(words, start, to), bare: true };
    return { from, to, score: to - from + covered - UNLABELLED, slots: [], steps: start > from ? [] : [press] };
  });
}

/** A list that is closed may hold whatever the user wants chosen. */
export function listedAt(words: Words, from: number, slots: Slot[]): Piece[] {
  const { units, step } = words;
  const mayBeListed =
    (step.verb === "choose" || (step.verb === "type" && from > 0)) && afterRefusal(units, from) === from;
  if (!mayBeListed || units[from]?.loose || !slots.some(({ control }) => control.role === "combobox")) return [];
  let to = from + 1;
  while (!endsClause(units, to)) to++;
  return [
    {
      from,
      to,
      score: -1.9,
      bare: true,
      slots: [],
      steps: [{ kind: "select", target: "", value: between(words, from, to) }],
    },
  ];
}
