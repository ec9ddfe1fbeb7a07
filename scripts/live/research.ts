import { SHOPS, searchUrl } from "@/core/skills/research/shops/shops";
import { fetchShopPage } from "@/core/skills/research/shops/visit";
import { bing, brave, duckDuckGo, searxng, type Engine, type Net } from "@/core/skills/research/sources/engines";
import { newsFeeds } from "@/core/skills/research/sources/feeds";
import { searchWikipedia } from "@/core/skills/research/sources/wikipedia";
import { LANGUAGES, type Language } from "@/core/text/language";
import type { Compute } from "@/core/turn/ports";
import { webJobs } from "@/core/web/jobs";
import type { Web } from "@/core/web/port";

interface Check {
  name: string;
  run(web: Web): Promise<string>;
}

const compute = { run: (name: keyof typeof webJobs, args: never) => webJobs[name](args) } as Compute;
const netOf = (web: Web): Net => ({ web, compute, signal: new AbortController().signal });

function counted(titles: string[]): string {
  if (!titles.length) throw new Error("it answered, but nothing could be read from the reply");
  return `${titles.length} read, first “${titles[0]}”`;
}

function engineCheck(engine: Engine, query: string, language: Language): Check {
  return {
    name: `${engine.name} (${language})`,
    run: async (web) => counted((await engine.search(query, language, netOf(web))).map(({ title }) => title)),
  };
}

const { SEARXNG_URL, BRAVE_API_KEY } = process.env;
const engines = [
  duckDuckGo,
  bing,
  ...(SEARXNG_URL ? [searxng(SEARXNG_URL)] : []),
  ...(BRAVE_API_KEY ? [brave(BRAVE_API_KEY)] : []),
];

export const checks: Check[] = [
  ...engines.map((engine) => engineCheck(engine, "kinh nghiệm chọn mua laptop", "vi")),
  ...LANGUAGES.flatMap((language) => [
    ...newsFeeds("", language).map((feed) => engineCheck(feed, "", language)),
    {
      name: `Wikipedia (${language})`,
      run: async (web: Web) =>
        counted((await searchWikipedia("Internet", language, netOf(web))).map(({ title }) => title)),
    },
  ]),
  ...SHOPS.map((shop) => ({
    name: shop.name,
    async run(web: Web) {
      const { products } = await fetchShopPage(shop, searchUrl(shop, "laptop"), netOf(web));
      if (!products.length)
        return "reached, but its HTML holds no products: the extension would read it in a tab, which this check cannot";
      return counted(products.map(({ name, price, currency }) => `${name}, ${price} ${currency}`));
    },
  })),
];
