/** A cheap look, for the probe: does the page show products with prices? */
export function hasProducts(document: Document): boolean {
  return document.querySelector('[itemtype*="schema.org/Product"]') !== null;
}
