import { phraseList } from "@/core/text/phrases";
import { isPressable, nameOf } from "../scene";
import { COURTESIES, DEED_OBJECTS, JOINERS, LEADS, LINKS, PARTICLES, PLACES, VERBS } from "../vocabulary/verbs";
import { deedsOf, matchUnit, skip, textOf, unitsOf, type Unit } from "../wording";
import { afterSeparators, type Words } from "./words";

const fillers = phraseList(
  [DEED_OBJECTS, COURTESIES, PARTICLES, JOINERS, LEADS, LINKS, PLACES, VERBS.type, VERBS.choose, VERBS.click].join(
    ", ",
  ),
);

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

/**
 * The words of a deed, from `from`, that no field took: where they end, and the part of them that is a wish of the user's
 * which nothing on the page accounts for.
 */
export function leftoverAt(
  words: Words,
  from: number,
  startsValue: (at: number) => boolean,
): { to: number; doubt: string } {
  const { units, step } = words;
  const unmet: number[] = [];
  let to = from;
  do {
    const unit = units[to] as Unit;
    const afterFiller = skip(fillers, units, to);
    if (afterFiller === to && !unit.loose && deedsOf(unit).length === 0 && !isSettled(unit, words)) unmet.push(to);
    to = Math.max(to + 1, afterFiller);
  } while (to < units.length && afterSeparators(units, to) === to && !startsValue(to));
  return { to, doubt: unmet.length > 0 ? textOf(step.text, units.slice(unmet[0], unmet.at(-1)! + 1)) : "" };
}
