import { exportDB } from "dexie-export-import";
import { DOWNLOAD } from "@/core/model/settings";
import type { Store } from "./store";

/** Keys never leave, an approval is good only where it was given, and a cache is made anew. */
export const LEFT_OUT = ["secrets", "approvals", "cache"];
/** The record of a model's download means nothing without its weights. */
export const travels = (table: string, row: { key?: unknown }): boolean =>
  table !== "settings" || row.key !== DOWNLOAD.key;

export function exportData(store: Store): Promise<Blob> {
  return exportDB(store, { skipTables: LEFT_OUT, filter: travels });
}

export async function deleteAllData(store: Store): Promise<void> {
  await store.transaction("rw", store.tables, () => Promise.all(store.tables.map((table) => table.clear())));
}
