import { getDomain, parse } from "tldts";
import { z } from "zod";
import { foldedWords } from "@/core/text/fold";
import type { Market } from "@/core/web/search-settings";

export const Shop = z.object({
  name: z.string(),
  /** Its search page, with %s for the query. For a shop known only by its domain, its home page. */
  search: z.string(),
  market: z.enum(["vn", "world"]).optional(),
  /** Other names for it, folded. */
  aliases: z.array(z.string()).optional(),
  /** It sells electronics and little else. */
  devicesOnly: z.boolean().optional(),
  /** Its results exist only once its scripts have run, so fetching the page is of no use. */
  needsScripts: z.boolean().optional(),
  /** It is searched only when the user or the guides name it. */
  onRequest: z.boolean().optional(),
});
export type Shop = z.infer<typeof Shop>;

/** In order of preference within a market. */
export const SHOPS: Shop[] = [
  {
    name: "Thế Giới Di Động",
    market: "vn",
    search: "https://www.thegioididong.com/tim-kiem?key=%s",
    aliases: ["tgdd", "thegioididong"],
    devicesOnly: true,
  },
  {
    name: "CellphoneS",
    market: "vn",
    search: "https://cellphones.com.vn/catalogsearch/result?q=%s",
    devicesOnly: true,
  },
  { name: "Tiki", market: "vn", search: "https://tiki.vn/search?q=%s" },
  { name: "Lazada", market: "vn", search: "https://www.lazada.vn/catalog/?q=%s", needsScripts: true },
  {
    name: "Shopee",
    market: "vn",
    search: "https://shopee.vn/search?keyword=%s",
    aliases: ["shoppe", "shope"],
    needsScripts: true,
  },
  {
    name: "FPT Shop",
    market: "vn",
    search: "https://fptshop.com.vn/tim-kiem?s=%s",
    aliases: ["fptshop", "fpt"],
    devicesOnly: true,
  },
  {
    name: "Điện Máy Xanh",
    market: "vn",
    search: "https://www.dienmayxanh.com/tim-kiem?key=%s",
    aliases: ["dmx", "dienmayxanh"],
    onRequest: true,
  },
  { name: "Amazon", market: "world", search: "https://www.amazon.com/s?k=%s" },
  { name: "eBay", market: "world", search: "https://www.ebay.com/sch/i.html?_nkw=%s" },
  {
    name: "Best Buy",
    market: "world",
    search: "https://www.bestbuy.com/site/searchpage.jsp?st=%s",
    aliases: ["bestbuy"],
    devicesOnly: true,
  },
  { name: "Walmart", market: "world", search: "https://www.walmart.com/search?q=%s", onRequest: true },
];

const MOST_SHOPS = 3;
const DOMAIN = /(?<![\w@.-])(?:[a-z\d-]{1,40}\.){1,3}[a-z]{2,6}(?![\w-])/gi;
const WHERE = String.raw`(?:tren|o|tai|ben|tu|va|hoac|hay|on|at|from|and|or)`;

export const searchUrl = ({ search }: Shop, query: string): string =>
  search.replace("%s", () => encodeURIComponent(query));

const namesOf = ({ name, aliases = [] }: Shop): string[] => [foldedWords(name).join(" "), ...aliases];

export function shopAt(url: string): Shop | undefined {
  return SHOPS.find(({ search }) => getDomain(search) === getDomain(url));
}

/** The shops that a text names, by name or by domain. With `asPlace`, only after "on", "trên" and the like. */
export function shopsNamed(text: string, asPlace = false): Shop[] {
  const plain = ` ${foldedWords(text).join(" ")} `;
  const named = SHOPS.filter((shop) =>
    namesOf(shop).some((name) =>
      new RegExp(`${asPlace && /amazon|fpt$|best buy/.test(name) ? ` ${WHERE}` : ""} ${name} `).test(plain),
    ),
  );
  const domains = (text.match(DOMAIN) ?? [])
    .map((domain) => domain.toLowerCase())
    .filter((domain) => parse(domain).isIcann);
  const byDomain = domains.map((domain) => shopAt(domain) ?? { name: domain, search: `https://${domain}/` });
  return [...new Map([...named, ...byDomain].map((shop) => [shop.name, shop])).values()];
}

/** A product's words without "trên Tiki". */
export function withoutShops(product: string, shops: Shop[]): string {
  const names = shops.flatMap(namesOf);
  const where = new RegExp(`^${WHERE}$`);
  const words = product.split(/\s+/);
  const keys = words.map((word) => foldedWords(word).join(" "));
  const dropped = new Set<number>();
  keys.forEach((key, from) => {
    const length = [1, 2, 3, 4].find((count) => names.includes(keys.slice(from, from + count).join(" ")));
    const span = length ?? (key.includes(" ") && shopsNamed(words[from] ?? "").length ? 1 : 0);
    for (let at = where.test(keys[from - 1] ?? "") ? -1 : 0; span && at < span; at++) dropped.add(from + at);
  });
  return words.filter((_, at) => !dropped.has(at)).join(" ");
}

/** Up to three shops: the user's if they named any; else one that the guides name, and the market's own. */
export function chooseShops(named: Shop[], mentioned: Shop[], market: Market, device: boolean): Shop[] {
  if (named.length) return named.slice(0, MOST_SHOPS);
  const suits = (shop: Shop): boolean => (shop.market ?? market) === market && (device || !shop.devicesOnly);
  const usual = SHOPS.filter((shop) => suits(shop) && !shop.onRequest).slice(0, MOST_SHOPS);
  const tip = mentioned.find((shop) => suits(shop) && !usual.some(({ name }) => name === shop.name));
  return tip ? [...usual.slice(0, MOST_SHOPS - 1), tip] : usual;
}
