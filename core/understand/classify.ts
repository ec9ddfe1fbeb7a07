import type { ScopeName, Task } from "./labels";
import type { Parse } from "./parse";
import { scopeByRules } from "./scope-rules";
import type { Surroundings } from "./surroundings";
import { taskByRules } from "./task-rules";

export interface Classification {
  task: Task;
  scope: ScopeName;
  confidence: number;
  fired: string[];
}

export function classify(request: Parse, around: Surroundings, money: boolean): Classification {
  const task = taskByRules(request, around, money);
  const scope = scopeByRules(request, around, task?.value);
  const confidence = !task || task.value === "unclear" ? 0.3 : 0.9;
  return { task: task?.value ?? "answer", scope: scope.value, confidence, fired: [task?.rule ?? "none", scope.rule] };
}
