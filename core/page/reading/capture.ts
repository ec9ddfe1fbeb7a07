import { LIMITS } from "@/core/limits";
import { readArticle } from "../article";
import { textBlocks } from "../text-blocks";
import { wallOf, type Wall } from "../wall";

export interface Capture {
  title: string;
  url: string;
  paragraphs: string[];
  /** Characters kept, and on the page. */
  read: number;
  total: number;
  wall?: Wall;
}

/** The page's main text, or with `whole` all that it shows. A page with no main text gives all of it. */
export function capture(document: Document, whole: boolean): Capture {
  const shown = document.body ? textBlocks(document.body) : [];
  const article = whole ? undefined : readArticle(document);
  const all = article?.paragraphs.length ? article.paragraphs : shown;
  const paragraphs: string[] = [];
  let read = 0;
  let total = 0;
  for (const text of all) {
    const kept = text.slice(0, LIMITS.pageCharacters - read);
    if (kept) paragraphs.push(kept);
    read += kept.length;
    total += text.length;
  }
  const wall = wallOf(document, shown.slice(0, 200).join(" "));
  return { title: article?.title ?? document.title, url: document.URL, paragraphs, read, total, wall };
}
