/** A signal that aborts with `reason` when `alive` has not been called for so long. */
export function watchdog(ms: number, reason: Error): { signal: AbortSignal; alive(): void; stop(): void } {
  const late = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(timer);
  const alive = (): void => {
    stop();
    timer = setTimeout(() => late.abort(reason), ms);
  };
  alive();
  return { signal: late.signal, alive, stop };
}
