import { squeeze } from "@/core/text/fold";
import { parsePrice } from "@/core/text/money";
import { absoluteLink, type Product } from "./product";

/** A schema.org item, from JSON-LD or microdata. */
type Item = Record<string, unknown>;

const PRODUCT_TYPE = /(^|[/:,])(Product|ProductGroup|ProductModel|IndividualProduct|Book|Vehicle|Car)(,|$)/i;
const DEEPEST = 8;

const isItem = (value: unknown): value is Item => typeof value === "object" && value !== null;
const itemsOf = (value: unknown): Item[] => [value].flat(2).filter(isItem);

function textOf(value: unknown): string | undefined {
  const first: unknown = [value].flat()[0];
  return typeof first === "string" || typeof first === "number" ? squeeze(String(first)) || undefined : undefined;
}

/** schema.org asks for a plain decimal, but shops also write "1.250.000" and "$1,299". */
function amountOf(value: unknown, currency?: string): number | undefined {
  const text = textOf(value);
  if (!text) return undefined;
  const plain = /^\d+(\.\d+)?$/.test(text) && !(currency === "VND" && /^\d{1,3}\.\d{3}$/.test(text));
  return (plain ? Number(text) : parsePrice(text)?.value) || undefined;
}

function stockOf(availability: string | undefined): boolean | undefined {
  return availability ? !/out.?of.?stock|sold.?out|discontinued|^oos$/i.test(availability) : undefined;
}

function toProduct(item: Item, base: string): Product {
  const listed = [item, ...itemsOf(item.hasVariant)].flatMap((variant) => itemsOf(variant.offers ?? variant.Offers));
  const offers = [...listed.flatMap((offer) => [offer, ...itemsOf(offer.offers)]), item].map((offer) => {
    const terms = itemsOf(offer.priceSpecification).find((term) => !term.priceType) ?? {};
    const currency = textOf(offer.priceCurrency ?? terms.priceCurrency)?.toUpperCase();
    const price = amountOf(offer.price ?? offer.lowPrice ?? terms.price, currency);
    return { offer, currency, price, inStock: stockOf(textOf(offer.availability)) };
  });
  const priced = offers.filter(({ price }) => price);
  const chosen = priced.find(({ inStock }) => inStock !== false) ?? priced[0];
  const stocks = offers.flatMap(({ inStock }) => inStock ?? []);
  const rating = itemsOf(item.aggregateRating)[0];
  const properties = itemsOf(item.additionalProperty).filter(({ name, value }) => textOf(name) && textOf(value));
  return {
    name: textOf(item.name) ?? "",
    url: absoluteLink(textOf(item.url ?? chosen?.offer.url), base),
    price: chosen?.price,
    currency: chosen?.currency,
    inStock: stocks.length ? stocks.includes(true) : undefined,
    sku: textOf(item.sku ?? chosen?.offer.sku ?? item.productID ?? item.mpn),
    rating: (Number(textOf(rating?.ratingValue)) * 5) / (Number(textOf(rating?.bestRating)) || 5) || undefined,
    reviews: Number(textOf(rating?.reviewCount ?? rating?.ratingCount)) || undefined,
    used: /used|refurb/i.test(textOf(chosen?.offer.itemCondition ?? item.itemCondition) ?? "") || undefined,
    details: properties.map(({ name, value }) => `${textOf(name)}: ${textOf(value)}`),
  };
}

function productItems(value: unknown, depth = 0): Item[] {
  if (depth > DEEPEST) return [];
  return itemsOf(value).flatMap((item) =>
    PRODUCT_TYPE.test(String(item["@type"])) ? [item] : productItems(Object.values(item), depth + 1),
  );
}

function parseJsonLd(script: Element): unknown {
  try {
    // Shops leave raw line breaks in strings, and wrap the whole in CDATA.
    return JSON.parse(squeeze(script.textContent ?? "").replace(/^[^[{]*(\[CDATA\[[^[{]*)?|(\/\/ ?\]\]>|;)$/g, ""));
  } catch {
    return undefined;
  }
}

function microdataItem(scope: Element, depth = 0): Item {
  const item: Record<string, unknown[]> = Object.create(null);
  for (const element of scope.querySelectorAll("[itemprop]")) {
    if (element.parentElement?.closest("[itemscope], [itemtype]") !== scope) continue;
    const nested = depth < 3 && element.matches("[itemscope], [itemtype]") && element.querySelector("[itemprop]");
    const name = element.getAttribute("itemprop")?.trim() ?? "";
    const link = name === "name" ? null : element.getAttribute("href");
    const value = nested ? microdataItem(element, depth + 1) : element.getAttribute("content") || link;
    (item[name] ??= []).push(value || element.textContent);
  }
  return item;
}

/** The products that a page declares in JSON-LD or microdata. */
export function declaredProducts(document: Document, url: string): Product[] {
  const jsonLd = productItems([...document.querySelectorAll('script[type="application/ld+json"]')].map(parseJsonLd));
  const microdata = [...document.querySelectorAll("[itemtype]")]
    .filter((scope) => PRODUCT_TYPE.test(scope.getAttribute("itemtype")?.trim() ?? ""))
    .map((scope) => microdataItem(scope));
  return [...jsonLd, ...microdata].map((item) => toProduct(item, url));
}

/** What the page's Open Graph tags say of its one product. */
export function taggedProduct(document: Document): Partial<Product> {
  const tag = (...names: string[]): string | undefined => {
    const selector = names.map((name) => `meta[property="${name}"], meta[name="${name}"]`).join(",");
    return textOf(document.querySelector(selector)?.getAttribute("content"));
  };
  const currency = tag("product:price:currency", "og:price:currency")?.toUpperCase();
  return {
    name: tag("og:title"),
    price: amountOf(tag("product:sale_price:amount") ?? tag("product:price:amount", "og:price:amount"), currency),
    currency,
    inStock: stockOf(tag("product:availability", "og:availability")),
    sku: tag("product:retailer_item_id"),
  };
}
