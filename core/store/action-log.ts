import type { Table } from "dexie";
import { maskSecrets } from "@/core/policy/redact";
import type { Store } from "./store";

export interface LogEntry {
  id?: number;
  at: number;
  site: string;
  /** `approved` and `denied` are the user's decisions; `done` is a step that finAI took. */
  kind: "done" | "approved" | "denied";
  text: string;
}

export const actionLog = (store: Store): Table<LogEntry, number> => store.table("log");

export async function logAction(store: Store, kind: LogEntry["kind"], site: string, text: string): Promise<void> {
  await actionLog(store).add({ at: Date.now(), site, kind, text: maskSecrets(text) });
}
