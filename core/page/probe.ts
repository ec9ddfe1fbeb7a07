import type { PageContext } from "@/core/input/schema";
import { LIMITS } from "@/core/limits";
import { squeeze } from "@/core/text/fold";
import { hasProducts } from "./products/probe";

const EXCERPT = 400;
const PARAGRAPH = 80;
const ARTICLE = 900;

function selectedText(document: Document): string {
  const field = document.activeElement as Partial<HTMLInputElement> | null;
  if (field?.type === "password") return "";
  // Firefox leaves a selection inside a field out of the document's.
  const inField = field?.value?.slice?.(field.selectionStart ?? 0, field.selectionEnd ?? 0);
  return (inField || document.getSelection()?.toString() || "").trim().slice(0, LIMITS.pageCharacters / 25);
}

/** A look at the page that is cheap enough for every tab switch: it stops at the first evidence of each kind. */
export function probe(document: Document): PageContext {
  let prose = "";
  for (const paragraph of document.querySelectorAll("p")) {
    const text = squeeze(paragraph.textContent ?? "");
    if (text.length >= PARAGRAPH) prose += `${text} `;
    if (prose.length >= ARTICLE) break;
  }
  const field = 'textarea, select, [contenteditable="true"], input:not([type="hidden"], [type="search"], [name="q"])';
  return {
    url: document.URL,
    title: squeeze(document.title).slice(0, EXCERPT),
    language: document.documentElement.lang,
    selection: selectedText(document),
    excerpt: prose.slice(0, EXCERPT).trim(),
    has: {
      article: prose.length >= ARTICLE || document.contentType === "application/pdf",
      tables:
        document.querySelector(
          'table tr + tr > td + td, table tr + tr > th + td, table tr + tr > td + th, [role="grid"], [role="table"]',
        ) !== null,
      products: hasProducts(document),
      forms: document.querySelector(field) !== null,
    },
  };
}
