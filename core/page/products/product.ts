import { z } from "zod";

export const Product = z.object({
  name: z.string(),
  url: z.string().optional(),
  price: z.number().optional(),
  /** An ISO code. */
  currency: z.string().optional(),
  inStock: z.boolean().optional(),
  sku: z.string().optional(),
  /** Out of five. */
  rating: z.number().optional(),
  reviews: z.number().optional(),
  /** The shop marks it as second-hand or refurbished. */
  used: z.boolean().optional(),
  /** What else the shop says of it, a line each: "Màn hình: 15.6 inch OLED". */
  details: z.array(z.string()).optional(),
});
export type Product = z.infer<typeof Product>;

/** A link as an absolute http(s) address. */
export function absoluteLink(href: string | null | undefined, base: string): string | undefined {
  const url = href && !href.startsWith("#") ? URL.parse(href, base) : null;
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}
