import { CHANNEL, HOST_LOCK, WORKER_LOST, type FromWorker, type ToWorker, type WorkerName } from "./wire";

/** Ending an idle worker frees all that it holds: a parsed table, a loaded model. */
const IDLE_MS = 5 * 60_000;
/** A job that is too busy to notice that it was cancelled is ended with its worker. */
const CANCEL_MS = 800;

class HostedWorker {
  private worker?: Worker;
  private idleTimer?: ReturnType<typeof setTimeout>;
  private readonly open = new Map<string, ToWorker>();

  constructor(
    private readonly start: () => Worker,
    private readonly reply: (message: FromWorker) => void,
  ) {}

  send(message: ToWorker): void {
    if (message.type === "cancel") {
      this.worker?.postMessage(message);
      setTimeout(() => this.open.delete(message.id) && this.restart(), CANCEL_MS);
      return;
    }
    clearTimeout(this.idleTimer);
    this.open.set(message.id, message);
    (this.worker ??= this.started()).postMessage(message);
  }

  private started(): Worker {
    const worker = this.start();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      this.reply(data);
      if (data.type !== "progress") this.open.delete(data.id);
      if (this.open.size > 0) return;
      clearTimeout(this.idleTimer);
      this.idleTimer = setTimeout(() => this.end(), IDLE_MS);
    };
    worker.onerror = () => {
      for (const { id } of this.end()) this.reply({ type: "failed", id, problem: WORKER_LOST });
    };
    return worker;
  }

  /** Returns the jobs that were cut off. */
  private end(): ToWorker[] {
    this.worker?.terminate();
    this.worker = undefined;
    const cutOff = [...this.open.values()];
    this.open.clear();
    return cutOff;
  }

  private restart(): void {
    for (const message of this.end()) this.send(message);
  }
}

/** Runs in a page: starts each worker when it is first needed, and passes messages both ways. */
export function hostWorkers(starters: Record<WorkerName, () => Worker>): void {
  const channel = new BroadcastChannel(CHANNEL);
  const reply = (message: FromWorker): void => channel.postMessage(message);
  const workers = {
    compute: new HostedWorker(starters.compute, reply),
    model: new HostedWorker(starters.model, reply),
  };
  channel.onmessage = ({ data }: MessageEvent<ToWorker>) => workers[data.worker].send(data);
  void navigator.locks.request(HOST_LOCK, () => new Promise(() => undefined));
}
