import Dexie, { type Table } from "dexie";
import type { Approval, Conversation, Turn } from "@/core/turn/turn";

export interface StoredBlob {
  id: string;
  /** It is deleted with this conversation. */
  conversationId: string;
  name: string;
  blob: Blob;
  /** When the user attached it. Unset once its chip is removed, and on files that finAI made. */
  attached?: number;
}

/** A feature that owns a table types it where it uses it: `store.table<Routine, string>("routines")`. */
export class Store extends Dexie {
  declare conversations: Table<Conversation, string>;
  declare turns: Table<Turn, string>;
  declare approvals: Table<Approval, string>;
  declare blobs: Table<StoredBlob, string>;
  declare settings: Table<{ key: string; value: unknown }, string>;
  /** API keys. Never exported. */
  declare secrets: Table<{ name: string; value: string }, string>;
  declare cache: Table<{ key: string; expiresAt: number; value: unknown }, string>;

  constructor(name = "finai") {
    super(name);
    // A released version is never edited: a change is a new version with a tested migration.
    this.version(1).stores({
      conversations: "id, updatedAt, *words",
      turns: "id, conversationId, [conversationId+createdAt], state",
      approvals: "id, turnId",
      blobs: "id, conversationId",
      settings: "key",
      secrets: "name",
      cache: "key, expiresAt",
      tools: "id",
      routines: "id",
      events: "id",
      reminders: "id, dueAt",
      log: "++id, at",
    });
  }
}
