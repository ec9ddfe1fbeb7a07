import type { Setting } from "@/core/store/settings";

export const MARKETS = ["auto", "vn", "world"] as const;
export type Market = Exclude<(typeof MARKETS)[number], "auto">;

export const searchSettings: Setting<{
  /** The address of the user's own SearXNG, or "". */
  searxng: string;
  market: (typeof MARKETS)[number];
  /** Whether a shop's tab that stays empty while hidden may come to the front for a moment. */
  showTabs: boolean;
}> = { key: "search", defaults: { searxng: "", market: "auto", showTabs: true } };

/** The name of the secret that holds the Brave Search key. */
export const BRAVE_KEY = "brave-search";
