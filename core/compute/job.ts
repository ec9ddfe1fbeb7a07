import type { Store } from "@/core/store/store";

export interface JobContext<Report = number> {
  store: Store;
  /** How far the job is: unless it says otherwise, a fraction from 0 to 1. */
  report(progress: Report): void;
  signal: AbortSignal;
}

/**
 * Heavy work that runs in a worker, which has dynamic import() and no DOM. A job imports its parser when it runs.
 * Arguments and results are structured-cloned; a UserError reaches the caller with its text.
 */
export type Job<Args, Value, Report = number> = (args: Args, context: JobContext<Report>) => Promise<Value>;
