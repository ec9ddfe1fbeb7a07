import type { PersonalData } from "@/core/policy/personal-data";
import { SECRET_KINDS } from "@/core/policy/redact";
import type { ScopeName, Task } from "./labels";
import type { Parse } from "./parse";
import type { TaskSpecV1 } from "./spec";
import type { Surroundings } from "./surroundings";

/** Sending or deleting mail does not read it; replying to it, forwarding it or asking about it does. */
function readsRecords(task: Task, scope: ScopeName, { concepts, clauses }: Parse, around: Surroundings): boolean {
  if (scope !== "personal") return scope === "page" && around.files && concepts.has("records") && concepts.has("my");
  if (task === "draft") return around.mail || concepts.has("read") || concepts.has("reply");
  if (task !== "commit" && task !== "prepare") {
    const isErrand = concepts.has("calendar") || concepts.has("own");
    return concepts.has("mail") || concepts.has("records") || (!isErrand && around.mail);
  }
  return clauses.some(
    ({ verb, mentions }) =>
      (verb?.concept === "read" || verb?.concept === "summarize" || verb?.concept === "find") &&
      mentions.some(({ concept }) => concept === "mail" || concept === "records"),
  );
}

export function piiRisk(
  task: Task,
  scope: ScopeName,
  request: Parse,
  around: Surroundings,
  found: PersonalData[],
): TaskSpecV1["policy"]["pii_risk"] {
  if (found.some(({ kind }) => SECRET_KINDS.includes(kind)) || readsRecords(task, scope, request, around))
    return "likely";
  return found.length > 0 || scope === "personal" ? "possible" : "none";
}
