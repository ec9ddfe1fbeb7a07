import type { Step, StepOf } from "../plan";
import type { Scene } from "../scene";
import { assign } from ".";

/** Every assignment in a run of words, if the page as it stands accounts for all of them. */
export function assignAll(step: StepOf<"set">, scene: Scene, today: string): Step[] | undefined {
  const steps = assign(step, scene, today);
  const rest = steps?.at(-1);
  if (rest?.kind !== "set") return steps;
  // Words that were not used up would be read for ever.
  if (rest.text === step.text) return undefined;
  const later = assignAll(rest, scene, today);
  return later && [...(steps ?? []).slice(0, -1), ...later];
}
