import { phraseList, type Phrases } from "@/core/text/phrases";
import type { Span } from "@/core/text/tokens";
import { labelAt, type Anchor } from "../anchors";
import type { Step, StepOf } from "../plan";
import { nameOf, type Placed, type Scene } from "../scene";
import type { FieldIdea } from "../vocabulary/ideas";
import { COURTESIES, JOINERS, LINKS } from "../vocabulary/verbs";
import { matchUnit, skip, STRENGTH, textOf, type Unit } from "../wording";

/** A run of labels and values, with the page that can cut it apart. */
export interface Words {
  step: StepOf<"set">;
  units: Unit[];
  scene: Scene;
  today: string;
}

export const links = phraseList(LINKS);
const courtesies = phraseList(COURTESIES);
const joiners = phraseList(JOINERS);
export const QUOTES = /^["“'‘`]([^]*)["”'’`]$/;
const NOTES: FieldIdea[] = ["note", "message"];

function skipAll(table: Phrases<unknown>, units: Unit[], from: number): number {
  const to = skip(table, units, from);
  return to === from ? from : skipAll(table, units, to);
}

/** Courtesy comes before the link: after it, "ho" is the start of a value and not "hộ". */
export function afterLinks(units: Unit[], from: number): number {
  return skipAll(links, units, skipAll(courtesies, units, from));
}

export const takesProse = ({ type, names }: Placed, { label }: Scene): boolean =>
  type === "long" || names.some((name) => NOTES.some((idea) => label(name).ideas.has(idea)));

export const isQuoted = (unit: Unit | undefined): boolean => unit?.tokens[0]?.quoted ?? false;

/** The index after the commas and "and"s at `at`. */
export function afterSeparators(units: Unit[], at: number): number {
  if (isQuoted(units[at])) return at;
  const to = /^[,;.]$/.test(units[at]?.written ?? "") ? at + 1 : skip(joiners, units, at);
  return to === at ? at : afterSeparators(units, to);
}

export function afterLoose(units: Unit[], from: number): number {
  const at = units.findIndex((unit, index) => index >= from && (!unit.loose || isQuoted(unit)));
  return at < 0 ? units.length : at;
}

export function labelFrom(words: Words, from: number): Anchor | undefined {
  return isQuoted(words.units[from]) ? undefined : labelAt(words.units, from, words.scene);
}

/** These steps, and one more for the words from `from` on. */
export function andRest(words: Words, steps: Step[], from: number): Step[] {
  const text = textOf(words.step.text, words.units.slice(afterSeparators(words.units, from)));
  return text ? [...steps, { kind: "set", verb: words.step.verb, text }] : steps;
}

/** A figure's first unit need not be where it starts: the "$" of "$42" is passed over as a mark. */
export const covers = ({ start, end }: Span, unit: Unit | undefined): boolean =>
  unit !== undefined && unit.start >= start && unit.start < end;

/** The first unit at or past a place in the text. */
export function unitAfter(units: Unit[], end: number): number {
  const at = units.findIndex(({ start }) => start >= end);
  return at < 0 ? units.length : at;
}

/** The number field that is named after what a figure counts: "Số máy" for "2 máy". */
export function fieldCounting({ units, scene }: Words, from: number): Placed | undefined {
  const [figure, noun] = [units[from], units[from + 1]];
  if (!/^\d+$/.test(figure?.written ?? "") || !noun || noun.loose) return undefined;
  return scene.controls.find(
    (control) => control.type === "number" && matchUnit(noun, scene.label(nameOf(control))).strength >= STRENGTH.idea,
  );
}
