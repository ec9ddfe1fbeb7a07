/** A timer that is set this soon after the step, or after something that the step began, is the step's doing. */
const CAUSED_MS = 30;
/** A debounce may set itself again once or twice; a clock does so for ever. */
const LONGEST_CHAIN = 3;

/** The page's timers that a step set off: one of them may be about to save. */
export class StepTimers {
  private readonly pending = new Map<number, number>();
  private cause = { until: 0, depth: 0 };

  /** Timers longer than `horizonMs` hide a toast or give up on a reply, and are not waited for. */
  constructor(private readonly horizonMs: number) {}

  /** The step, or a reply to it, has just run some of the page's code. */
  stirred(depth = 0): void {
    this.cause = { until: performance.now() + CAUSED_MS, depth };
  }

  /** Until `stirred`, every timer is the step's: its handlers may take long. */
  begin(): void {
    this.cause = { until: Infinity, depth: 0 };
  }

  set(id: number, ms: number): void {
    const { until, depth } = this.cause;
    // A timer of no length only yields, and uses up none of the chain.
    const own = ms > CAUSED_MS ? depth + 1 : depth + 0.25;
    if (ms <= this.horizonMs && performance.now() <= until && own <= LONGEST_CHAIN) this.pending.set(id, own);
  }

  ended(id: number, fired: boolean): void {
    const depth = this.pending.get(id);
    this.pending.delete(id);
    if (fired && depth !== undefined) this.stirred(depth);
  }

  get running(): boolean {
    return this.pending.size > 0;
  }
}
