import { z } from "zod";
import type { Grid } from "@/core/page/tables/grid";
import type { PageTables } from "@/core/page/tables/read";
import { attemptAside } from "@/core/turn/guarded-step";
import type { SkillContext } from "@/core/turn/ports";

export const AllPages = z.object({
  grids: z.array(z.object({ name: z.string(), rows: z.array(z.array(z.string())), headerRows: z.number().optional() })),
  pages: z.number(),
  /** More pages were left unread. */
  cut: z.boolean(),
});
export type AllPages = z.infer<typeof AllPages>;

const MOST_PAGES = 100;
const PATIENCE_MS = 4000;
const POLL_MS = 100;

const print = (grids: Grid[]): string => JSON.stringify(grids.map(({ rows }) => rows));

/** Adds a page's rows to the tables with the same header. A "show more" button repeats the rows before. */
function merge(all: Grid[], before: Grid[], page: Grid[]): Grid[] {
  return all.map((grid, at) => {
    const count = grid.headerRows ?? 1;
    const sameHeader = ({ rows }: Grid): boolean => String(rows[0]) === String(grid.rows[0]);
    const [old, fresh] = [before, page].map(
      (grids) => (grids[at] && sameHeader(grids[at]) ? grids[at] : grids.find(sameHeader))?.rows ?? [],
    );
    const grew = String(fresh!.slice(0, old!.length)) === String(old);
    return { ...grid, rows: [...grid.rows, ...fresh!.slice(grew && old!.length > 0 ? old!.length : count)] };
  });
}

/** Presses the button through the gate at the level that only reads, and waits for other rows. */
async function press(tabId: number, page: PageTables, { tabs, signal }: SkillContext): Promise<PageTables | undefined> {
  const { controls } = await tabs.call(tabId, "survey", {});
  const control = controls.find(({ names, disabled }) => !disabled && names.includes(page.next!.label));
  if (!control) return undefined;
  const step = { id: control.id, action: { gesture: "click" }, level: "Act-0" } as const;
  if (!(await attemptAside({ tabs, tabId, frameId: 0 }, step))) return undefined;
  await tabs.loaded(tabId);
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline && !signal.aborted;) {
    const now = await tabs.call(tabId, "tables", {});
    if (now.grids.length > 0 && print(now.grids) !== print(page.grids)) return now;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return undefined;
}

/** Follows "next" from the open page. Links are opened in a hidden tab, and only on the same site. */
export async function readAllPages(
  tabId: number,
  first: PageTables,
  context: SkillContext,
  onPage: (page: number) => void,
): Promise<AllPages> {
  const { tabs, signal } = context;
  const { origin } = new URL((await tabs.get(tabId)).url);
  const seen = new Set([print(first.grids)]);
  let [page, grids] = [first, first.grids];
  let hidden: number | undefined;
  try {
    while (page.next && seen.size < MOST_PAGES) {
      signal.throwIfAborted();
      onPage(seen.size + 1);
      const { url } = page.next;
      if (url && new URL(url).origin !== origin) break;
      if (url) hidden = (hidden === undefined ? await tabs.open(url) : await tabs.navigate(hidden, url)).id;
      const next = url ? await tabs.call(hidden!, "tables", {}) : await press(hidden ?? tabId, page, context);
      if (!next?.grids.length) break;
      if (seen.has(print(next.grids))) return { grids, pages: seen.size, cut: false };
      seen.add(print(next.grids));
      [grids, page] = [merge(grids, page.grids, next.grids), next];
    }
  } finally {
    if (hidden !== undefined) await tabs.close(hidden);
  }
  return { grids, pages: seen.size, cut: page.next !== undefined };
}
