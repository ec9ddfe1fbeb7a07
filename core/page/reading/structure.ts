import { squeeze } from "@/core/text/fold";
import { isFurniture } from "../article/furniture";
import { isHidden, shownChildren, textBlocks } from "../text-blocks";

export interface Structure {
  links: { text: string; url: string }[];
  lists: { heading: string; items: string[] }[];
  /** A label and its value: a row of two cells, a term and its definition. */
  pairs: [label: string, value: string][];
}

const ELEMENT_NODE = 1;
const LONGEST_LABEL = 40;
const LONGEST_VALUE = 200;
/** A paragraph this short, or one that ends in a colon, introduces the list after it. */
const LONGEST_LEAD_IN = 40;

const textOf = (element: Element): string => textBlocks(element).join(" ");
const isShort = (element: Element, most: number): boolean => squeeze(element.textContent ?? "").length <= most;

function pairOf(element: Element): Structure["pairs"][number] | undefined {
  const isTerm = element.localName === "dt";
  if (!isTerm && (element.childElementCount !== 2 || !/^(?:tr|li|div)$/.test(element.localName))) return undefined;
  const label = isTerm ? element : element.firstElementChild;
  const value = label?.nextElementSibling;
  if (!label || !value || (!isTerm && label.localName === "dt") || label.localName === "a") return undefined;
  if (!isShort(label, LONGEST_LABEL) || !isShort(value, LONGEST_VALUE)) return undefined;
  const pair: [string, string] = [textOf(label), textOf(value)];
  return /^\p{L}/u.test(pair[0]) && pair[1] ? pair : undefined;
}

/** The links, lists and labelled values that a page shows. Only links are taken from its menus. */
export function structure(document: Document): Structure {
  const found: Structure = { links: [], lists: [], pairs: [] };
  let heading = "";
  const visit = (parent: Node, inFurniture: boolean): void => {
    for (const node of shownChildren(parent)) {
      const element = node as Element;
      if (node.nodeType !== ELEMENT_NODE || isHidden(element)) continue;
      const name = element.localName;
      const aside = inFurniture || name === "footer" || isFurniture(element);
      const url = name === "a" ? URL.parse(element.getAttribute("href") ?? "#", document.baseURI) : null;
      if (
        url &&
        /^(?:https?|mailto|tel):$/.test(url.protocol) &&
        !(element.getAttribute("href") ?? "#").startsWith("#")
      ) {
        const label = element.getAttribute("aria-label") ?? element.querySelector("img")?.alt ?? "";
        found.links.push({ text: textOf(element) || label, url: url.href });
      }
      if (!aside) {
        if (/^h[1-6]$/.test(name)) heading = textOf(element);
        if (name === "ul" || name === "ol") {
          const before = element.previousElementSibling;
          const leadIn = before?.localName === "p" ? textOf(before) : "";
          const introduces = leadIn.endsWith(":") || (leadIn && leadIn.length <= LONGEST_LEAD_IN);
          const items = [...element.children].map(textOf).filter(Boolean);
          if (items.length > 1) found.lists.push({ heading: introduces ? `${heading} · ${leadIn}` : heading, items });
        }
        const pair = pairOf(element);
        if (pair) found.pairs.push(pair);
      }
      visit(element, aside);
    }
  };
  if (document.body) visit(document.body, false);
  return found;
}
