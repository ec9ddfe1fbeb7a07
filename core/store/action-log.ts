import type { Table } from "dexie";
import { entryWithoutSites, type LogEntry } from "./log-entry";
import { PREFERENCES } from "./preferences";
import { readSetting } from "./settings";
import type { Store } from "./store";

export const actionLog = (store: Store): Table<LogEntry, number> => store.table("log");

/** Within a transaction, it needs `log` and `settings`. */
export async function logAction(store: Store, kind: LogEntry["kind"], site: string, text: string): Promise<void> {
  const { neverRead } = await readSetting(store, PREFERENCES);
  await actionLog(store).add(entryWithoutSites({ at: Date.now(), site, kind, text }, neverRead));
}
