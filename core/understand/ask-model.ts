import { z } from "zod";
import type { UnifiedInputCore } from "@/core/input/schema";
import { askJson } from "@/core/model/ask-json";
import type { Model, ModelInfo } from "@/core/model/port";
import { applyOverrides } from "@/core/policy/overrides";
import { redact } from "@/core/policy/redact";
import { higher, TASK_NAMES, TASKS } from "./labels";
import { toSpec, type Reading } from "./rules";
import { ActionLevel, PiiRisk, Risk, Scope, type TaskSpecV1 } from "./spec";
import { surroundingsOf } from "./surroundings";

const TIME_LIMIT_MS: Record<ModelInfo["backend"], number> = { webgpu: 1_500, cpu: 8_000, endpoint: 6_000 };
const REQUEST_CHARACTERS = 240;

const Opinion = z.object({ task: z.enum(TASK_NAMES), scope: Scope });
export type Opinion = z.infer<typeof Opinion>;

const SYSTEM = `Label a request to a browser assistant. Reply in JSON.
task: summarize; answer (question, translation, sum); steps (how to); extract (list, table work); compare; find (products, places); navigate (open, scroll); draft (write); prepare (fill in, add to cart, remind); commit (pay, book, send, post, delete); unclear.
scope: multi_page (tabs); personal (own mail, calendar, orders, money); page (open page, file); web (look up); general.`;

export async function askModel(
  model: Model,
  input: UnifiedInputCore,
  reading: Reading,
  signal?: AbortSignal,
): Promise<{ value: Opinion; tokensIn: number; tokensOut: number } | undefined> {
  const around = surroundingsOf(input);
  const request = redact(reading.text).slice(0, REQUEST_CHARACTERS);
  const user = `Open: ${around.files ? "a file" : around.page ? "a page" : "nothing"}\nGuess: ${reading.task}, ${reading.scope}\nRequest: ${JSON.stringify(request)}`;
  const limit = AbortSignal.any([AbortSignal.timeout(TIME_LIMIT_MS[model.info.backend]), ...(signal ? [signal] : [])]);
  if (limit.aborted) return undefined;
  // The limit holds even for a back end that is slow to notice its signal.
  const late = new Promise<undefined>((resolve) => limit.addEventListener("abort", () => resolve(undefined)));
  return Promise.race([askJson(model, { system: SYSTEM, user, maxTokens: 48 }, Opinion, limit), late]);
}

/** The rules' spec with the model's opinion. Level, risk and flags can only go up. */
export function withOpinion(input: UnifiedInputCore, reading: Reading, opinion: Opinion): TaskSpecV1 {
  const ruled = toSpec(input, reading);
  const [ruledLevel, level] = [TASKS[reading.task].action_level, TASKS[opinion.task].action_level];
  const raises = level > ruledLevel;
  // No model has measured better than the rules, so its task counts only where it is the more careful one.
  // Nor is its guess an answer to "do something": the user is still asked.
  const spec = raises && reading.task !== "unclear" ? toSpec(input, { ...reading, task: opinion.task }) : ruled;
  const action_level = higher(ActionLevel.options, ruledLevel, level);
  const pii = higher(PiiRisk.options, spec.policy.pii_risk, opinion.scope === "personal" ? "possible" : "none");
  return applyOverrides({
    ...spec,
    action_level,
    risk: higher(Risk.options, ruled.risk, spec.risk),
    context: { ...spec.context, ...(raises && { rule_action_level: ruled.action_level }) },
    policy: { ...spec.policy, pii_risk: higher(PiiRisk.options, ruled.policy.pii_risk, pii) },
    _from_slm: true,
  });
}
