import { explainError } from "@/core/i18n/user-error";
import { Store } from "@/core/store/store";
import type { Job } from "./job";
import type { FromWorker, ToWorker } from "./wire";

/** Runs in a worker: answers its host with the given jobs. */
export function serveJobs(jobs: Record<string, Job<never, unknown, never>>): void {
  const store = new Store();
  const running = new Map<string, AbortController>();
  const reply = (message: FromWorker): void => postMessage(message);

  addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    const { id } = data;
    if (data.type === "cancel") return running.get(id)?.abort();
    const stop = new AbortController();
    running.set(id, stop);
    try {
      const report = (value: unknown): void => reply({ type: "progress", id, value });
      reply({
        type: "done",
        id,
        value: await jobs[data.name]?.(data.args as never, { store, report, signal: stop.signal }),
      });
    } catch (error) {
      reply({ type: "failed", id, problem: explainError(error) });
    } finally {
      running.delete(id);
    }
  });
}
