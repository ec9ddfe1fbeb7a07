import type { Language } from "@/core/text/language";
import { findMoney } from "@/core/text/money";
import type { Evidence } from "./features";
import { parse } from "./parse";
import { scopeByRules } from "./scope-rules";
import type { Surroundings } from "./surroundings";
import { taskByRules } from "./task-rules";

/** Everything that the rules find in a request. The scorer is trained on this, and then run on it. */
export function gatherEvidence(text: string, language: Language, around: Surroundings): Evidence {
  const request = parse(text, language);
  const money = findMoney(text, language).length > 0;
  const task = taskByRules(request, around, money);
  return { request, around, money, task, scope: scopeByRules(request, around, task?.value) };
}
