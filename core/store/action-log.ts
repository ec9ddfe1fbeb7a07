import type { Table } from "dexie";
import { z } from "zod";
import { withoutSites } from "@/core/policy/sites";
import { PREFERENCES } from "./preferences";
import { readSetting } from "./settings";
import type { Store } from "./store";

export const LogEntry = z.object({
  id: z.number().optional(),
  at: z.number(),
  site: z.string(),
  /** `approved` and `denied` are the user's decisions; `done` is a step that finAI took. */
  kind: z.enum(["done", "approved", "denied"]),
  text: z.string(),
});
export type LogEntry = z.infer<typeof LogEntry>;

export const actionLog = (store: Store): Table<LogEntry, number> => store.table("log");

export const entryWithoutSites = (entry: LogEntry, domains: string[]): LogEntry => ({
  ...entry,
  site: withoutSites(entry.site, domains),
  text: withoutSites(entry.text, domains),
});

/** Within a transaction, it needs `log` and `settings`. */
export async function logAction(store: Store, kind: LogEntry["kind"], site: string, text: string): Promise<void> {
  const { neverRead } = await readSetting(store, PREFERENCES);
  await actionLog(store).add(entryWithoutSites({ at: Date.now(), site, kind, text }, neverRead));
}
