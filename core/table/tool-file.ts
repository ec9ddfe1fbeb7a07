import { z } from "zod";
import { Tool } from "@/core/store/table-tools";
import type { Plan } from "./plan";
import { bind } from "./template";

const ToolFile = z.object({ finai_tools: z.literal(1), tools: z.array(Tool) });

/** A tool's plan with its own arguments, and these columns in place of its own. */
export function planOfTool({ steps, params }: Tool, columns: Record<string, string> = {}): Plan | undefined {
  return bind({
    steps,
    args: params.map(({ value, type }) =>
      type && Object.hasOwn(columns, String(value)) ? columns[String(value)] : value,
    ),
  });
}

export const writeToolFile = (tools: Tool[]): string => JSON.stringify({ finai_tools: 1, tools }, null, 2);

/** Undefined unless every tool in the file gives a valid plan. */
export function readToolFile(text: string): Tool[] | undefined {
  try {
    const { tools } = ToolFile.parse(JSON.parse(text.trim()));
    return tools.every((tool) => planOfTool(tool)) ? tools : undefined;
  } catch {
    return undefined;
  }
}
