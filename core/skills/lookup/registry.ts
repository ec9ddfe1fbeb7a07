import type { Asked } from "./asked";
import type { Tool } from "./tool";

/** Every file under tools/ is one tool. */
export const tools: Tool[] = Object.values(
  import.meta.glob<Tool>("./tools/*/*.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

export interface Choice {
  tool: Tool;
  args: Record<string, unknown>;
}

/** The tools whose rules know the request, the first to try first. */
export function* recognise(asked: Asked): Generator<Choice, undefined> {
  for (const tool of tools) {
    const args = tool.read(asked);
    if (args) yield { tool, args };
  }
}
