import { correctionsAt } from "./corrections";
import { labelledAt } from "./labelled";
import { echoes, isAboutPage, isWeighty } from "./leftover";
import type { Piece } from "./piece";
import { slotsOf } from "./slots";
import { listedAt, nightsAt, pressAt, stayAt, unlabelledAt } from "./unlabelled";
import { afterFiller, type Words } from "./words";

const BEAM = 8;
const COST = { aboutPage: 0.2, unknown: 2, weighty: 3, afterPartial: 2 };
/** It settles a tie for the field that the last request filled in, and nothing more. */
const RECENT = 0.1;

interface Reading {
  pieces: Piece[];
  score: number;
}

/** Every way to read any run of the words, by where it starts. */
export function piecesOf(words: Words): Piece[][] {
  const { units, scene, step } = words;
  const slots = slotsOf(scene).filter(({ control }) => !step.filled?.includes(control.id));
  const favoured = (piece: Piece): Piece =>
    piece.slots.some(({ control }) => scene.recent.includes(control.id))
      ? { ...piece, score: piece.score + RECENT }
      : piece;
  return units.map((_, from) =>
    [
      ...slots.flatMap((slot) => [...labelledAt(words, from, slot), ...unlabelledAt(words, from, slot)]),
      ...stayAt(words, from, slots),
      ...nightsAt(words, from, slots),
      ...correctionsAt(words, from, slots),
      ...pressAt(words, from),
      ...listedAt(words, from, slots),
    ].map(favoured),
  );
}

/** The pieces that together explain the words best. No slot is filled twice. */
export function bestReading(words: Words, pieces: Piece[][]): Piece[] {
  const { units } = words;
  const ending: Reading[][] = [[{ pieces: [], score: 0 }], ...units.map(() => [])];
  const best = (at: number): Reading[] => ending[at]!.sort((a, b) => b.score - a.score).slice(0, BEAM);
  for (const at of units.keys()) {
    const filler = afterFiller(units, at);
    const cost = isAboutPage(words, at) ? COST.aboutPage : isWeighty(words, at) ? COST.weighty : COST.unknown;
    for (const reading of best(at)) {
      const used = reading.pieces.flatMap(({ slots }) => slots);
      const last = reading.pieces.at(-1);
      if (filler > at + 1) ending[filler]!.push(reading);
      const isFree = filler > at || echoes(words, at, used);
      const lost = isFree
        ? 0
        : cost + (last?.partial && last.to === at && cost > COST.aboutPage ? COST.afterPartial : 0);
      ending[at + 1]!.push({ ...reading, score: reading.score - lost });
      for (const piece of pieces[at]!.filter(({ slots }) => !slots.some((slot) => used.includes(slot))))
        ending[piece.to]!.push({ pieces: [...reading.pieces, piece], score: reading.score + piece.score });
    }
  }
  const chosen = best(units.length)[0]!.pieces;
  return chosen.filter(({ replaces }) => !replaces || chosen.some(({ slots }) => slots.includes(replaces)));
}
