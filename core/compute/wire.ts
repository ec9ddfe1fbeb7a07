import type { Bilingual } from "@/core/i18n/bilingual";

/** A BroadcastChannel carries structured clones, which runtime messages do not, and never reaches a content script. */
export const CHANNEL = "finai-workers";
/** The page that hosts the workers holds this lock for as long as it lives. */
export const HOST_LOCK = "finai-workers";

export type WorkerName = "compute" | "model";

export type ToWorker =
  | { type: "run"; worker: WorkerName; id: string; name: string; args: unknown }
  | { type: "cancel"; worker: WorkerName; id: string };

export type FromWorker =
  | { type: "progress"; id: string; value: unknown }
  | { type: "done"; id: string; value: unknown }
  | { type: "failed"; id: string; problem: Bilingual<string> };

export const WORKER_LOST: Bilingual<string> = {
  en: "The work stopped unexpectedly, perhaps for lack of memory. Try again.",
  vi: "Công việc bị dừng đột ngột, có thể do thiếu bộ nhớ. Hãy thử lại.",
};
