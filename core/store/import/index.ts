import type { Table } from "dexie";
import { agendaSettings, eventsOf } from "@/core/agenda/event";
import { remindersOf } from "@/core/agenda/reminders";
import type { Conversation, Turn } from "@/core/turn/turn";
import { actionLog } from "../action-log";
import { entryWithoutSites, type LogEntry } from "../log-entry";
import { maskRow, maskTurn } from "../masking";
import { PREFERENCES } from "../preferences";
import { routines, type Routine } from "../routines";
import { scrub } from "../scrub";
import { readSetting } from "../settings";
import type { Store } from "../store";
import { tools } from "../table-tools";
import { newDestinations, type Destination } from "./destinations";
import { readBackup } from "./read";
import { mergeSettings } from "./settings";

async function addMissing<Row extends { id: string }>(table: Table<Row, string>, rows: Row[]): Promise<void> {
  const present = new Set(await table.toCollection().primaryKeys());
  await table.bulkAdd(rows.filter(({ id }) => !present.has(id)));
}

/** A turn cannot go on in a tab of another browser. */
const arriving = (turn: Turn): Turn =>
  turn.state === "finished" ? turn : { ...maskTurn(turn), state: "interrupted", waiting: undefined };

async function addConversations(store: Store, conversations: Conversation[]): Promise<void> {
  const present = await store.conversations.bulkGet(conversations.map(({ id }) => id));
  await store.conversations.bulkPut(
    conversations.map((theirs, at) => {
      const mine = present[at] ?? theirs;
      const words = [...new Set([...mine.words, ...theirs.words])];
      return { ...mine, words, updatedAt: Math.max(mine.updatedAt, theirs.updatedAt) };
    }),
  );
}

/** A routine's key is its name, so another routine of the same name comes in as "name 2". */
async function addRoutine(store: Store, routine: Routine): Promise<void> {
  const work = ({ url, steps }: Routine): string => JSON.stringify([url, steps]);
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? ` ${count}` : "";
    const named = { ...maskRow("routines", routine), id: routine.id + suffix, name: routine.name + suffix };
    const present = await routines(store).get(named.id);
    if (!present) await routines(store).add(named);
    if (!present || work(present) === work(named)) return;
  }
}

/** The log numbers its own entries, so one is known by its time and text. */
async function addLog(store: Store, entries: LogEntry[], neverRead: string[]): Promise<void> {
  const lineOf = (entry: LogEntry): string => `${entry.at} ${maskRow("log", entryWithoutSites(entry, neverRead)).text}`;
  const logged = new Set((await actionLog(store).toArray()).map(lineOf));
  const fresh = entries.filter((entry) => !logged.has(lineOf(entry)));
  await actionLog(store).bulkAdd(fresh.map(({ at, site, kind, text }) => ({ at, site, kind, text })));
}

/**
 * Adds a backup to what is here, all of it or none. Where both have a record, the one that is here stands. Returns the
 * destinations that it names, which are left off.
 */
export async function importData(store: Store, file: Blob): Promise<Destination[]> {
  const backup = await readBackup(store, file);
  await store.transaction("rw", store.tables, async () => {
    await mergeSettings(store, backup.settings);
    const { neverRead } = await readSetting(store, PREFERENCES);
    const subscribed = (await readSetting(store, agendaSettings)).subscriptions.map(({ url }) => url);
    // Until its calendar is subscribed to, an event is one like any other, and can be deleted.
    const events = backup.events.map((event) =>
      !event.subscription || subscribed.includes(event.subscription) ? event : { ...event, subscription: undefined },
    );
    await addConversations(store, backup.conversations);
    await addMissing(store.turns, backup.turns.map(arriving));
    await addMissing(store.blobs, backup.blobs);
    await addMissing(tools(store), backup.tools);
    await addMissing(eventsOf(store), events);
    await addMissing(remindersOf(store), backup.reminders);
    for (const routine of backup.routines) await addRoutine(store, routine);
    await addLog(store, backup.log, neverRead);
    await scrub(store, neverRead);
  });
  return newDestinations(store, backup);
}
