import { orderedSearch } from "@/core/policy/web-requests";
import type { TaskSpecV1 } from "@/core/understand/spec";
import { messages } from "./messages";
import type { Ask } from "./protocol";
import type { Block, Result } from "./result";

/** The result with a button that searches the web, and the words that it would send. Personal words get none. */
export function withWebOffer(result: Result, { context, policy }: TaskSpecV1): Result {
  const say = messages[context.language];
  const text = context.normalized_text;
  const [first, ...rest] = result.blocks;
  if (
    policy.pii_risk !== "none" ||
    (first?.kind === "notice" && first.buttons?.some(({ label }) => label === say.searchWeb))
  )
    return result;
  const buttons = [{ label: say.searchWeb, command: { kind: "ask", text: `${text} ${say.onTheWeb}` } as const }];
  const offer: Block = { kind: "notice", tone: "info", text: say.wouldSend(text), buttons };
  const joins = first?.kind === "notice" && first.tone === "info" && !first.buttons;
  return {
    ...result,
    blocks: joins ? [{ ...offer, text: `${first.text} ${offer.text}` }, ...rest] : [...result.blocks, offer],
  };
}

/** A tapped offer, or an order to search the web, is asked as if nothing were open. Undefined for any other request. */
export function forTheWeb(ask: Ask): Ask | undefined {
  const ending = Object.values(messages).find(({ onTheWeb }) => ask.text.endsWith(` ${onTheWeb}`))?.onTheWeb;
  if (!ending && !orderedSearch(ask.text)) return undefined;
  const text = ending ? ask.text.slice(0, -ending.length).trim() : ask.text;
  return { ...ask, text, tabId: undefined, chosenTabs: [], attachments: [] };
}
