import { phraseList } from "@/core/text/phrases";
import { isFieldIdea } from "../anchors";
import type { Step, StepOf } from "../plan";
import { pinOf, type Scene } from "../scene";
import { MY_DETAILS, THE_FORM, TYPING } from "../vocabulary/verbs";
import { skip, unitsOf } from "../wording";
import { accountsOf, type Account } from "./leftover";
import { between, type Piece } from "./piece";
import { bestReading, piecesOf } from "./search";
import { afterSeparators, isQuoted, isStop, onlyFillersFollow, pastFillers, wordsOf, type Words } from "./words";

const TIE = 0.02;
const theForm = phraseList(THE_FORM);
const myDetails = phraseList(MY_DETAILS);
const typing = phraseList(TYPING);

function wantsDetails({ units }: Words): boolean {
  const wholeForm = skip(theForm, units, 0);
  return (
    units.some((_, at) => skip(myDetails, units, at) > at && !isQuoted(units[at])) ||
    (wholeForm > 0 && pastFillers(units, wholeForm).includes(units.length))
  );
}

/** A piece's steps. Where its words fit several fields as well, the step asks which. */
function stepsOf(words: Words, piece: Piece, all: Piece[][], reading: Piece[]): Step[] {
  const [step] = piece.steps;
  const taken = reading.flatMap((other) => (other === piece || other.bare ? [] : other.slots));
  const rivals = all[piece.from]!.filter(
    ({ to, score, slots }) =>
      to === piece.to && Math.abs(score - piece.score) < TIE && slots.length === 1 && !taken.includes(slots[0]!),
  );
  const among = [...new Set(rivals.map(({ slots }) => slots[0]!.control))];
  if (among.length < 2 || !step || !("pin" in step)) return piece.steps;
  if (
    step.kind === "select" &&
    rivals.some(({ steps: [other] }) => other?.kind !== "select" || other.value !== step.value || !among[0]?.options)
  )
    return [{ kind: "select", target: "", value: between(words, piece.from, piece.to) }];
  return [{ ...step, pin: undefined, among: among.map(pinOf) }];
}

/** "no onions and olives": a box joined to one that is ruled out is ruled out too. */
function sharingRefusals({ units }: Words, pieces: Piece[]): Piece[] {
  let refusedTo = -1;
  return pieces.map((piece) => {
    const [step] = piece.steps;
    if (step?.kind !== "check") return piece;
    const gap = units.slice(refusedTo, piece.from);
    const isJoined = refusedTo >= 0 && !gap.some(isStop) && gap.every(({ loose }) => loose);
    refusedTo = !step.on || isJoined ? piece.to : -1;
    return isJoined ? { ...piece, steps: [{ ...step, on: false }] } : piece;
  });
}

/** Words that nothing took are read again after the rest, which may bring their field, and are then asked about. */
function leftoverSteps(words: Words, { unmet, minor, pieces }: Account, filled: string[]): Step[] {
  const textOf = (left: number[]): string => between(words, left[0]!, left.at(-1)! + 1);
  if (minor.length > 0) return [{ kind: "doubt", text: textOf(minor), minor: true }];
  if (unmet.length === 0) return [];
  const { verb, filled: before } = words.step;
  const mayArrive = verb !== "glean" && pieces.length === 0 && !before;
  return [mayArrive ? { kind: "set", verb, text: textOf(unmet), filled } : { kind: "doubt", text: textOf(unmet) }];
}

/** "type hello": with no label in them, the words are the verb's own object, for the box in focus. */
function dictated({ step, units, scene, figures }: Words): Step[] | undefined {
  const quotation = figures.find(
    ({ kind, from, to }) =>
      kind === "quotation" && pastFillers(units, 0).includes(from) && onlyFillersFollow(units, to),
  );
  if (quotation && step.verb === "type") return [{ kind: "type", target: "", value: String(quotation.value) }];
  const types = step.clause && skip(typing, unitsOf(step.clause, scene.language), 0) > 0;
  const opening = pastFillers(units, 0);
  const saysNothing =
    opening.some((at) => isFieldIdea(units[at])) || afterSeparators(units, opening.at(-1)!) >= units.length;
  return types && !saysNothing ? [{ kind: "type", target: "", value: step.text }] : undefined;
}

/** Cuts a run of words into steps by the page's own labels and options. Undefined when it names none of them. */
export function assign(step: StepOf<"set">, scene: Scene, today: string): Step[] | undefined {
  const words = wordsOf(step, scene, today);
  if (wantsDetails(words)) return [{ kind: "details", target: step.text }];
  const all = piecesOf(words);
  const accounts = accountsOf(words, sharingRefusals(words, bestReading(words, all)));
  const reading = accounts.flatMap(({ pieces }) => pieces);
  if (reading.length === 0 && step.verb !== "glean") return dictated(words);
  const filled = reading.flatMap(({ slots }) => slots.map(({ control }) => control.id));
  const steps = reading.flatMap((piece) => stepsOf(words, piece, all, reading));
  const leftovers = accounts.flatMap((account) => leftoverSteps(words, account, filled));
  // Nothing is pressed while a word is in doubt.
  const firstPress = steps.findIndex(({ kind }) => kind === "click");
  return steps.toSpliced(firstPress < 0 ? steps.length : firstPress, 0, ...leftovers);
}
