import type { Product } from "@/core/page/products/product";
import type { SkillContext } from "@/core/turn/ports";
import { isPublicUrl } from "@/core/web/address";
import type { ShopPage } from "@/core/web/markup";
import type { Net } from "../sources/engines";
import { Blocked, errorPage } from "../sources/failure";
import { searchUrl, type Shop } from "./shops";

const LOOK_EVERY_MS = 350;
const HIDDEN_LOOKS = 8;
const SHOWN_LOOKS = 12;
const ENOUGH_PRODUCTS = 60;
/** Fewer than this in the fetched HTML may be a banner above a grid that scripts draw. */
const LEAST_FETCHED = 3;

export async function fetchShopPage(shop: Shop, url: string, { web, compute, signal }: Net): Promise<ShopPage> {
  const parse = (text: string, at: string): Promise<ShopPage> =>
    compute.run("parseShop", { text, url: at }, { signal });
  const page = await web.fetch(url, { signal }).then(
    (reply) => parse(reply.text(), reply.url),
    async (error: unknown) => {
      const refusal = await parse(errorPage(error) ?? "", url);
      if (!refusal.obstacle) throw error;
      return refusal;
    },
  );
  if (page.obstacle) throw new Blocked(shop.name, url, page.obstacle);
  return page;
}

/** Scrolls and looks until the grid has stopped growing. Grids that recycle their cards are gathered as they pass. */
async function watchGrid(
  shop: Shop,
  url: string,
  tabId: number,
  looks: number,
  { tabs, signal }: SkillContext,
): Promise<Product[]> {
  const seen = new Map<string, Product>();
  for (let look = 0, idle = 0; look < looks && idle < 2 && seen.size < ENOUGH_PRODUCTS; look++) {
    signal.throwIfAborted();
    const { products, obstacle } = await tabs.call(tabId, "readProducts", { scroll: true });
    if (obstacle) throw new Blocked(shop.name, url, obstacle);
    const before = seen.size;
    for (const product of products) seen.set(`${product.name} ${product.price}`, product);
    idle = before > 0 && seen.size === before ? idle + 1 : 0;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  return [...seen.values()];
}

export interface Visit {
  context: SkillContext;
  /** Runs `work` when no other shop's tab is in front. Undefined when tabs must stay hidden. */
  inFront?: (work: () => Promise<Product[]>) => Promise<Product[]>;
}

async function readInTab(shop: Shop, url: string, { context, inFront }: Visit): Promise<Product[]> {
  const { tabs } = context;
  const tab = await tabs.open(url);
  try {
    if (!isPublicUrl(tab.url || url)) return [];
    const products = await watchGrid(shop, url, tab.id, HIDDEN_LOOKS, context);
    if (products.length >= LEAST_FETCHED || !inFront) return products;
    // A hidden tab draws no frames, and a grid that waits to come into view never does.
    return await inFront(async () => {
      await tabs.activate(tab.id);
      return watchGrid(shop, url, tab.id, SHOWN_LOOKS, context);
    });
  } finally {
    await tabs.close(tab.id).catch(() => undefined);
  }
}

/** A shop's results for a query: from its HTML if that holds them, else from a background tab. */
export async function searchShop(shop: Shop, query: string, visit: Visit): Promise<Product[]> {
  const { context } = visit;
  const search = shop.search.includes("%s") ? shop.search : (await fetchShopPage(shop, shop.search, context)).search;
  const url = searchUrl(
    { ...shop, search: search && isPublicUrl(search) ? search : `${shop.search}search?q=%s` },
    query,
  );
  if (shop.needsScripts) return readInTab(shop, url, visit);
  const { products } = await fetchShopPage(shop, url, context);
  if (products.length >= LEAST_FETCHED) return products;
  return readInTab(shop, url, visit).then(
    (drawn) => (drawn.length > products.length ? drawn : products),
    (error: unknown) => (products.length ? products : Promise.reject(error)),
  );
}
