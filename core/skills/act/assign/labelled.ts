import { phraseList } from "@/core/text/phrases";
import { isFieldIdea } from "../anchors";
import type { Step } from "../plan";
import { BOX_WORDS, CHANGES, PLACES } from "../vocabulary/verbs";
import { skip } from "../wording";
import { choicesAt, figuresAt, textsAt } from "./fillings";
import { between, put, type Filling, type Piece } from "./piece";
import { mentionsAt, type Mention, type Slot } from "./slots";
import { afterLinks, isCapital, isQuoted, onlyFillersFollow, opensClause, pastFillers, type Words } from "./words";

const places = phraseList(PLACES);
const boxWords = phraseList(BOX_WORDS);
const sources = phraseList("from, từ");
const targets = phraseList(`${CHANGES.to}, sang`);
const articles = phraseList("the, a, an, my, vào, ô, in");

export const fittingAt = (words: Words, from: number, slot: Slot): Filling[] =>
  slot.kind === "choice" ? choicesAt(words, from, slot, true) : figuresAt(words, from, slot);

/** "from 45 to 60" gives 60. */
function changedAt(words: Words, from: number, slot: Slot): Filling[] {
  const { units } = words;
  const old = slot.kind === "date" ? [] : fittingAt(words, skip(sources, units, from), slot);
  return old.flatMap(({ to }) =>
    skip(targets, units, to) > to ? fittingAt(words, skip(targets, units, to), slot) : [],
  );
}

/** The user's own words for a text box stay with its step: "name" may be two boxes. */
const calledBy = (step: Step, target: string): Step => (step.kind === "type" ? { ...step, target } : step);

/** "số lượng là 3", "name Jo March". A label with nothing after it takes a saved detail, or is asked about. */
function labelFirst(words: Words, from: number, slot: Slot): Piece[] {
  const { units, step } = words;
  return mentionsAt(units, from, slot).flatMap((label) => {
    const start = afterLinks(units, skip(boxWords, units, label.to));
    const fillings = [
      ...pastFillers(units, label.to).flatMap((at) => [...fittingAt(words, at, slot), ...changedAt(words, at, slot)]),
      ...(label.sure || isQuoted(units[start]) ? textsAt(words, start, slot) : []),
    ];
    if (label.sure && step.verb !== "glean" && onlyFillersFollow(units, label.to))
      fillings.push({ to: label.to, score: -0.9 * label.score - 0.3, step: put(slot, undefined) });
    return fillings.map(({ to, score, step, partial }) => ({
      from,
      to,
      partial,
      score: score + label.score,
      slots: [slot],
      steps: [calledBy(step, between(words, from, label.to))],
    }));
  });
}

/** The label that closes a clause after "in" or "vào". */
function placedAt({ units }: Words, place: number, slot: Slot): (Mention & { from: number })[] {
  const after = isQuoted(units[place]) ? place : skip(places, units, place);
  return (after > place ? pastFillers(units, after) : [])
    .flatMap((from) => mentionsAt(units, from, slot).map((label) => ({ ...label, from })))
    .filter(({ to, sure }) => (sure || pastFillers(units, after).length > 1) && onlyFillersFollow(units, to));
}

/** "Camden in the search box". "mã TET27 vào ô giảm giá" names the field twice. */
function textFirst(words: Words, from: number, slot: Slot): Piece[] {
  const { units } = words;
  if (!opensClause(units, from) || (skip(articles, units, from) > from && !isCapital(units[from]))) return [];
  if (!units.some((_, at) => at > from && placedAt(words, at, slot).length > 0)) return [];
  const front = mentionsAt(units, from, slot).findLast(({ sure }) => sure);
  // "my email" is a saved detail, and no text to type.
  const namesDetail = (to: number): boolean => isFieldIdea(units[from]) && pastFillers(units, from + 1).includes(to);
  return [{ to: from, score: 0 }, ...(front ? [front] : [])].flatMap((first) =>
    textsAt(words, first.to, slot).flatMap(({ to, step }) =>
      placedAt(words, to, slot).map((label) => ({
        from,
        to: label.to,
        score: first.score + label.score + (slot.kind === "choice" ? -1.9 : 0.2),
        slots: [slot],
        steps: [calledBy(namesDetail(to) ? put(slot, undefined) : step, between(words, label.from, label.to))],
      })),
    ),
  );
}

/** "2 người lớn", "52000 as the salary", "yes to relocate". */
function valueFirst(words: Words, from: number, slot: Slot): Piece[] {
  return fittingAt(words, from, slot).flatMap(({ to, score, step }) =>
    pastFillers(words.units, to)
      .flatMap((at) => mentionsAt(words.units, at, slot))
      .map((label) => ({ from, to: label.to, score: score + label.score - 0.05, slots: [slot], steps: [step] })),
  );
}

/** The readings from here in which a slot's label stands beside its value. */
export function labelledAt(words: Words, from: number, slot: Slot): Piece[] {
  return slot.kind === "toggle" ? [] : [labelFirst, textFirst, valueFirst].flatMap((read) => read(words, from, slot));
}
