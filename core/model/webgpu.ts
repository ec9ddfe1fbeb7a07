import { MLCEngine, type AppConfig } from "@mlc-ai/web-llm";
import { CONTEXT_TOKENS, GPU_MODELS, LIBRARY_FOLDER } from "./catalog";
import { chatRequest, Reply, type Engine } from "./chat";

/** A library's address is a path in the extension: web-llm's own list would fetch that code from GitHub. */
const appConfig: AppConfig = {
  model_list: GPU_MODELS.map(({ source, library, needsF16 }) => ({
    model_id: source,
    model: `https://huggingface.co/mlc-ai/${source}`,
    model_lib: `/${LIBRARY_FOLDER}/${library}`,
    required_features: needsF16 ? ["shader-f16"] : [],
    overrides: { context_window_size: CONTEXT_TOKENS },
  })),
};

/** Fetches whatever weights are not stored yet, and loads them. */
export async function loadGpuEngine(
  id: string,
  signal?: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<{ engine: Engine; unload(): Promise<void> }> {
  const llm = new MLCEngine({ appConfig, initProgressCallback: ({ progress }) => onProgress?.(progress) });
  const loaded = new AbortController();
  signal?.addEventListener("abort", () => void llm.unload(), { signal: loaded.signal });
  await llm.reload(id).finally(() => loaded.abort());
  // An aborted load resolves as if it had worked.
  signal?.throwIfAborted();

  const engine: Engine = async (prompt, { schema, signal, onText }) => {
    const reply = new Reply(onText);
    const chunks = await llm.chat.completions.create({
      ...chatRequest(prompt),
      response_format: schema && { type: "json_object", schema: JSON.stringify(schema) },
      extra_body: { enable_thinking: false },
    });
    // The stream is read to its end even after Stop: only that releases the engine's lock.
    for await (const chunk of chunks) {
      if (signal.aborted) await llm.interruptGenerate();
      else reply.add(chunk);
    }
    signal.throwIfAborted();
    return reply.completion;
  };
  return { engine, unload: () => llm.unload() };
}
