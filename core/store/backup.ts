import { exportDB, importInto, peakImportFile } from "dexie-export-import";
import { bilingual } from "@/core/i18n/bilingual";
import { inBoth, UserError } from "@/core/i18n/user-error";
import { DOWNLOAD, ENDPOINT_KEY, MODEL } from "@/core/model/settings";
import type { Turn } from "@/core/turn/turn";
import { actionLog, type LogEntry } from "./action-log";
import { readSetting } from "./settings";
import type { Store } from "./store";

const messages = bilingual({
  en: {
    foreign: "That file is not a finAI backup. Nothing was changed.",
    newer: "That backup is from a newer finAI. Update finAI, then import it. Nothing was changed.",
    broken: "That backup is damaged or cut short. Nothing was changed.",
  },
  vi: {
    foreign: "Tệp đó không phải bản sao lưu của finAI. Chưa có gì thay đổi.",
    newer: "Bản sao lưu đó của phiên bản finAI mới hơn. Hãy cập nhật finAI rồi nhập lại. Chưa có gì thay đổi.",
    broken: "Bản sao lưu đó bị hỏng hoặc thiếu. Chưa có gì thay đổi.",
  },
});

/** Keys never leave, an approval is good only where it was given, and a cache is made anew. */
const LEFT_OUT = ["secrets", "approvals", "cache"];
/** The record of a model's download means nothing without its weights. */
const travels = (table: string, row: { key?: string }): boolean => table !== "settings" || row.key !== DOWNLOAD.key;
const refusal = (why: keyof typeof messages.en): UserError => new UserError(inBoth(messages, (say) => say[why]));

export function exportData(store: Store): Promise<Blob> {
  return exportDB(store, { skipTables: LEFT_OUT, filter: travels });
}

function arriving(table: string, row: object): object {
  // The log numbers its own entries, and a turn cannot go on in a tab of another browser.
  if (table === "log") return Object.fromEntries(Object.entries(row).filter(([name]) => name !== "id"));
  if (table !== "turns") return row;
  const { state } = row as Turn;
  return state === "finished" ? row : { ...row, state: "interrupted", waiting: undefined };
}

/** Adds a backup to what is here, all of it or none. Where both have a record, the backup's stands. */
export async function importData(store: Store, file: Blob): Promise<void> {
  // Decoding drops the byte order mark that an editor may have added.
  const text = await file.text();
  const backup = new Blob([text]);
  const header = await peakImportFile(backup).catch(() => undefined);
  if (header?.data?.databaseName !== store.name) throw refusal("foreign");
  if (header.data.databaseVersion > store.verno) throw refusal("newer");
  try {
    // The importer takes a file that ends early for a short one.
    JSON.parse(text);
  } catch {
    throw refusal("broken");
  }

  const { endpointUrl } = await readSetting(store, MODEL);
  const lineOf = ({ at, text }: LogEntry): string => `${at} ${text}`;
  const logged = new Set((await actionLog(store).toArray()).map(lineOf));
  await importInto(store, backup, {
    overwriteValues: true,
    acceptVersionDiff: true,
    skipTables: LEFT_OUT,
    filter: (table, row) => travels(table, row) && !(table === "log" && logged.has(lineOf(row))),
    transform: (table, value, key) => ({ value: arriving(table, value), key }),
  });
  // A key is for the server that it was typed for.
  if ((await readSetting(store, MODEL)).endpointUrl !== endpointUrl) await store.secrets.delete(ENDPOINT_KEY);
}

export async function deleteAllData(store: Store): Promise<void> {
  await store.transaction("rw", store.tables, () => Promise.all(store.tables.map((table) => table.clear())));
}
