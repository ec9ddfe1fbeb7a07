import { readSecret, readSetting } from "@/core/store/settings";
import type { Store } from "@/core/store/store";
import type { Language } from "@/core/text/language";
import { isPublicUrl } from "@/core/web/address";
import type { Hit } from "@/core/web/markup";
import { BRAVE_KEY, searchSettings } from "@/core/web/search-settings";
import { bing, brave, duckDuckGo, searxng, type Engine, type Net } from "./engines";
import { failureOf, type Failure } from "./failure";

/** An engine that has not answered by now gets company. */
const PATIENCE_MS = 2_500;

export interface Search {
  hits: Hit[];
  failures: Failure[];
}

/** The user's own engines first. */
export async function chosenEngines(store: Store): Promise<Engine[]> {
  const [settings, key] = await Promise.all([readSetting(store, searchSettings), readSecret(store, BRAVE_KEY)]);
  return [...(settings.searxng ? [searxng(settings.searxng)] : []), ...(key ? [brave(key)] : []), duckDuckGo, bing];
}

/** What `work` gives, or undefined if it takes longer than `ms`. It is not stopped. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The hits of the first engine to find any. The next starts when one fails, finds nothing or is slow. */
export async function search(engines: Engine[], query: string, language: Language, net: Net): Promise<Search> {
  const failures: Failure[] = [];
  const settled = new AbortController();
  const signal = AbortSignal.any([net.signal, settled.signal]);
  const attempts: Promise<void>[] = [];
  let hits: Hit[] = [];
  const found = new Promise((resolve) => settled.signal.addEventListener("abort", resolve));
  for (const engine of engines) {
    if (signal.aborted) break;
    const attempt = engine.search(query, language, { ...net, signal }).then(
      (own) => {
        if (signal.aborted) return;
        hits = own.filter(({ url }) => isPublicUrl(url));
        if (hits.length) settled.abort();
      },
      (error: unknown) => void (signal.aborted || failures.push(failureOf(error, engine.name, language))),
    );
    attempts.push(attempt);
    await within(PATIENCE_MS, Promise.race([attempt, found]));
  }
  await Promise.race([Promise.all(attempts), found]);
  net.signal.throwIfAborted();
  return { hits, failures };
}
