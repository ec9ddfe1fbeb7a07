import { z } from "zod";
import { defineSetting } from "./setting";

/** The names of the user's keys among the secrets. */
export const SERVICE_KEYS = { yelp: "yelp", aviationstack: "aviationstack", openAlex: "openalex" } as const;

/** `home` stands in for "near me": finAI never asks the browser where the user is. */
export const serviceSettings = defineSetting("services", z.object({ home: z.string() }), { home: "" });

const Property = z
  .looseObject({
    type: z.unknown().optional(),
    enum: z.array(z.unknown()).optional(),
    description: z.string().optional(),
  })
  .catch({});
/** JSON Schema */
export const InputSchema = z.looseObject({
  properties: z.record(z.string(), Property).optional(),
  required: z.array(z.string()).optional(),
});

const McpTool = z.object({
  name: z.string(),
  description: z.string(),
  inputSchema: InputSchema,
  /** Only the user sets this. What a server says about its own tool is not taken on trust. */
  readOnly: z.boolean(),
});
export type McpTool = z.infer<typeof McpTool>;

const McpServer = z.object({ url: z.string(), name: z.string(), tools: z.array(McpTool) });
export type McpServer = z.infer<typeof McpServer>;

export const mcpSettings = defineSetting("mcp", z.object({ servers: z.array(McpServer) }), { servers: [] });

export const mcpSecret = (url: string): string => `mcp ${url}`;
