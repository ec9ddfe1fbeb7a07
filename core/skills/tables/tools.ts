import { tools, type TableSettings, type Tool } from "@/core/store/table-tools";
import type { Store } from "@/core/store/store";
import type { Plan } from "@/core/table/plan";
import { bind } from "@/core/table/template";
import { detectGap, signatureOf, type Gap } from "./gap";
import type { UserIntent } from "./intent";

export interface Chosen {
  gap: Gap;
  /** As it is to be stored, once its plan has run on the table. */
  tool: Tool;
  plan: Plan;
}

const NAME_LENGTH = 80;

/** The saved tool that covers the intent, or else a new one, bound to this request's columns and values. */
export async function chooseTool(intent: UserIntent, store: Store, settings: TableSettings): Promise<Chosen> {
  const registry = await tools(store).toArray();
  const gap = detectGap(intent, registry, settings);
  const wanted = signatureOf(intent);
  const tool = registry.find(({ id }) => id === gap.existing_tool_id) ?? {
    ...wanted,
    id: crypto.randomUUID(),
    name: intent.original_query.slice(0, NAME_LENGTH),
    uses: 0,
  };
  const plan = bind({ steps: tool.steps, args: wanted.params.map(({ value }) => value) });
  if (!plan) throw new Error("The request gave no valid plan");
  return { gap, plan, tool: { ...tool, uses: tool.uses + 1, usedAt: Date.now() } };
}
