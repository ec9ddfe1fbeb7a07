import { endpointEngine } from "@/core/model/endpoint";
import { serveModel } from "./real-model";

/** `--model` names a running endpoint, a GGUF file, or a SmolLM2 model on Hugging Face. */
export async function startModel(name) {
  const { settings, stop } = /^https?:/.test(name)
    ? { settings: { use: "endpoint", endpointUrl: name, endpointModel: process.env.FINAI_MODEL ?? "" }, stop() {} }
    : await serveModel(name.includes("/") || name.endsWith(".gguf") ? name : `HuggingFaceTB/${name}`);
  const engine = endpointEngine({ url: settings.endpointUrl, model: settings.endpointModel });
  const model = {
    info: { backend: "endpoint", name },
    complete: (prompt, options) =>
      engine(prompt, { ...options, signal: options?.signal ?? new AbortController().signal }),
  };
  return { model, settings, stop };
}
