import type { Source } from "@/core/answer/passages";
import { formatDay } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import type { Hit } from "@/core/web/markup";
import type { Net } from "./engines";

const READING_MS = 4_000;
const MOST_PARAGRAPHS = 300;

export const hostOf = (url: string): string => URL.parse(url)?.hostname.replace(/^www\./, "") ?? url;

/** "vnexpress.net, 25/12/2026" */
export function provenance({ url, publisher, published }: Hit, language: Language): string {
  const day = published && /^\d{4}-\d\d-\d\d/.test(published) ? formatDay(published, language) : undefined;
  return [publisher ?? hostOf(url), day].filter(Boolean).join(", ");
}

export interface ReadPage extends Source {
  url: string;
  /** Its site and date, ready to show. */
  provenance: string;
  /** The rows of its tables, cells joined by " | ". */
  rows: string[];
}

/** Reads the hits' pages at once. One that is slow, blocked or no article counts by its snippet. */
export function readHits(hits: Hit[], language: Language, { web, compute, signal }: Net): Promise<ReadPage[]> {
  const read = async (hit: Hit): Promise<ReadPage> => {
    const article = await web
      .fetch(hit.url, { signal: AbortSignal.any([signal, AbortSignal.timeout(READING_MS)]) })
      .then((reply) => {
        const isHtml = /html/.test(reply.headers.get("content-type") ?? "html");
        return isHtml ? compute.run("parseArticle", { text: reply.text(), url: reply.url }, { signal }) : undefined;
      })
      .catch(() => signal.throwIfAborted());
    const texts = article?.paragraphs.length ? article.paragraphs.slice(0, MOST_PARAGRAPHS) : [hit.snippet];
    const locator = provenance({ ...hit, published: article?.published ?? hit.published }, language);
    const paragraphs = texts.filter(Boolean).map((text) => ({ text, locator }));
    return { title: hit.title, url: hit.url, provenance: locator, paragraphs, rows: article?.rows ?? [] };
  };
  return Promise.all(hits.map(read));
}
