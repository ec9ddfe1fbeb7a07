import { importInto, peakImportFile } from "dexie-export-import";
import { z } from "zod";
import { AgendaEvent } from "@/core/agenda/event";
import { Reminder } from "@/core/agenda/reminders";
import { Conversation, Turn } from "@/core/turn/turn";
import { LogEntry } from "../log-entry";
import { LEFT_OUT, travels } from "../backup";
import { Routine } from "../routines";
import type { Store } from "../store";
import { StoredBlob } from "../stored-blob";
import { Tool } from "../table-tools";
import { refusal } from "./messages";
import { SettingRow } from "./settings";

/** Strict, because a misspelt `dueAt` would otherwise pass for a reminder that has already fired. */
const ROWS = {
  conversations: Conversation.strict(),
  turns: Turn.strict(),
  blobs: StoredBlob.strict(),
  settings: SettingRow,
  // A name that finAI made from long column names may be longer than one in a file of tools.
  tools: Tool.extend({ name: z.string() }).strict(),
  routines: Routine.strict(),
  events: AgendaEvent.strict(),
  reminders: Reminder.strict(),
  log: LogEntry.strict(),
};
type TableName = keyof typeof ROWS;
const TABLES = Object.keys(ROWS) as TableName[];
export type Backup = { [Name in TableName]: z.infer<(typeof ROWS)[Name]>[] };

const Envelope = z.object({
  data: z.object({
    tables: z.array(z.object({ name: z.string(), rowCount: z.number() })),
    data: z.array(z.object({ tableName: z.enum([...TABLES, ...LEFT_OUT]), rows: z.array(z.looseObject({})) })),
  }),
});
const EncodedFile = z.object({ blob: z.object({ data: z.string().refine((data) => !/[^\w+/=]/.test(data)) }) });

/** The importer takes a file that ends early for a short one, and any text for a file's bytes. */
function checkEnvelope(text: string): void {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw refusal((say) => say.broken);
  }
  const envelope = Envelope.safeParse(json).data?.data;
  if (!envelope) throw refusal((say) => say.broken);
  for (const name of TABLES) {
    const rows = envelope.data.find(({ tableName }) => tableName === name)?.rows;
    const isListed = envelope.tables.some((table) => table.name === name && table.rowCount > 0);
    if (isListed && !rows) throw refusal((say) => say.missing(say.parts[name]));
    const bad = name === "blobs" && rows ? rows.findIndex((row) => !EncodedFile.safeParse(row).success) : -1;
    if (bad >= 0) throw refusal((say) => say.badRow(say.parts.blobs, bad + 1, "blob"));
  }
}

function checkRows(name: TableName, rows: unknown[]): void {
  const keys = new Set<unknown>();
  rows.forEach((row, at) => {
    const { data, error } = ROWS[name].safeParse(row);
    const key = data && ("key" in data ? data.key : (data.id ?? at));
    if (data && !keys.has(key)) return void keys.add(key);
    const [issue] = error?.issues ?? [];
    const field = issue ? [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys : [])].join(".") : "id";
    throw refusal((say) => say.badRow(say.parts[name], at + 1, field.slice(0, 80)));
  });
}

/** Every row of a backup, checked. Nothing is written. */
export async function readBackup(store: Store, file: Blob): Promise<Backup> {
  // Decoding drops the byte order mark that an editor may have added.
  const text = await file.text();
  const bytes = new Blob([text]);
  const header = await peakImportFile(bytes).catch(() => undefined);
  if (header?.data?.databaseName !== store.name) throw refusal((say) => say.foreign);
  if (header.data.databaseVersion > store.verno) throw refusal((say) => say.newer);
  checkEnvelope(text);

  const rows: Record<string, unknown[]> = Object.fromEntries(TABLES.map((name) => [name, []]));
  // The importer only revives the rows: the filter takes each, and lets none through.
  await importInto(store, bytes, {
    acceptVersionDiff: true,
    skipTables: LEFT_OUT,
    filter(table, row) {
      if (travels(table, row)) rows[table]?.push(row);
      return false;
    },
  }).catch(() => Promise.reject(refusal((say) => say.broken)));
  for (const name of TABLES) checkRows(name, rows[name] ?? []);
  // The rows themselves are kept, since parsing would drop what a block holds beyond its schema.
  return rows as Backup;
}
