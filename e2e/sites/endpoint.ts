/** Streams `text` as an OpenAI-compatible server does, a word to a chunk. With `hang`, the reply never ends. */
export function streamReply(response, text, hang = false) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const content of text.split(/(?<= )/))
    response.write(`data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`);
  if (!hang) response.end("data: [DONE]\n\n");
}

/** Turns on a hosted endpoint that answers with `reply(request body, response)`, and returns the requests that it got. */
export async function useEndpoint({ sites, panel }, reply) {
  sites.serve("llm.example.com", (_, response, { body }) => {
    const text = reply(JSON.parse(body), response);
    if (typeof text === "string") streamReply(response, text);
  });
  await panel.put("secrets", { name: "endpoint", value: "sk-test-key" });
  await panel.put("settings", {
    key: "model",
    value: { use: "endpoint", endpointUrl: "https://llm.example.com/v1", endpointModel: "mock" },
  });
  return () => sites.requests.filter(({ url }) => url.startsWith("https://llm.example.com"));
}
