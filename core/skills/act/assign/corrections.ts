import { phraseList } from "@/core/text/phrases";
import { KEEPS } from "../vocabulary/verbs";
import { skip } from "../wording";
import { between, put, type Piece } from "./piece";
import { fittingAt } from "./labelled";
import { mentionsAt, type Slot } from "./slots";
import { afterRefusal, onlyFillersFollow, pastFillers, type Words } from "./words";

const keeps = phraseList(KEEPS);

/** The places where what is ruled out at `from` may start. */
function ruledOut({ units }: Words, from: number): number[] {
  const after = afterRefusal(units, from);
  return after > from ? pastFillers(units, after) : [];
}

/** The quantities of a list's rows that are named from here, with no number after them. */
function rowsAt({ units }: Words, from: number, slots: Slot[]): { slot: Slot; to: number; score: number }[] {
  return slots
    .filter(({ kind, context }) => kind === "number" && context)
    .flatMap((slot) => mentionsAt(units, from, slot).map(({ to, score }) => ({ slot, to, score })));
}

/** "bỏ chè bưởi" leaves none of that row, and "no kids" is none. */
function droppedAt(words: Words, from: number, slots: Slot[]): Piece[] {
  const counts = slots.filter(
    ({ kind, context, control }) => (kind === "number" || kind === "money") && (!context || Number(control.value) > 0),
  );
  return ruledOut(words, from).flatMap((at) =>
    counts.flatMap((slot) =>
      mentionsAt(words.units, at, slot)
        .filter(({ to, sure }) => (sure || slot.context) && onlyFillersFollow(words.units, to))
        .map(({ to, score }) => ({ from, to, score, slots: [slot], steps: [put(slot, "0")] })),
    ),
  );
}

/** "giữ nguyên bảo hiểm" leaves it as it is. */
function keptAt({ units }: Words, from: number, slots: Slot[]): Piece[] {
  const after = skip(keeps, units, from);
  return (after > from ? pastFillers(units, after) : []).flatMap((at) =>
    slots.flatMap((slot) =>
      mentionsAt(units, at, slot)
        .filter(({ to }) => onlyFillersFollow(units, to))
        .map(({ to, score }) => ({ from, to, score: score + 1, slots: [slot], steps: [] })),
    ),
  );
}

/** "hạt sen chứ không phải bưởi" moves the quantity that was just given to another row. */
function movedAt(words: Words, from: number, slots: Slot[]): Piece[] {
  const { units, scene } = words;
  const recent = slots.filter(({ control }) => scene.recent.includes(control.id));
  return (recent.length > 0 ? rowsAt(words, from, slots) : []).flatMap((meant) =>
    pastFillers(units, meant.to + Number(between(words, meant.to, meant.to + 1) === ","))
      .flatMap((at) => droppedAt(words, at, recent))
      .filter(({ slots: [old] }) => old !== meant.slot)
      .map(({ to, score, slots: [old], steps }) => ({
        from,
        to,
        score: score + meant.score,
        slots: [meant.slot, old!],
        steps: [...steps, put(meant.slot, old!.control.value)],
      })),
  );
}

/** The "not noon" of "evening, not noon". */
function replacedAt(words: Words, from: number, slots: Slot[]): Piece[] {
  return ruledOut(words, from).flatMap((at) =>
    slots.flatMap((slot) =>
      fittingAt(words, at, slot)
        .filter(
          ({ step }) =>
            slot.kind === "choice" || (slot.control.value && "value" in step && step.value === slot.control.value),
        )
        .map(({ to }) => ({ from, to, score: 0, slots: [], steps: [], replaces: slot })),
    ),
  );
}

/** The readings from here that take something back. */
export const correctionsAt = (words: Words, from: number, slots: Slot[]): Piece[] =>
  [droppedAt, keptAt, movedAt, replacedAt].flatMap((read) => read(words, from, slots));
