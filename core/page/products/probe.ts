import { mentionsPrice } from "./shown-prices";

const DECLARED =
  '[itemtype*="schema.org/Product"], meta[property="product:price:amount"], meta[property="og:price:amount"]';
const MOST_LOOKED_AT = 400;

/** A cheap look, for the probe: does the page show products with prices? */
export function hasProducts(document: Document): boolean {
  if (document.querySelector(DECLARED)) return true;
  const scripts = [...document.querySelectorAll('script[type="application/ld+json"]')];
  if (scripts.some((script) => /"@type"\s*:\s*"Product(Group)?"/.test(script.textContent ?? ""))) return true;
  const priced = (selector: string): number =>
    [...document.querySelectorAll(selector)].slice(0, MOST_LOOKED_AT).filter(({ textContent }) => {
      return textContent !== null && textContent.length < 600 && mentionsPrice(textContent);
    }).length;
  return priced('[class*="price" i], [class*="product" i]') >= 2 || priced("a[href], li, article") >= 4;
}
