import { UserError } from "@/core/i18n/user-error";
import { CHANNEL, HOST_LOCK, WORKER_LOST, type FromWorker, type ToWorker, type WorkerName } from "./wire";

const START_MS = 15_000;

export type RunJob = <Value, Report = number>(
  name: string,
  args: unknown,
  options?: { signal?: AbortSignal; onProgress?: (progress: Report) => void },
) => Promise<Value>;

async function hostIsUp(): Promise<boolean> {
  return (
    (await navigator.locks.query()).held?.some(({ name, mode }) => name === HOST_LOCK && mode === "exclusive") ?? false
  );
}

async function awaitHost(openHost: () => Promise<void>): Promise<void> {
  if (await hostIsUp()) return;
  await openHost();
  for (const deadline = Date.now() + START_MS; !(await hostIsUp());) {
    if (Date.now() > deadline) throw new UserError(WORKER_LOST);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Runs jobs in one of the host's workers. `openHost` is called when no host is up. */
export function workerClient(worker: WorkerName, openHost: () => Promise<void>): RunJob {
  return async (name, args, { signal, onProgress } = {}) => {
    await awaitHost(openHost);
    signal?.throwIfAborted();
    const id = crypto.randomUUID();
    const channel = new BroadcastChannel(CHANNEL);
    const send = (message: ToWorker): void => channel.postMessage(message);
    const over = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        channel.onmessage = ({ data }: MessageEvent<FromWorker | ToWorker>) => {
          if (data.id !== id) return;
          if (data.type === "progress") onProgress?.(data.value as never);
          if (data.type === "done") resolve(data.value as never);
          if (data.type === "failed") reject(new UserError(data.problem));
        };
        const cancel = (): void => {
          send({ type: "cancel", worker, id });
          reject(signal?.reason);
        };
        signal?.addEventListener("abort", cancel, { signal: over.signal });
        // The lock comes free only when the host dies.
        navigator.locks
          .request(HOST_LOCK, { mode: "shared", signal: over.signal }, () => reject(new UserError(WORKER_LOST)))
          .catch(() => undefined);
        send({ type: "run", worker, id, name, args });
      });
    } finally {
      over.abort();
      channel.close();
    }
  };
}
