import { readProduct } from "@/core/page/products/detail";
import { parsePage, readSavedPage } from "../saved-page";

export const start = () => ({
  prepare: ({ page, url }) => parsePage(readSavedPage(page), url),
  run: (document) => {
    const { name, price, currency, inStock, sku } = readProduct(document, document.URL);
    return { name, price, currency, in_stock: inStock, sku };
  },
});
