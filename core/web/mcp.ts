import { z } from "zod";
import { UserError } from "@/core/i18n/user-error";
import { InputSchema, type McpServer } from "@/core/store/services";
import { WebError, type Web } from "./port";

const PROTOCOL = "2025-06-18";
const MOST_PAGES = 20;

const Message = z.object({
  id: z.unknown().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});
const Greeting = z.object({ protocolVersion: z.string(), serverInfo: z.object({ name: z.string() }) });
const ToolPage = z.object({
  tools: z.array(z.object({ name: z.string(), description: z.string().default(""), inputSchema: InputSchema })),
  nextCursor: z.string().nullish(),
});
const Output = z.object({
  content: z
    .array(
      z.object({
        type: z.string(),
        text: z.string().optional(),
        resource: z.object({ text: z.string().optional() }).optional(),
      }),
    )
    .default([]),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().optional(),
});

/** A reply is one JSON message, or a stream of events that each hold one. */
function messagesOf(body: string, type: string): unknown[] {
  if (!type.includes("text/event-stream")) return [JSON.parse(body)].flat();
  return body.split(/\r?\n\r?\n/).flatMap((event) => {
    const data = [...event.matchAll(/^data: ?(.*)$/gm)].map((line) => line[1]).join("\n");
    return data.trim() ? [JSON.parse(data)] : [];
  });
}

type Request = <T>(method: string, params: object, shape: z.ZodType<T>) => Promise<T>;

/** Opens a session over streamable HTTP. The address is one that the user typed, so it may be on their own computer. */
async function connect(web: Web, url: string, token?: string): Promise<{ name: string; request: Request }> {
  const host = URL.parse(url)?.host ?? url;
  const headers: Record<string, string> = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  if (token) headers.authorization = `Bearer ${token}`;
  let lastId = 0;
  const post = (message: object): ReturnType<Web["fetch"]> =>
    web
      .fetch(url, {
        method: "POST",
        headers,
        body: JSON.stringify({ jsonrpc: "2.0", ...message }),
        userConfigured: true,
      })
      .catch((error: unknown) => {
        if (!(error instanceof WebError) || error.reply?.status !== 401) throw error;
        throw new UserError({
          en: `${host} wants a valid token. Add it in the settings.`,
          vi: `${host} yêu cầu token hợp lệ. Hãy thêm token trong phần cài đặt.`,
        });
      });
  const request: Request = async (method, params, shape) => {
    const id = ++lastId;
    const reply = await post({ id, method, params });
    const session = reply.headers.get("mcp-session-id");
    if (session) headers["mcp-session-id"] = session;
    try {
      const { result, error } = z
        .array(Message)
        .parse(messagesOf(reply.text(), reply.headers.get("content-type") ?? ""))
        .find((message) => message.id === id && (message.result ?? message.error))!;
      if (error)
        throw new UserError({
          en: `${host} refused: ${error.message.slice(0, 300)}`,
          vi: `${host} từ chối: ${error.message.slice(0, 300)}`,
        });
      return shape.parse(result);
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError({
        en: `${host} did not answer as an MCP server (streamable HTTP).`,
        vi: `${host} không trả lời như một máy chủ MCP (streamable HTTP).`,
      });
    }
  };
  const greeting = await request(
    "initialize",
    { protocolVersion: PROTOCOL, capabilities: {}, clientInfo: { name: "finAI", version: "1" } },
    Greeting,
  );
  headers["mcp-protocol-version"] = greeting.protocolVersion;
  await post({ method: "notifications/initialized" });
  return { name: greeting.serverInfo.name, request };
}

/** A server and its tools. A tool stays read-only only while it is the very tool that the user marked in `known`. */
export async function describeServer(web: Web, url: string, token?: string, known?: McpServer): Promise<McpServer> {
  const { name, request } = await connect(web, url, token);
  const server: McpServer = { url, name, tools: [] };
  let cursor: string | undefined;
  for (let page = 0; page === 0 || (cursor && page < MOST_PAGES); page++) {
    const { tools, nextCursor } = await request("tools/list", { cursor }, ToolPage);
    for (const tool of tools) {
      const marked = { ...tool, readOnly: true };
      server.tools.push({
        ...tool,
        readOnly: !!known?.tools.some((other) => JSON.stringify(other) === JSON.stringify(marked)),
      });
    }
    cursor = nextCursor ?? undefined;
  }
  return server;
}

export async function callTool(
  web: Web,
  url: string,
  token: string | undefined,
  name: string,
  args: object,
): Promise<{ text: string; failed: boolean }> {
  const { request } = await connect(web, url, token);
  const { content, structuredContent, isError } = await request("tools/call", { name, arguments: args }, Output);
  const text = content.map((part) => part.text ?? part.resource?.text ?? `[${part.type}]`).join("\n");
  return { text: text || (JSON.stringify(structuredContent) ?? ""), failed: !!isError };
}
