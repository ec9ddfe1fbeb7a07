import { textBlocks } from "../text-blocks";

/** What the page did after a step. */
export interface Aftermath {
  changed: boolean;
  /** Lines of text that were not there before. */
  appeared: string[];
  /** It has started to load another page. */
  leaving: boolean;
}

const QUIET_MS = 35;
const MOST_LINES = 12;
const BUSY =
  /^(đang|loading|processing|sending|saving|submitting|placing|adding|please wait|vui lòng (chờ|đợi))|(…|\.\.\.)$/i;

/**
 * Call before a step, and call what it returns afterwards. That resolves as soon as `shows` holds and the page has
 * been quiet for a moment, or when patience runs out.
 */
export function watchPage(
  document: Document,
): (patienceMs: number, shows: (appeared: string[]) => boolean) => Promise<Aftermath> {
  const before = new Map<string, number>();
  for (const line of textBlocks(document.body)) before.set(line, (before.get(line) ?? 0) + 1);
  const lineCount = [...before.values()].reduce((sum, times) => sum + times, 0);
  const address = document.URL;
  const over = new AbortController();
  let leaving = false;
  let wake = (): void => undefined;
  const leave = (): void => {
    leaving = true;
    wake();
  };
  document.defaultView?.addEventListener("beforeunload", leave, { signal: over.signal });
  let changedAt = 0;
  const observer = new MutationObserver(() => (changedAt = performance.now()));
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  const compare = (): { appeared: string[]; removed: boolean } => {
    const left = new Map(before);
    const lines = textBlocks(document.body);
    const appeared = lines.filter((line) => {
      left.set(line, (left.get(line) ?? 0) - 1);
      return (left.get(line) ?? 0) < 0;
    });
    return { appeared, removed: lines.length < lineCount };
  };

  return async (patienceMs, shows) => {
    const deadline = performance.now() + patienceMs;
    for (let waits = 1; ; waits++) {
      if (!leaving) {
        await new Promise<void>((resolve) => {
          wake = resolve;
          setTimeout(resolve, Math.min(QUIET_MS * waits, 150));
        });
      }
      const { appeared, removed } = compare();
      const settled =
        (waits > 3 || performance.now() - changedAt >= QUIET_MS / 2) && !appeared.some((line) => BUSY.test(line));
      const shown = removed || document.URL !== address || shows(appeared);
      if (!leaving && !(shown && settled) && performance.now() < deadline) continue;
      observer.disconnect();
      over.abort();
      return {
        changed: shown || leaving,
        appeared: appeared.slice(0, MOST_LINES).map((line) => line.slice(0, 240)),
        leaving,
      };
    }
  };
}
