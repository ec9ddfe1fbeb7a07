import type { Table } from "dexie";
import type { Conversation, Turn } from "@/core/turn/turn";
import { entryWithoutSites, type LogEntry } from "./log-entry";
import { maskRow, maskTurn } from "./masking";
import { turnWithoutSites, wordsLost } from "./never-read";

/** The store, or the transaction of a migration. */
interface Tables {
  table<Row>(name: string): Table<Row>;
}

export const SCRUBBED_TABLES = ["turns", "conversations", "log", "reminders", "events", "routines", "tools"];

/** Takes secrets, and the addresses and titles of these sites, out of what is already stored. */
export async function scrub(tables: Tables, neverRead: string[]): Promise<void> {
  const lost = new Map<string, string[]>();
  await tables
    .table<Turn>("turns")
    .toCollection()
    .modify((turn, row) => {
      row.value = turnWithoutSites(maskTurn(turn), neverRead);
      if (JSON.stringify(row.value) === JSON.stringify(turn)) return false;
      lost.set(turn.conversationId, [...(lost.get(turn.conversationId) ?? []), ...wordsLost(turn, row.value)]);
    });
  await tables
    .table<Conversation>("conversations")
    .toCollection()
    .modify((conversation) => {
      const gone = new Set(lost.get(conversation.id));
      conversation.words = conversation.words.filter((word) => !gone.has(word));
    });
  await tables
    .table<LogEntry>("log")
    .toCollection()
    .modify((entry, row) => void (row.value = entryWithoutSites(entry, neverRead)));
  for (const name of SCRUBBED_TABLES.slice(1))
    await tables
      .table<object>(name)
      .toCollection()
      .modify((value, row) => {
        row.value = maskRow(name, value);
        if (JSON.stringify(row.value) === JSON.stringify(value)) return false;
      });
}
