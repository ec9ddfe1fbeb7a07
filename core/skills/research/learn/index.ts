import { readCache, writeCache } from "@/core/store/cache";
import type { Store } from "@/core/store/store";
import { foldedWords } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import type { SkillContext } from "@/core/turn/ports";
import type { Failure } from "../sources/failure";
import { readHits, type ReadPage } from "../sources/pages";
import { chosenEngines, search } from "../sources/search";
import { extractFindings, Findings } from "./findings";

const KEPT_MS = 3 * 24 * 3_600_000;
const QUERIES: Record<Language, (topic: string) => [guides: string, forums: string]> = {
  en: (topic) => [`${topic} buying guide`, `${topic} recommendations forum reddit`],
  vi: (topic) => [`kinh nghiệm chọn mua ${topic}`, `tư vấn ${topic} diễn đàn`],
};

const keyOf = (topic: string, language: Language): string =>
  `findings ${language} ${foldedWords(topic).sort().join(" ")}`;

export function cachedFindings(store: Store, topic: string, language: Language): Promise<Findings | undefined> {
  return readCache(store, keyOf(topic, language), Findings);
}

export interface Lesson {
  findings?: Findings;
  pages: ReadPage[];
  failures: Failure[];
}

/** Reads guides and forums on a topic. `question`, if any, is searched for in place of a buying guide. */
export async function learn(
  topic: string,
  language: Language,
  context: SkillContext,
  question?: string,
): Promise<Lesson> {
  const engines = await chosenEngines(context.store);
  const [guideQuery, forumQuery] = QUERIES[language](topic);
  const guides = await search(engines, question ?? guideQuery, language, context);
  // An engine that has just failed, or asked for a bot check, is not asked again.
  const working = engines.filter(({ name }) => !guides.failures.some(({ source }) => source === name));
  const readingGuides = readHits(guides.hits.slice(0, 3), language, context);
  const readingForums = search(working, forumQuery, language, context).then(({ hits }) => {
    const fresh = hits.filter(({ url }) => !guides.hits.slice(0, 3).some((hit) => hit.url === url));
    return readHits(fresh.slice(0, 2), language, context);
  });
  const pages = (await Promise.all([readingGuides, readingForums])).flat();
  if (!pages.length) return { pages, failures: guides.failures };

  const findings = extractFindings(topic, pages, language);
  await writeCache(context.store, keyOf(topic, language), findings, KEPT_MS);
  return { findings, pages, failures: [] };
}
