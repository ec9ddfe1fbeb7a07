import type { Effect } from "@/core/policy/gate/element";
import type { Sending } from "@/core/policy/gate/sending";
import type { StepContext } from "@/core/policy/gate/traffic";
import type { Stakes } from "../stakes/stakes";
import type { Aftermath } from "./aftermath";
import type { Control } from "./control";

export interface Done extends Aftermath {
  ok: true;
  effect: Effect;
  /** A field's value afterwards. */
  value: string;
  /** The HTTP status with which the server refused it. */
  refusal?: number;
  /** What the requests that only the browser saw are judged by. */
  step: StepContext;
}

/** How a step stands. */
export type Performed =
  | Done
  | { ok: false; reason: "gone" | "disabled" | "secret" | "refused" | "no_effect" }
  | { ok: false; reason: "covered"; /** The controls of what lies over it. */ cover: Control[] }
  | { ok: false; reason: "incomplete"; field: Control; problem: string }
  /** `held` is what the page tried to send, when the step has been taken and waits at the second line. */
  | { ok: false; reason: "confirm"; ticket: string; stakes: Stakes; held?: Sending[] };

/** Harmless requests wait for the blocking rule to admit these addresses. */
export type Progress = Performed | { ok: false; reason: "passing"; urls: string[] };
