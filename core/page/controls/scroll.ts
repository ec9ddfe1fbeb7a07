import { z } from "zod";
import { fold } from "@/core/text/fold";
import { elementOf, shownElements, textOf } from "./tree";

export const Direction = z.enum(["up", "down", "top", "bottom"]);
export type Direction = z.infer<typeof Direction>;

const SCREEN = 0.85;
const overflows = (element: Element): boolean => element.scrollHeight > element.clientHeight + 4;

function move(box: Element, direction: Direction): boolean {
  const before = box.scrollTop;
  const screen = box.clientHeight * SCREEN;
  box.scrollTo({
    top: { up: before - screen, down: before + screen, top: 0, bottom: box.scrollHeight }[direction],
    behavior: "instant",
  });
  return box.scrollTop !== before;
}

/** Scrolls the page, or in a web app its largest pane. False when it was already there. */
export function scrollPage(document: Document, direction: Direction): boolean {
  const page = document.scrollingElement ?? document.documentElement;
  if (overflows(page)) return move(page, direction);
  const panes = shownElements(document.body).filter(
    (element) => overflows(element) && /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  const [largest] = panes.sort((a, b) => b.clientHeight * b.clientWidth - a.clientHeight * a.clientWidth);
  return largest !== undefined && move(largest, direction);
}

/** Scrolls the list that an option is in: a long list draws only the options in view. */
export function scrollList(optionId: string, direction: Direction): boolean {
  let box = elementOf(optionId)?.parentElement;
  for (let depth = 0; box && depth < 5; depth++, box = box.parentElement) {
    if (overflows(box) && getComputedStyle(box).overflowY !== "visible" && move(box, direction)) return true;
  }
  return false;
}

/** Scrolls to the first heading, or failing that the first short text or id, that holds one of these phrases. */
export function scrollToWords(document: Document, phrases: string[]): string | undefined {
  const holds = (text: string): boolean => phrases.some((phrase) => fold(text).includes(fold(phrase)));
  const shown = shownElements(document.body).filter((element) => !element.closest("nav"));
  const target =
    shown.find(
      (element) => element.matches("h1, h2, h3, h4, summary, legend, [role=heading]") && holds(textOf(element)),
    ) ??
    shown.find((element) => holds(element.id) || (element.childElementCount === 0 && holds(element.textContent ?? "")));
  target?.scrollIntoView({ block: "start", behavior: "instant" });
  return target && textOf(target, 60);
}
