import { z } from "zod";
import type { Language } from "@/core/text/language";
import { address, type Net } from "./engines";
import { provenance, type ReadPage } from "./pages";

const Page = z.object({
  title: z.string(),
  index: z.number(),
  extract: z.string().default(""),
  fullurl: z.string(),
  touched: z.string().optional(),
  pageprops: z.object({ disambiguation: z.string().optional() }).optional(),
});
const Reply = z.object({ query: z.object({ pages: z.array(Page) }).optional() });

/** The opening sections of the best articles on a subject, from the Wikipedia in that language. */
export async function searchWikipedia(subject: string, language: Language, { web, signal }: Net): Promise<ReadPage[]> {
  const url = address(`https://${language}.wikipedia.org/w/api.php`, {
    action: "query",
    format: "json",
    formatversion: "2",
    origin: "*",
    generator: "search",
    gsrsearch: subject,
    gsrlimit: "3",
    prop: "extracts|info|pageprops",
    exintro: "1",
    explaintext: "1",
    inprop: "url",
    ppprop: "disambiguation",
  });
  const pages = Reply.parse(JSON.parse((await web.fetch(url, { signal })).text())).query?.pages ?? [];
  return pages
    .filter(({ extract, pageprops }) => extract && pageprops?.disambiguation === undefined)
    .sort((a, b) => a.index - b.index)
    .map(({ title, extract, fullurl, touched }) => {
      const locator = provenance(
        { title, url: fullurl, snippet: "", publisher: "Wikipedia", published: touched },
        language,
      );
      const paragraphs = extract.split("\n").flatMap((text) => (text.trim() ? { text: text.trim(), locator } : []));
      return { title, url: fullurl, provenance: locator, paragraphs, rows: [] };
    });
}
