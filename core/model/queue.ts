import PQueue from "p-queue";
import { LIMITS } from "@/core/limits";
import { modelError } from "./messages";

/**
 * One task at a time, with a bounded line. A caller that gives up is released at once, but its task keeps the
 * engine until it has really ended.
 */
export function modelQueue(): <T>(task: () => Promise<T>, signal: AbortSignal) => Promise<T> {
  const queue = new PQueue({ concurrency: 1 });
  let waiting = 0;
  return (task, signal) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (waiting >= LIMITS.modelWaiting) throw modelError((say) => say.busy);
      let inLine = true;
      const leaveLine = (): void => {
        if (inLine) waiting--;
        inLine = false;
      };
      waiting++;
      signal.addEventListener("abort", () => {
        leaveLine();
        reject(signal.reason);
      });
      void queue.add(async () => {
        leaveLine();
        if (!signal.aborted) await task().then(resolve, reject);
      });
    });
}
