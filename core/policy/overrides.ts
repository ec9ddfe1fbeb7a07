import type { TaskSpecV1 } from "@/core/understand/spec";

/**
 * The last word on every spec, whichever path made it. `needed` are the task's slots: each one that has no value is
 * missing.
 */
export function applyOverrides(spec: TaskSpecV1, needed: string[] = []): TaskSpecV1 {
  let { action_level, risk } = spec;
  const policy = { ...spec.policy };
  if (action_level === "Act-2") [risk, policy.requires_confirm] = ["high", true];
  if (policy.pii_risk !== "none" && risk === "low") risk = "medium";
  if (policy.injection_risk) [action_level, risk] = ["Act-0", "high"];
  const unfilled = needed.filter((slot) => spec.entities[slot as keyof TaskSpecV1["entities"]] === undefined);
  policy.missing_slots = [...new Set([...policy.missing_slots, ...unfilled])];
  return { ...spec, action_level, risk, policy };
}
