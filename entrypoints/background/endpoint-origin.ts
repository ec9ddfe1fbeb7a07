import { browser } from "wxt/browser";

const RULE_ID = 1;
let admitted: string | undefined;

/** Ollama answers 403 to an extension's Origin. The header is dropped from our own requests to this one server, and no others. */
export async function dropOriginFor(endpointUrl: string): Promise<void> {
  const { origin } = new URL(endpointUrl.trim());
  if (admitted === origin) return;
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: [RULE_ID],
    addRules: [
      {
        id: RULE_ID,
        condition: { urlFilter: `|${origin}/`, initiatorDomains: [location.hostname] },
        action: { type: "modifyHeaders", requestHeaders: [{ header: "origin", operation: "remove" }] },
      },
    ],
  });
  admitted = origin;
}
