/** A page's table as text, with each merged cell repeated in the places that it covers. */
export interface Grid {
  name: string;
  rows: string[][];
  /** How many of the first rows the markup calls headers. */
  headerRows?: number;
}

const UNSEEN = 'script, style, template, svg, [hidden], [aria-hidden="true"], .sortkey, .sr-only, sup.reference';

export function isHidden(element: Element): boolean {
  if (/display:\s*none/.test(element.getAttribute("style") ?? "")) return true;
  return element.checkVisibility?.() === false && getComputedStyle(element).display !== "contents";
}

function collect(node: Node): string {
  if (node.nodeType === 3) return node.nodeValue ?? "";
  if (node.nodeType !== 1) return "";
  const element = node as Element;
  if (element.matches(UNSEEN) || isHidden(element)) return "";
  if (element.matches('input:not([type="checkbox"], [type="radio"], [type="password"], [type="hidden"]), select'))
    return (element as HTMLInputElement).value;
  const text = [...element.childNodes].map(collect).join("");
  if (element.localName === "sup" && /^\s*\[.*\]\s*$/.test(text)) return "";
  return /^(?:br|p|div|li|td|h\d)$/.test(element.localName) ? ` ${text} ` : text;
}

/** What a cell shows, without footnote marks and hidden sort keys. */
export function cellText(cell: Element): string {
  const text = cell.firstElementChild ? [...cell.childNodes].map(collect).join("") : (cell.textContent ?? "");
  return (
    text.replace(/\s+/g, " ").trim() ||
    (cell.querySelector("img[alt]")?.getAttribute("alt") ?? "").replace(/^.*\.(?:jpe?g|png|gif|svg|webp)$/i, "")
  );
}

/** The caption, or else the heading that the table stands under. */
export function nameOf(element: Element): string {
  const caption = element.querySelector(":scope > caption");
  const own = (caption && cellText(caption)) || element.getAttribute("aria-label");
  const headings = [...element.ownerDocument.querySelectorAll("h1, h2, h3, h4")];
  const above = headings.findLast(
    (heading) => heading.compareDocumentPosition(element) & 4 && !element.contains(heading),
  );
  return (own || (above && cellText(above)) || element.ownerDocument.title).slice(0, 120);
}
