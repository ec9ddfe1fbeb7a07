import { Wllama } from "@wllama/wllama/esm/index.js";
import { CONTEXT_TOKENS } from "./catalog";
import { chatRequest, Reply, schemaFormat, type Engine } from "./chat";
import { storedWeights } from "./weights";

/** Stop is noticed only between batches. */
const BATCH_TOKENS = 16;
const MOST_THREADS = 6;

export async function loadCpuEngine(): Promise<{ engine: Engine; unload(): Promise<void> }> {
  const llama = new Wllama({ default: "/llama/engine.wasm" }, { suppressNativeLog: true });
  // Its fallback build would be fetched from a CDN.
  llama.setCompat(null);
  await llama.loadModel([await storedWeights()], {
    n_gpu_layers: 0,
    n_ctx: CONTEXT_TOKENS,
    n_batch: BATCH_TOKENS,
    n_ubatch: BATCH_TOKENS,
    n_parallel: 1,
    n_threads: Math.min(MOST_THREADS, Math.max(1, Math.floor(navigator.hardwareConcurrency / 2))),
  });
  const engine: Engine = async (prompt, { schema, signal, onText }) => {
    const reply = new Reply(onText);
    await llama.createChatCompletion({
      ...chatRequest(prompt),
      response_format: schemaFormat(schema),
      chat_template_kwargs: { enable_thinking: false },
      abortSignal: signal,
      onData: (chunk) => reply.add(chunk),
    });
    return reply.completion;
  };
  return { engine, unload: () => llama.exit() };
}
