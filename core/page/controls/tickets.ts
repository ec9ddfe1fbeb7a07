import { LIMITS } from "@/core/limits";
import { randomId } from "./tree";

/** What the user is being asked about. It lives in this document's content script alone, and dies with it. */
let pending: { ticket: string; seal: string; outline?: Animation } | undefined;

const OUTLINE = { outline: "3px solid #0b7468", outlineOffset: "3px" };

/** Outlines the element while the user decides. An animation does so without touching the page's own styles. */
export function issueTicket(element: Element, seal: string): string {
  pending?.outline?.cancel();
  pending = { ticket: randomId(), seal };
  try {
    pending.outline = element.animate(OUTLINE, { duration: LIMITS.approvalMs, easing: "step-start" });
  } catch {
    // Firefox's content scripts may not animate a page's element.
    const { style } = element as HTMLElement;
    const before = { outline: style.outline, outlineOffset: style.outlineOffset };
    Object.assign(style, OUTLINE);
    pending.outline = { cancel: () => void Object.assign(style, before) } as Animation;
  }
  return pending.ticket;
}

/** The seal that this ticket was issued for. Whatever the ticket, none is good afterwards. */
export function spendTicket(ticket: string | undefined): string | undefined {
  const seal = ticket !== undefined && pending?.ticket === ticket ? pending.seal : undefined;
  pending?.outline?.cancel();
  pending = undefined;
  return seal;
}
