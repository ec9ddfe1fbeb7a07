import { walkText } from "../text-blocks";

/** The name that the injected style sheet colours. */
export const HIGHLIGHT = "finai-passage";
/** A long quote is found by its opening when the page has since changed its end. */
const OPENING = 60;

/** Where a quote stands on the page. White space is ignored, since markup moves it about. */
function findQuote(document: Document, quote: string): Range | undefined {
  const nodes: { node: Text; start: number }[] = [];
  let text = "";
  walkText(
    document.body,
    (node) => {
      nodes.push({ node, start: text.length });
      text += node.data.replace(/\s+/g, "");
    },
    () => undefined,
  );
  const bare = quote.replace(/\s+/g, "");
  const wanted = [bare, bare.slice(0, OPENING)].find((part) => part && text.includes(part));
  if (!wanted) return undefined;

  const placeOf = (index: number): [Text, number] => {
    const { node, start } = nodes.findLast((entry) => entry.start <= index) as (typeof nodes)[number];
    return [node, [...node.data.matchAll(/\S/g)][index - start]?.index ?? 0];
  };
  const first = text.indexOf(wanted);
  const [endNode, endOffset] = placeOf(first + wanted.length - 1);
  const range = document.createRange();
  range.setStart(...placeOf(first));
  range.setEnd(endNode, endOffset + 1);
  return range;
}

/** Scrolls to a quote and marks it without changing the page's elements. False when it is not there. */
export function highlight(document: Document, quote: string): boolean {
  const range = findQuote(document, quote);
  if (!range) return false;
  const element = range.startContainer.parentElement;
  element?.scrollIntoView({ block: "center", behavior: "instant" });
  // In a paragraph taller than the window, the sentence itself may still be out of sight.
  const { top } = range.getBoundingClientRect();
  if (top < 0 || top > innerHeight) scrollBy(0, top - innerHeight / 3);
  try {
    CSS.highlights.set(HIGHLIGHT, new Highlight(range));
  } catch {
    document
      .getSelection()
      ?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
  }
  return true;
}
