import { readArticle } from "@/core/page/article";
import { parsePage, readSavedPage } from "../saved-page";

export const start = () => ({
  prepare: ({ page, url }) => parsePage(readSavedPage(page), url),
  run: (document) => ({ text: readArticle(document).paragraphs.join("\n") }),
});
