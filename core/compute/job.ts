import type { Store } from "@/core/store/store";

export interface JobContext {
  store: Store;
  /** From 0 to 1. */
  report(fraction: number): void;
  signal: AbortSignal;
}

/**
 * Heavy work that runs in the compute worker, which has dynamic import() and no DOM. A job imports its parser when it
 * runs. Arguments and results are structured-cloned; a UserError reaches the caller whole.
 */
export type Job<Args, Value> = (args: Args, context: JobContext) => Promise<Value>;
