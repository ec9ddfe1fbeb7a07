import { z } from "zod";
import { defineSetting } from "@/core/store/setting";

export const MARKETS = ["auto", "vn", "world"] as const;
export type Market = Exclude<(typeof MARKETS)[number], "auto">;

const SearchSettings = z.object({
  /** The address of the user's own SearXNG, or "". */
  searxng: z.string(),
  market: z.enum(MARKETS),
  /** Whether a shop's tab that stays empty while hidden may come to the front for a moment. */
  showTabs: z.boolean(),
});

export const searchSettings = defineSetting("search", SearchSettings, { searxng: "", market: "auto", showTabs: true });

/** The name of the secret that holds the Brave Search key. */
export const BRAVE_KEY = "brave-search";
