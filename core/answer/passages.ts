import type { Language } from "@/core/text/language";
import { splitSentences } from "@/core/text/sentences";
import { proseLanguage } from "@/core/text/terms";
import type { Citation } from "@/core/turn/result";

export interface Paragraph {
  text: string;
  locator?: string;
  /** Opens the source at this place: a PDF's page, a video's time. */
  url?: string;
}

/** Something that was read: a tab, a file, a fetched page. */
export interface Source {
  title: string;
  url?: string;
  tabId?: number;
  paragraphs: Paragraph[];
}

/** One sentence of a source. */
export interface Passage {
  text: string;
  source: Source;
  paragraph: number;
}

const LANGUAGE_SAMPLE = 40;

export function passagesOf(sources: Source[]): Passage[] {
  return sources.flatMap((source) =>
    source.paragraphs.flatMap(({ text }, paragraph) =>
      splitSentences(text).map((text) => ({ text, source, paragraph })),
    ),
  );
}

/** Judged from all over the text, since a cover page or a header may be in another language. */
export function languageOf(parts: { text: string }[]): Language {
  const stride = Math.ceil(parts.length / LANGUAGE_SAMPLE);
  const sample = parts.filter((_, at) => at % stride === 0);
  return proseLanguage(sample.map(({ text }) => text.slice(0, 4_000 / sample.length)).join(" "));
}

export function cite({ text, source, paragraph }: Passage): Citation {
  const { locator, url = source.url } = source.paragraphs[paragraph] ?? {};
  return { quote: text, title: source.title, url, tabId: source.tabId, locator };
}
