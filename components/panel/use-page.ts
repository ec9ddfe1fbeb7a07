import { useEffect, useState } from "react";
import type { Bilingual } from "@/core/i18n/bilingual";
import type { OpenTab, PageContext } from "@/core/input/schema";
import { usePlatform } from "../platform";

export interface OpenPage {
  tab?: OpenTab;
  context?: PageContext;
  /** Why it cannot be read. */
  problem?: Bilingual<string>;
}

/** The page beside the panel, probed again whenever it may have changed. */
export function usePage(): OpenPage {
  const platform = usePlatform();
  const [page, setPage] = useState<OpenPage>({});
  useEffect(() => {
    let latest = 0;
    async function look(): Promise<void> {
      const mine = ++latest;
      const tab = await platform.activeTab();
      if (mine !== latest) return;
      setPage((known) => (known.tab?.id === tab?.id && known.tab?.url === tab?.url ? { ...known, tab } : { tab }));
      const reply = tab && (await platform.send({ type: "look", tabId: tab.id }));
      if (reply && mine === latest) setPage(reply.ok ? { tab, context: reply.page } : { tab, problem: reply.problem });
    }
    void look();
    return platform.watchTab(() => void look());
  }, [platform]);
  return page;
}
