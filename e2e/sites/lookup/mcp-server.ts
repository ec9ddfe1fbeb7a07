import http from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

/** An MCP server made with the official SDK, on loopback. `calls` lists what its tools were asked. */
export async function startMcpServer({ json = false, token = undefined } = {}) {
  const calls = [];
  const sessions = new Map();
  const reply = (text) => (calls.push(text), { content: [{ type: "text", text }] });

  async function newSession() {
    const mcp = new McpServer({ name: "Notes", version: "1" });
    mcp.registerTool(
      "add_numbers",
      {
        description: "Adds two numbers",
        inputSchema: { a: z.number(), b: z.number() },
        annotations: { readOnlyHint: true },
      },
      ({ a, b }) => reply(`Sum: ${a + b}`),
    );
    mcp.registerTool(
      "save_note",
      { description: "Saves a note", inputSchema: { text: z.string().max(30) } },
      ({ text }) => reply(`Saved: ${text}`),
    );
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      enableJsonResponse: json,
      onsessioninitialized: (id) => sessions.set(id, transport),
    });
    await mcp.connect(transport);
    return transport;
  }

  async function handle(request, response, body) {
    if (token && request.headers.authorization !== `Bearer ${token}`) return void response.writeHead(401).end();
    await (sessions.get(request.headers["mcp-session-id"]) ?? (await newSession())).handleRequest(
      request,
      response,
      body,
    );
  }

  const server = http.createServer(handle);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/mcp`,
    calls,
    stop: () => server.close().closeAllConnections(),
  };
}
