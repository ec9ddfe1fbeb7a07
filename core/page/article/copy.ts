import { isHidden, shownChildren } from "../text-blocks";
import { isAside } from "./asides";
import { isFurniture } from "./furniture";

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const NO_TEXT = new Set("script style noscript template svg canvas iframe object select textarea link".split(" "));

function isQuotation(element: Element): boolean {
  const inner = element.firstElementChild;
  if (!inner || (inner.nextElementSibling && inner.nextElementSibling.localName !== "script")) return false;
  return inner.localName === "blockquote" || (inner.localName === "div" && isQuotation(inner));
}

function copyChildren(from: Node, to: Node, copy: Document): void {
  for (const node of shownChildren(from)) {
    if (node.nodeType === TEXT_NODE) to.appendChild(copy.createTextNode((node as Text).data));
    if (node.nodeType !== ELEMENT_NODE) continue;
    const element = node as Element;
    if (NO_TEXT.has(element.localName) || isHidden(element) || isFurniture(element) || isAside(element)) continue;
    // Readability takes a quoted post for a share button, by the name of its wrapper.
    const isWrapper = /^(?:div|figure)$/.test(element.localName) && isQuotation(element);
    copyChildren(element, isWrapper ? to : to.appendChild(copy.importNode(element, false)), copy);
  }
}

/** A copy of what the document shows: with its open shadow roots, and without its asides or what its styles hide. */
export function shownCopy(document: Document): Document {
  // A parser with no layout has neither shadow roots nor styles, and may not make documents.
  const copy = document.body && document.implementation?.createHTMLDocument?.(document.title);
  if (!copy) return document.cloneNode(true) as Document;
  for (const meta of document.querySelectorAll('meta[property$="title"], meta[name$="title"]'))
    copy.head.append(copy.importNode(meta, false));
  copyChildren(document.body, copy.body, copy);
  return copy;
}
