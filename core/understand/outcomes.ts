import { TASK_NAMES, type ScopeName, type Task } from "./labels";
import { Scope } from "./spec";

const SCOPES_OF: Record<Task, ScopeName[]> = {
  summarize: Scope.options,
  answer: Scope.options,
  steps: ["page", "web", "general"],
  extract: ["multi_page", "personal", "page", "web"],
  compare: Scope.options,
  find: ["multi_page", "page", "web"],
  navigate: ["page", "web"],
  draft: ["multi_page", "personal", "page", "general"],
  prepare: ["multi_page", "personal", "page", "web"],
  commit: ["multi_page", "personal", "page", "web"],
  unclear: ["page", "general"],
};

/** A feature has one weight for each task, then one for each scope. */
export const COLUMNS = TASK_NAMES.length + Scope.options.length;

/** The pairs of task and scope that a request can have, each with its two columns. */
export const OUTCOMES = TASK_NAMES.flatMap((task, taskColumn) =>
  SCOPES_OF[task].map((scope) => ({
    task,
    scope,
    columns: [taskColumn, TASK_NAMES.length + Scope.options.indexOf(scope)] as const,
  })),
);

/** Each outcome's probability, from the summed weights of a request's features. */
export function probabilities(sums: ArrayLike<number>): number[] {
  const scores = OUTCOMES.map(({ columns: [task, scope] }) => sums[task]! + sums[scope]!);
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / total);
}
