import type { TaskSpecV1 } from "./spec";

type Labels = Pick<TaskSpecV1, "intent" | "artifact" | "action_level">;

/** Intent, artifact and action level go together in these ways only, so they are classified as one task. */
export const TASKS = {
  summarize: { intent: "summarize", artifact: "brief", action_level: "Act-0" },
  answer: { intent: "explain", artifact: "answer", action_level: "Act-0" },
  steps: { intent: "explain", artifact: "plan", action_level: "Act-0" },
  extract: { intent: "extract", artifact: "extract", action_level: "Act-0" },
  compare: { intent: "compare", artifact: "compare", action_level: "Act-0" },
  find: { intent: "act", artifact: "compare", action_level: "Act-0" },
  navigate: { intent: "act", artifact: "plan", action_level: "Act-0" },
  draft: { intent: "act", artifact: "answer", action_level: "Act-1" },
  prepare: { intent: "act", artifact: "plan", action_level: "Act-1" },
  commit: { intent: "act", artifact: "plan", action_level: "Act-2" },
  unclear: { intent: "act", artifact: "plan", action_level: "Act-0" },
} as const satisfies Record<string, Labels>;

export type Task = keyof typeof TASKS;
export const TASK_NAMES = Object.keys(TASKS) as [Task, ...Task[]];
export type ScopeName = TaskSpecV1["scope"];

/** The higher of two values of a scale that is listed from low to high. */
export function higher<T>(scale: readonly T[], a: T, b: T): T {
  return scale.indexOf(b) > scale.indexOf(a) ? b : a;
}
