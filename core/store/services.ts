import type { Setting } from "./settings";

/** The names of the user's keys among the secrets. */
export const SERVICE_KEYS = { yelp: "yelp", aviationstack: "aviationstack", openAlex: "openalex" } as const;

/** `home` stands in for "near me": finAI never asks the browser where the user is. */
export const serviceSettings: Setting<{ home: string }> = { key: "services", defaults: { home: "" } };

export interface McpTool {
  name: string;
  description: string;
  /** JSON Schema */
  inputSchema: {
    properties?: Record<string, { type?: unknown; enum?: unknown[]; description?: string }>;
    required?: string[];
  };
  /** Only the user sets this. What a server says about its own tool is not taken on trust. */
  readOnly: boolean;
}

export interface McpServer {
  url: string;
  name: string;
  tools: McpTool[];
}

export const mcpSettings: Setting<{ servers: McpServer[] }> = { key: "mcp", defaults: { servers: [] } };

export const mcpSecret = (url: string): string => `mcp ${url}`;
