import Dexie, { type Table } from "dexie";
import type { Known } from "@/core/policy/redact";
import type { Approval, Conversation, Turn } from "@/core/turn/turn";
import { masking } from "./masking";
import { PREFERENCES } from "./preferences";
import { scrub } from "./scrub";
import { parseSetting } from "./setting";
import type { StoredBlob } from "./stored-blob";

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
  /** In memory only: the secrets of each running turn, which are masked in whatever that turn stores. */
  readonly secretsInUse = new Map<string, Known[]>();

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
    // Format 1 kept secrets in clear outside turns, and never-read sites among a turn's tabs.
    this.version(2).upgrade(async (tables) => {
      const stored: { value: unknown } | undefined = await tables.table("settings").get(PREFERENCES.key);
      await scrub(tables, parseSetting(PREFERENCES, stored?.value).neverRead);
    });
    this.use(masking(() => [...this.secretsInUse.values()].flat()));
  }
}
