import { featuresOf, type Evidence } from "./features";
import type { ScopeName, Task } from "./labels";
import { OUTCOMES } from "./outcomes";
import type { Parse } from "./parse";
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

const LOOKING: Concept[] = ["read", "explain", "summarize", "translate", "calculate"];

/** "check my account" orders a look and nothing more. "get" and "give me" can ask for anything. */
function onlyLooks({ clauses }: Parse): boolean {
  const orders = clauses.filter(({ verb, negated, content }) => verb && !negated && !content);
  return (
    !!orders[0]?.verb!.leads &&
    orders.every(
      ({ verb, tokens }) => LOOKING.includes(verb!.concept) && !/^(?:get|give|tell)$/.test(tokens[verb!.from]!.key),
    )
  );
}

/** About three Vietnamese words in four carry a mark. */
function lostDiacritics({ language, clauses }: Parse): boolean {
  const words = clauses.flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === "word"));
  return language === "vi" && words.filter(({ word, key }) => word !== key).length <= words.length * 0.55;
}

/** A missed commit costs more than a needless confirmation, but a commit needs some word that asks for one. */
function commitWeight({ request, task }: Evidence): number {
  if (forbidsCommit(request)) return 0;
  if (task?.value === "commit") return task.firm ? 30 : 6;
  // Buying only a kind of goods is a search.
  if (task?.rule === "verb:buy") return 0.1;
  if (onlyLooks(request)) return 0.05;
  const verbs: Concept[] = [...COMMITTING, "change", "reply", "add", "want"];
  const isBare = lostDiacritics(request);
  if (verbs.some((verb) => request.concepts.has(verb))) return isBare ? 0.5 : 2;
  // With no such word, a question, another order or bare syllables are no ground for a commit.
  return isBare ? 0.02 : task?.rule === "topic:question" || task?.rule.startsWith("verb:") ? 0.1 : 0.5;
}

/** The scorer weighs the rules' verdicts against the wording, among the outcomes that the hard rules allow. */
export function classify(evidence: Evidence): Classification {
  const { request, around, task } = evidence;
  const { chances, coverage } = score(featuresOf(evidence));
  const forCommit = commitWeight(evidence);
  const mayBePage = around.page || around.files || POINTERS.some((concept) => request.concepts.has(concept));
  const weighed = OUTCOMES.map((outcome, i) => {
    if (around.chosenTabs && outcome.scope !== "multi_page") return 0;
    const forScope = outcome.scope === "page" && !mayBePage ? 0.1 : outcome.scope === evidence.scope.value ? 2 : 1;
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
