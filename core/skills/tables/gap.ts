import type { TableSettings, Tool } from "@/core/store/table-tools";
import { toTemplate } from "@/core/table/template";
import type { UserIntent } from "./intent";
import { keyOfText } from "./link/keys";
import { planFor } from "./plan";

export interface Gap {
  intent: UserIntent;
  needs_new_tool: boolean;
  existing_tool_id: string | null;
  overlap_score: number;
  recommendation: "reuse_existing" | "create_new";
}

/** What a tool for this intent holds. */
export function signatureOf(
  intent: UserIntent,
): Pick<Tool, "operation" | "output_format" | "steps" | "params" | "request"> {
  const { steps, args } = toTemplate(planFor(intent));
  const params = args.map((value) => ({ value, type: intent.dataset_schema.find(({ name }) => name === value)?.type }));
  return {
    operation: intent.operation,
    output_format: intent.output_format,
    steps,
    params,
    request: intent.original_query,
  };
}

function overlap(a: string[], b: string[]): number {
  const [own, other] = [new Set(a), new Set(b)];
  const shared = [...own].filter((item) => other.has(item)).length;
  return own.size + other.size === 0 ? 1 : shared / (own.size + other.size - shared);
}

const inputsOf = ({ params }: Pick<Tool, "params">): string[] =>
  params
    .flatMap(({ type }) => type ?? [])
    .sort()
    .map((type, at, all) => `${type} ${at - all.indexOf(type)}`);
const stepsOf = ({ steps }: Pick<Tool, "steps">): string[] => steps.map((step, at) => at + JSON.stringify(step));

/** Scores the intent against each tool. Whatever the weights, a tool is reused only if it has every step that is needed. */
export function detectGap(intent: UserIntent, registry: Tool[], { threshold, weights }: TableSettings): Gap {
  const wanted = signatureOf(intent);
  const words = keyOfText(wanted.request).split(" ");
  const whole = Object.values(weights).reduce((sum, weight) => sum + weight, 0) || 1;
  const scored = registry
    .map((tool) => {
      const constraints = overlap(stepsOf(tool), stepsOf(wanted));
      const sum =
        weights.operation * Number(tool.operation === wanted.operation) +
        weights.input * overlap(inputsOf(tool), inputsOf(wanted)) +
        weights.output * Number(tool.output_format === wanted.output_format) +
        weights.constraints * constraints +
        weights.semantic * overlap(keyOfText(tool.request).split(" "), words);
      return { id: tool.id, score: Number((sum / whole).toFixed(4)), binds: constraints === 1 };
    })
    .sort((a, b) => b.score - a.score);
  const reused = scored.find(({ score, binds }) => binds && score >= threshold);
  return {
    intent,
    needs_new_tool: !reused,
    existing_tool_id: reused?.id ?? null,
    overlap_score: (reused ?? scored[0])?.score ?? 0,
    recommendation: reused ? "reuse_existing" : "create_new",
  };
}
