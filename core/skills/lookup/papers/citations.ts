import { z } from "zod";
import { SERVICE_KEYS } from "@/core/store/services";
import { readSecret } from "@/core/store/settings";
import { address, fetchJson, HOUR, type Net } from "../service";

export const OPENALEX = { name: "OpenAlex", freshMs: 24 * HOUR };
const CROSSREF = { name: "Crossref", freshMs: 24 * HOUR, gapMs: 1000 };

export interface Cited {
  title: string;
  year?: number;
  count: number;
  url: string;
  source: string;
}

async function askOpenAlex<T>(
  net: Net,
  path: string,
  query: Record<string, string | number>,
  item: z.ZodType<T>,
): Promise<T[]> {
  const key = net.store && (await readSecret(net.store, SERVICE_KEYS.openAlex));
  return (
    await fetchJson(
      net,
      OPENALEX,
      address(`https://api.openalex.org/${path}`, { ...query, per_page: 10, api_key: key }),
      z.object({ results: z.array(item) }),
      { key },
    )
  ).results;
}

const isDoi = (text: string): boolean => /^10\.\d{4,}\/\S+$/.test(text);

export async function citedInOpenAlex(net: Net, title: string): Promise<Cited[]> {
  const Work = z.object({
    id: z.string(),
    display_name: z.string().nullable(),
    publication_year: z.number().nullish(),
    cited_by_count: z.number(),
  });
  const which: Record<string, string> = isDoi(title)
    ? { filter: `doi:${title}` }
    : { search: title.replace(/[?*|!,"]/g, " ") };
  const works = await askOpenAlex(net, "works", { ...which, select: Object.keys(Work.shape).join(",") }, Work);
  return works.map((work) => ({
    title: work.display_name ?? "",
    year: work.publication_year ?? undefined,
    count: work.cited_by_count,
    url: work.id,
    source: OPENALEX.name,
  }));
}

export async function citedInCrossref(net: Net, title: string): Promise<Cited[]> {
  const Item = z.object({
    DOI: z.string(),
    title: z.array(z.string()).default([]),
    "is-referenced-by-count": z.number(),
    issued: z.object({ "date-parts": z.array(z.array(z.number().nullable())) }).optional(),
  });
  const url = address("https://api.crossref.org/works", {
    ...(isDoi(title) ? { filter: `doi:${title}` } : { "query.bibliographic": title }),
    rows: 10,
    select: Object.keys(Item.shape).join(","),
  });
  const { message } = await fetchJson(net, CROSSREF, url, z.object({ message: z.object({ items: z.array(Item) }) }));
  return message.items.map((item) => ({
    title: item.title[0] ?? "",
    year: item.issued?.["date-parts"][0]?.[0] ?? undefined,
    count: item["is-referenced-by-count"],
    url: `https://doi.org/${item.DOI}`,
    source: CROSSREF.name,
  }));
}

const Scholar = z.object({
  id: z.string(),
  display_name: z.string(),
  works_count: z.number(),
  cited_by_count: z.number(),
  summary_stats: z.object({ h_index: z.number() }),
  last_known_institutions: z.array(z.object({ display_name: z.string() })).nullish(),
});

export function findScholars(net: Net, name: string): Promise<z.infer<typeof Scholar>[]> {
  return askOpenAlex(net, "authors", { search: name, select: Object.keys(Scholar.shape).join(",") }, Scholar);
}
