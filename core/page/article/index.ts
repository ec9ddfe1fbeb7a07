import { Readability } from "@mozilla/readability";
import { shownCopy } from "./copy";
import { storyOf } from "./trim";

export interface Article {
  title: string;
  /** Empty when the page has no main text. */
  paragraphs: string[];
}

const NOT_THE_BODY = "figcaption, figure:not(:has(table, blockquote, pre)), nav, aside, button";

/** The main text of a page, without its menus, adverts and captions. The document is left as it was. */
export function readArticle(document: Document): Article {
  const parsed = new Readability<Element>(shownCopy(document), {
    serializer: (node) => node as Element,
  }).parse();
  if (!parsed?.content) return { title: document.title, paragraphs: [] };
  for (const element of parsed.content.querySelectorAll(NOT_THE_BODY)) element.remove();
  const title = parsed.title || document.title;
  return { title, paragraphs: storyOf(parsed.content, title) };
}
