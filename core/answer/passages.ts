import { splitSentences } from "@/core/text/sentences";
import type { Citation } from "@/core/turn/result";

/** Something that was read: a tab, a file, a fetched page. */
export interface Source {
  title: string;
  url?: string;
  tabId?: number;
  paragraphs: { text: string; locator?: string }[];
}

/** One sentence of a source. */
export interface Passage {
  text: string;
  source: Source;
  paragraph: number;
}

export function passagesOf(sources: Source[]): Passage[] {
  return sources.flatMap((source) =>
    source.paragraphs.flatMap(({ text }, paragraph) =>
      splitSentences(text).map((text) => ({ text, source, paragraph })),
    ),
  );
}

export function cite({ text, source, paragraph }: Passage): Citation {
  const { title, url, tabId } = source;
  return { quote: text, title, url, tabId, locator: source.paragraphs[paragraph]?.locator };
}
