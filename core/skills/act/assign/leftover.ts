import { isFieldIdea } from "../anchors";
import { isPressable, nameOf } from "../scene";
import { deedsOf, matchUnit, unitsOf, type Unit } from "../wording";
import type { Piece } from "./piece";
import type { Slot } from "./slots";
import {
  afterFiller,
  afterRefusal,
  endsClause,
  hasDigits,
  isCapital,
  isQuoted,
  opensClause,
  type Words,
} from "./words";

/** More unknown words than this before a value are a wish of their own. */
const LONGEST_LEAD = 3;

/**
 * Whether the page shows a word as settled: in its text, and not as one of several things to pick, which nobody has picked.
 * A review screen names its payee in this way.
 */
function isSettled(unit: Unit, { scene }: Words): boolean {
  const says = (text: string): boolean => matchUnit(unit, scene.label(text)).strength > 0;
  const isDeeds = scene.controls.some(
    (control) =>
      isPressable(control) &&
      !control.row &&
      deedsOf(unitsOf(nameOf(control), scene.language)[0]).length > 0 &&
      says(nameOf(control)),
  );
  if (
    isDeeds ||
    says(scene.topic) ||
    scene.controls.some(({ value, on, names }) => says(value) || (on && says(names[0] ?? "")))
  )
    return true;
  const offered = scene.controls.filter(({ row }) => row && says(row));
  const isOnMenu = offered.some((control) =>
    scene.controls.some(
      (other) =>
        other.row &&
        other.row !== control.row &&
        other.role === control.role &&
        (!isPressable(control) || other.names[0] === control.names[0]) &&
        control.role !== "link",
    ),
  );
  return !isOnMenu && scene.lines.some(says);
}

/** Whether a word only says which page or form is meant: "điền hồ sơ", "áo màu đen". */
export function isAboutPage(words: Words, at: number): boolean {
  const { units, scene, step } = words;
  const unit = units[at]!;
  if (afterRefusal(units, at) > at || isQuoted(unit)) return false;
  if (step.verb === "glean" && (deedsOf(unit).length > 0 || isSettled(unit, words))) return true;
  const titles = [
    scene.topic,
    ...scene.controls.flatMap((control) =>
      control.form ? [control.heading, control.submits ? nameOf(control) : ""] : [],
    ),
  ];
  const isTitle = [...new Set(titles)].some((text) => matchUnit(unit, scene.label(text)).strength > 0);
  return isTitle && (!hasDigits(unit) || (at > 0 && isAboutPage(words, at - 1)));
}

/** Whether a word only says again what was filled in: the "shipping" of "express shipping". */
export function echoes({ units }: Words, at: number, slots: Slot[]): boolean {
  const says = ({ labels, context }: Slot): boolean =>
    [...labels, ...(context ? [context] : [])].some((label) => matchUnit(units[at]!, label).strength > 0);
  return !hasDigits(units[at]) && afterRefusal(units, at) === at && slots.some(says);
}

/** A number, a negation, a name or a quotation is never filler. */
export const isWeighty = ({ units }: Words, at: number): boolean =>
  hasDigits(units[at]) ||
  isQuoted(units[at]) ||
  afterRefusal(units, at) > at ||
  (isCapital(units[at]) && !opensClause(units, at));

/** A clause's pieces that may run, and its units that nothing accounts for. `minor` ones only lead up to a value. */
export interface Account {
  pieces: Piece[];
  unmet: number[];
  minor: number[];
}

function accountFor(words: Words, pieces: Piece[], left: number[]): Account {
  const { units, step } = words;
  const [first] = pieces;
  const leadsUp = (at: number): boolean =>
    pieces.some(
      ({ from, bare, slots }) =>
        at < from && !(bare && (isFieldIdea(units[at]) || slots[0]?.kind === "name" || slots[0]?.kind === "number")),
    );
  const isMinor =
    left.length <= LONGEST_LEAD && step.verb !== "glean" && left.every((at) => !isWeighty(words, at) && leadsUp(at));
  if (!first || isMinor) return { pieces, unmet: first ? [] : left, minor: first ? left : [] };
  // What follows a negation that nothing took may be what it rules out, and an unknown word may change its neighbour.
  const isSpoilt = ({ from, to, partial, bare }: Piece): boolean =>
    left.some(
      (at) =>
        (afterRefusal(units, at) > at && at < from) || ((partial || bare) && at === to) || (bare && at === from - 1),
    );
  const spoilt = pieces.filter(isSpoilt).flatMap(({ from, to }) => [from, to - 1]);
  return {
    pieces: pieces.filter((piece) => !isSpoilt(piece)),
    unmet: [...left, ...spoilt].sort((a, b) => a - b),
    minor: [],
  };
}

/** Accounts for every word of a reading, clause by clause. */
export function accountsOf(words: Words, pieces: Piece[]): Account[] {
  const { units } = words;
  const slots = pieces.flatMap((piece) => piece.slots);
  const accounts: Account[] = [];
  let [own, left]: [Piece[], number[]] = [[], []];
  for (let at = 0; at <= units.length;) {
    const piece = pieces.find(({ from }) => from === at);
    if (piece) own.push(piece);
    else if (endsClause(units, at)) {
      accounts.push(accountFor(words, own, left));
      [own, left] = [[], []];
    } else if (afterFiller(units, at) === at && !echoes(words, at, slots) && !isAboutPage(words, at)) left.push(at);
    const next = Math.min(afterFiller(units, at), pieces.find(({ from }) => from > at)?.from ?? Infinity);
    at = piece?.to ?? Math.max(at + 1, next);
  }
  return accounts;
}
