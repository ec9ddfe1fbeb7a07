import type { Table } from "dexie";
import { z } from "zod";
import { defineSetting } from "@/core/store/setting";
import type { Store } from "@/core/store/store";

/** A time on a wall clock, YYYY-MM-DDTHH:MM. It names an instant only together with a zone. */
export const Wall = z.string().regex(/^\d+-\d\d-\d\dT\d\d:\d\d/);
export type Wall = z.infer<typeof Wall>;

export const AgendaEvent = z.object({
  id: z.string(),
  title: z.string(),
  location: z.string().optional(),
  notes: z.string().optional(),
  people: z.array(z.string()).optional(),
  start: Wall,
  /** Whole days when `allDay`. */
  minutes: z.number(),
  allDay: z.boolean().optional(),
  /** An IANA name. Without one the event is at that time wherever the user is. */
  zone: z.string().optional(),
  /** The file's own VTIMEZONE, for a zone that has no IANA name. */
  zoneRules: z.string().optional(),
  /** An RRULE. */
  rule: z.string().optional(),
  /** Repeats by the lunar calendar, which an RRULE cannot say. */
  lunar: z.enum(["monthly", "yearly"]).optional(),
  added: z.array(Wall).optional(),
  skipped: z.array(Wall).optional(),
  /** It does not make the user busy. */
  free: z.boolean().optional(),
  /** The address that it is kept in step with. Such an event is not changed here. */
  subscription: z.string().optional(),
});
export type AgendaEvent = z.infer<typeof AgendaEvent>;

/** One time that an event takes place. `start` and `end` are on the user's clock. */
export interface Occurrence extends Pick<
  AgendaEvent,
  "id" | "title" | "location" | "notes" | "people" | "allDay" | "free" | "subscription"
> {
  start: Wall;
  end: Wall;
  minutes: number;
  /** Its start on the event's own clock, when the event repeats. */
  instance?: Wall;
}

export const eventsOf = (store: Store): Table<AgendaEvent, string> => store.table("events");

export const agendaSettings = defineSetting(
  "agenda",
  z.object({ subscriptions: z.array(z.object({ url: z.string(), fetchedAt: z.number() })) }),
  { subscriptions: [] },
);
