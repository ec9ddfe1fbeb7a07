import { inBoth, UserError } from "@/core/i18n/user-error";
import { buildInput } from "@/core/input/build";
import type { UnifiedInputCore } from "@/core/input/schema";
import { LIMITS } from "@/core/limits";
import { messages } from "./messages";
import type { Tabs } from "./ports";
import type { Ask } from "./protocol";
import type { Turn } from "./turn";

export function checkLimits({ text, chosenTabs }: Ask): void {
  if (text.length > LIMITS.requestCharacters) throw new UserError(inBoth(messages, (say) => say.tooLong()));
  if (!text.trim()) throw new UserError(inBoth(messages, (say) => say.empty));
  if (chosenTabs.length > LIMITS.tabs) throw new UserError(inBoth(messages, (say) => say.tooManyTabs));
}

/** The request with all that surrounds it. An unreadable page is no fault yet: only a skill that needs it says so. */
export async function gatherInput(ask: Ask, tabs: Tabs, previous: Turn | undefined): Promise<UnifiedInputCore> {
  const [page, open] = await Promise.all([
    ask.tabId === undefined ? null : tabs.call(ask.tabId, "probe", {}).catch(() => null),
    tabs.list(ask.windowId),
  ]);
  return buildInput({
    text: ask.text,
    fallbackLanguage: ask.language,
    timestamp: ask.timestamp,
    time_zone: ask.timeZone,
    page_context: page && { ...page, selection: ask.withSelection ? page.selection : "" },
    tabs: open.map((tab) => (ask.chosenTabs.includes(tab.id) ? { ...tab, chosen: true } : tab)),
    attachments: ask.attachments,
    previous: previous?.spec ?? null,
  });
}
