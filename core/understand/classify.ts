import { featuresOf, type Evidence } from "./features";
import type { ScopeName, Task } from "./labels";
import { OUTCOMES } from "./outcomes";
import { score } from "./scorer";
import { COMMITTING, forbidsCommit } from "./task-rules";
import type { Concept } from "./vocabulary/concepts";

export interface Classification {
  task: Task;
  scope: ScopeName;
  confidence: number;
  fired: string[];
}

const POINTERS: Concept[] = ["page", "this", "selection", "file", "table", "field", "cart"];
const UNCLEAR_CONFIDENCE = 0.3;
/** Training with features hidden leaves the scorer less sure than it is right. */
const SHARPNESS = 1.3;

/** A missed commit costs more than a needless confirmation, but a commit needs some word that asks for one. */
function commitWeight({ request, task }: Evidence): number {
  if (forbidsCommit(request)) return 0;
  if (task?.value === "commit") return task.firm ? 30 : 6;
  // Buying only a kind of goods is a search.
  if (task?.rule === "verb:buy") return 0.1;
  const verbs: Concept[] = [...COMMITTING, "change", "reply", "add", "want"];
  return verbs.some((verb) => request.concepts.has(verb)) ? 1 : 0.3;
}

/** The scorer weighs the rules' verdicts against the wording, among the outcomes that the hard rules allow. */
export function classify(evidence: Evidence): Classification {
  const { request, around, task } = evidence;
  const { chances, coverage } = score(featuresOf(evidence));
  const forCommit = commitWeight(evidence);
  const mayBePage = around.page || around.files || POINTERS.some((concept) => request.concepts.has(concept));
  const weighed = OUTCOMES.map((outcome, i) => {
    if (around.chosenTabs && outcome.scope !== "multi_page") return 0;
    const forScope = outcome.scope === "page" && !mayBePage ? 0.1 : outcome.scope === evidence.scope.value ? 1.5 : 1;
    return chances[i]! ** SHARPNESS * forScope * (outcome.task === "commit" ? forCommit : 1);
  });
  const best = Math.max(...weighed);
  const outcome = OUTCOMES[weighed.indexOf(best)]!;
  // Words that neither a rule nor the scorer knows give no ground for confidence.
  const covered = task ? 1 : Math.min(1, 0.3 + coverage * 0.8);
  const chance = (best / weighed.reduce((a, b) => a + b)) * covered;
  const confidence = outcome.task === "unclear" ? Math.min(chance, UNCLEAR_CONFIDENCE) : chance;
  const fired = [
    ...(task ? [task.rule] : []),
    evidence.scope.rule,
    ...(forCommit === 0 ? ["commit-forbidden"] : []),
    `scorer:${outcome.task}`,
  ];
  return { task: outcome.task, scope: outcome.scope, confidence: Math.round(confidence * 100) / 100, fired };
}
