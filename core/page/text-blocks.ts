import { squeeze } from "@/core/text/fold";

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;

const NEVER_TEXT = new Set("script style noscript template svg canvas iframe object select textarea head".split(" "));
const BLOCKS = new Set(
  `address article aside blockquote br button caption dd details dialog div dl dt fieldset figcaption figure footer form
   h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table tr ul`.split(/\s+/),
);

export const startsBlock = (tagName: string): boolean => BLOCKS.has(tagName);

/** Hidden by its own markup, or, where the document is laid out, by its styles. */
export function isHidden(element: Element): boolean {
  const style = element.getAttribute("style") ?? "";
  if (element.hasAttribute("hidden") || /display:\s*none|visibility:\s*hidden/.test(style)) return true;
  if (!element.isConnected || element.checkVisibility?.({ visibilityProperty: true }) !== false) return false;
  // An element with display: contents has no box of its own, yet its children show.
  const view = element.ownerDocument.defaultView;
  return view !== null && view.getComputedStyle(element).display !== "contents";
}

/** The children as the user sees them: an open shadow root's, and what a slot was given. */
export function shownChildren(node: Node): Iterable<Node> {
  const element = node as Partial<HTMLSlotElement>;
  const slotted = element.localName === "slot" ? element.assignedNodes?.() : undefined;
  return slotted?.length ? slotted : (element.shadowRoot ?? node).childNodes;
}

/** Walks the visible text under `root` in reading order. `onBreak` is called where a block starts or ends. */
export function walkText(
  root: Node,
  onText: (node: Text) => void,
  onBreak: (separator: "block" | "cell") => void,
  leavesOut?: (element: Element) => boolean,
): void {
  for (const node of shownChildren(root)) {
    if (node.nodeType === TEXT_NODE) onText(node as Text);
    if (node.nodeType !== ELEMENT_NODE) continue;
    const name = (node as Element).localName.toLowerCase();
    if (NEVER_TEXT.has(name) || isHidden(node as Element) || leavesOut?.(node as Element)) continue;
    if (BLOCKS.has(name)) onBreak("block");
    walkText(node, onText, onBreak, leavesOut);
    if (BLOCKS.has(name)) onBreak("block");
    if (name === "td" || name === "th") onBreak("cell");
  }
}

/** The visible text under `root`, a string for each paragraph, heading, list item or table row. */
export const textBlocks = (root: Node): string[] => textBlocksWithout(root);

export function textBlocksWithout(root: Node, leavesOut?: (element: Element) => boolean): string[] {
  const blocks: string[] = [];
  let current = "";
  const close = (): void => {
    const text = squeeze(current);
    if (text) blocks.push(text);
    current = "";
  };
  walkText(
    root,
    (node) => (current += node.data),
    (separator) => (separator === "cell" ? (current += " ") : close()),
    leavesOut,
  );
  close();
  return blocks;
}
