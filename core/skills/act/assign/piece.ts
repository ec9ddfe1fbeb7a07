import type { Step } from "../plan";
import { nameOf, pinOf } from "../scene";
import { textOf } from "../wording";
import type { Slot } from "./slots";
import type { Words } from "./words";

/** One way to read the units `from` up to `to`. Each word that the page explains is worth about 1. */
export interface Piece {
  from: number;
  to: number;
  score: number;
  slots: Slot[];
  steps: Step[];
  /** It names what this slot is not to hold, which counts only if another piece fills it. */
  replaces?: Slot;
  /** Only the value's form says where it goes. */
  bare?: boolean;
  /** It says part of an option's name, so an unknown word after it may name another: "xanh rêu". */
  partial?: boolean;
}

/** What a slot could be given, from the words up to `to`. */
export interface Filling {
  to: number;
  score: number;
  step: Step;
  /** Any words would have done as well. */
  free?: boolean;
  partial?: boolean;
}

export const between = ({ step, units }: Words, from: number, to: number): string =>
  textOf(step.text, units.slice(from, to));

export function put({ control }: Slot, value: string | undefined): Step {
  return { kind: control.role === "textbox" ? "type" : "select", target: nameOf(control), pin: pinOf(control), value };
}
