// Fetches web-llm's compiled kernels for the build to package. Without them the build offers the CPU model.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { GPU_MODELS } from "../core/model/catalog";
import { LIBRARY_CACHE } from "./package-engines";

/** A commit's hash pins its files' contents. The folder must be the one that the installed web-llm names. */
const PINNED = "00fe7a40e57e5e8eb9fef87526a4bf28ad5846c0/web-llm-models/v0_2_86/base";
const TIME_LIMIT_MS = 60_000;

async function fetchLibrary(library: string): Promise<void> {
  const url = `https://raw.githubusercontent.com/mlc-ai/binary-mlc-llm-libs/${PINNED}/${library}`;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok || bytes.toString("latin1", 0, 4) !== "\0asm") throw new Error(`HTTP ${response.status}`);
  mkdirSync(LIBRARY_CACHE, { recursive: true });
  writeFileSync(`${LIBRARY_CACHE}/${library}`, bytes);
}

const wanted = GPU_MODELS.map(({ library }) => library).filter((library) => !existsSync(`${LIBRARY_CACHE}/${library}`));
const failures = (await Promise.allSettled(wanted.map(fetchLibrary))).flatMap((result, at) =>
  result.status === "rejected" ? `${wanted[at]} (${(result.reason as Error).message})` : [],
);
if (failures.length > 0) {
  console.warn(`Could not fetch from GitHub:\n  ${failures.join("\n  ")}`);
  console.warn("This build lacks those WebGPU models. The CPU model and endpoints work. Do not publish it to a store.");
}
