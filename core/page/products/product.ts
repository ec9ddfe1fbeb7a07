export interface Product {
  name: string;
  url?: string;
  price?: number;
  /** An ISO code. */
  currency?: string;
  inStock?: boolean;
  sku?: string;
  /** Out of five. */
  rating?: number;
  reviews?: number;
  /** The shop marks it as second-hand or refurbished. */
  used?: boolean;
  /** What else the shop says of it, a line each: "Màn hình: 15.6 inch OLED". */
  details?: string[];
}

/** A link as an absolute http(s) address. */
export function absoluteLink(href: string | null | undefined, base: string): string | undefined {
  const url = href && !href.startsWith("#") ? URL.parse(href, base) : null;
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}
