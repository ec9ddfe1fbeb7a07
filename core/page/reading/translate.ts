interface Pair {
  sourceLanguage: string;
  targetLanguage: string;
}

/** Chrome's on-device translator, which a service worker does not have. */
interface TranslatorApi {
  availability(pair: Pair): Promise<"unavailable" | "downloadable" | "downloading" | "available">;
  create(pair: Pair): Promise<{ translate(text: string): Promise<string>; destroy(): void }>;
}

/** A browser with the interface and no engine behind it may never answer. */
const STARTING_MS = 3_000;

const inTime = <T>(work: Promise<T>): Promise<T | undefined> =>
  Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, STARTING_MS))]).catch(() => undefined);

/** The texts translated, or why not. The browser downloads a language only just after a click on the page. */
export async function translate(
  texts: string[],
  pair: Pair,
  mayDownload: boolean,
): Promise<string[] | "unavailable" | "not_downloaded"> {
  const api = (globalThis as { Translator?: TranslatorApi }).Translator;
  const state = api && (await inTime(api.availability(pair)));
  if (!api || !state || state === "unavailable") return "unavailable";
  const translator = state === "available" || mayDownload ? await inTime(api.create(pair)) : undefined;
  if (!translator) return "not_downloaded";
  try {
    const translated: string[] = [];
    for (const text of texts) translated.push(await translator.translate(text));
    return translated;
  } catch {
    return "unavailable";
  } finally {
    translator.destroy();
  }
}
