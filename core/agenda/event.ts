import type { Table } from "dexie";
import type { Setting } from "@/core/store/settings";
import type { Store } from "@/core/store/store";

/** A time on a wall clock, YYYY-MM-DDTHH:MM. It names an instant only together with a zone. */
export type Wall = string;

export interface AgendaEvent {
  id: string;
  title: string;
  location?: string;
  notes?: string;
  people?: string[];
  start: Wall;
  /** Whole days when `allDay`. */
  minutes: number;
  allDay?: boolean;
  /** An IANA name. Without one the event is at that time wherever the user is. */
  zone?: string;
  /** The file's own VTIMEZONE, for a zone that has no IANA name. */
  zoneRules?: string;
  /** An RRULE. */
  rule?: string;
  /** Repeats by the lunar calendar, which an RRULE cannot say. */
  lunar?: "monthly" | "yearly";
  added?: Wall[];
  skipped?: Wall[];
  /** It does not make the user busy. */
  free?: boolean;
  /** The address that it is kept in step with. Such an event is not changed here. */
  subscription?: string;
}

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

export const agendaSettings: Setting<{ subscriptions: { url: string; fetchedAt: number }[] }> = {
  key: "agenda",
  defaults: { subscriptions: [] },
};
