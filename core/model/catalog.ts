import { z } from "zod";

/** A model that runs in the browser. */
export const LocalModel = z.object({
  backend: z.enum(["webgpu", "cpu"]),
  name: z.string(),
  /** For WebGPU, web-llm's id for it; for the CPU, the address of a GGUF file. */
  source: z.string(),
  /** About how much is downloaded, where that is known. */
  megabytes: z.number().optional(),
});
export type LocalModel = z.infer<typeof LocalModel>;

interface GpuModel extends LocalModel {
  /** Its compiled kernels: code, and so packaged with the extension. */
  library: string;
  needsF16: boolean;
  /** The least that the computer must report having. */
  memoryGb: number;
}

function qwenOnGpu(size: string, floats: "f16" | "f32", megabytes: number, memoryGb: number): GpuModel {
  const build = `Qwen3-${size}-q4${floats}_1`;
  const [source, library] = [`${build}-MLC`, `${build}_cs1k-webgpu.wasm`];
  return { backend: "webgpu", name: `Qwen3 ${size}`, source, library, megabytes, needsF16: floats === "f16", memoryGb };
}

/** The best first. docs/models.md says why these. */
export const GPU_MODELS = [
  qwenOnGpu("1.7B", "f16", 980, 8),
  qwenOnGpu("0.6B", "f16", 350, 4),
  qwenOnGpu("0.6B", "f32", 350, 4),
];
export const LIBRARY_FOLDER = "web-llm";

export const CPU_MODEL: LocalModel = {
  backend: "cpu",
  name: "Qwen3 0.6B",
  source: "https://huggingface.co/unsloth/Qwen3-0.6B-GGUF/resolve/main/Qwen3-0.6B-Q4_K_M.gguf",
  megabytes: 400,
};

export const CONTEXT_TOKENS = 4_096;
