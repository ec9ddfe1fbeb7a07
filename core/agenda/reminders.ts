import type { Table } from "dexie";
import { z } from "zod";
import type { Store } from "@/core/store/store";
import { addMonths, fromIso, toIso, weekdayOf } from "@/core/text/days";
import { LANGUAGES } from "@/core/text/language";
import { instantOf, wallAt } from "./clock";
import { Wall } from "./event";

export const REPEATS = ["daily", "weekdays", "weekly", "monthly", "yearly"] as const;
export type Repeat = (typeof REPEATS)[number];

function isZone(zone: string): boolean {
  try {
    return Boolean(wallAt(0, zone));
  } catch {
    return false;
  }
}

export const Reminder = z.object({
  id: z.string(),
  text: z.string(),
  language: z.enum(LANGUAGES),
  /** The first time, on the clock of `zone`. Repeats count from it, so the 31st comes back after February. */
  first: Wall,
  zone: z.string().refine(isZone),
  repeat: z.enum(REPEATS).optional(),
  /** Unset once it has fired for the last time. */
  dueAt: z.number().optional(),
  firedAt: z.number().optional(),
});
export type Reminder = z.infer<typeof Reminder>;

export const remindersOf = (store: Store): Table<Reminder, string> => store.table("reminders");
export const pendingReminders = (store: Store): Promise<Reminder[]> => remindersOf(store).orderBy("dueAt").toArray();

/** The first time after `now` that the reminder is due. */
export function nextDue(
  { first, zone, repeat }: Pick<Reminder, "first" | "zone" | "repeat">,
  now: number,
): number | undefined {
  const [start, clock] = [fromIso(first), wallAt(now, zone)];
  for (let count = 0; count === 0 || repeat; count++) {
    const day =
      repeat === "monthly" || repeat === "yearly"
        ? addMonths(start, count * (repeat === "yearly" ? 12 : 1))
        : start + count * (repeat === "weekly" ? 7 : 1);
    const wall = toIso(day) + first.slice(10);
    if (wall > clock && (repeat !== "weekdays" || weekdayOf(day) < 5)) return instantOf(wall, zone);
  }
  return undefined;
}

/** Shows each reminder that is due, however late, and returns when the next one is. One that could not be shown stays due. */
export async function fireDue(
  store: Store,
  now: number,
  show: (reminder: Reminder) => Promise<unknown>,
): Promise<number | undefined> {
  const table = remindersOf(store);
  for (const reminder of await table.where("dueAt").belowOrEqual(now).toArray()) {
    await show(reminder);
    await table.update(reminder.id, { dueAt: reminder.repeat && nextDue(reminder, now), firedAt: now });
  }
  return (await table.orderBy("dueAt").first())?.dueAt;
}
