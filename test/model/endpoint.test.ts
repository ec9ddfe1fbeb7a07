import { afterEach, expect, test, vi } from "vitest";
import { endpointEngine } from "@/core/model/endpoint";

const PROMPT = { system: "Be brief.", user: "Call 0901 234 567 about card 4111 1111 1111 1111", maxTokens: 9 };
const events = (...chunks) =>
  new Response(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("") + "data: [DONE]\n\n");
const said = (content) => ({ choices: [{ delta: { content } }] });

function ask(url, ...replies) {
  const sent = [];
  vi.stubGlobal("fetch", async (to, { body }) => (sent.push({ to: String(to), ...JSON.parse(body) }), replies.shift()));
  return {
    sent,
    reply: endpointEngine({ url, model: "m", key: "sk-1" })(PROMPT, { signal: new AbortController().signal }),
  };
}
afterEach(() => vi.unstubAllGlobals());

test.each(["http://localhost:11434", "http://localhost:11434/v1/", " http://localhost:11434/v1/chat/completions"])(
  "%s names the same endpoint, and text for this computer is not redacted",
  async (url) => {
    const { sent, reply } = ask(
      url,
      events(said("<think>\n\n</think>\n\nHi"), said(" there"), {
        choices: [],
        usage: { prompt_tokens: 7, completion_tokens: 2 },
      }),
    );
    expect(await reply).toEqual({ text: "Hi there", tokensIn: 7, tokensOut: 2 });
    expect(sent[0]).toMatchObject({
      to: "http://localhost:11434/v1/chat/completions",
      messages: [{}, { content: PROMPT.user }],
    });
  },
);

test.each(["https://llm.example.com/v1", "http://192.168.1.9:8080/v1"])("text for %s is redacted", async (url) => {
  const { sent, reply } = ask(url, events(said("ok")));
  await reply;
  expect(sent[0].messages[1].content).toBe("Call [phone] about card [card]");
});

test("a server that refuses the options is asked plainly, and may answer in one piece", async () => {
  const { sent, reply } = ask(
    "https://llm.example.com/v1",
    new Response("", { status: 400 }),
    Response.json({ choices: [{ message: { content: "ok" } }] }),
  );
  expect((await reply).text).toBe("ok");
  expect(sent[1]).not.toHaveProperty("temperature");
});

test("an error is quoted without the key", async () => {
  const { reply } = ask(
    "https://llm.example.com/v1",
    Response.json({ error: { message: "No model m for sk-1" } }, { status: 404 }),
  );
  await expect(reply).rejects.toThrow("error 404. No model m for ••••");
});
