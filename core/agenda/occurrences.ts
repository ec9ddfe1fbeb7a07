import ICAL from "ical.js";
import { fromLunar, toLunar } from "@/core/text/lunar";
import { addMinutes } from "./clock";
import type { AgendaEvent, Occurrence, Wall } from "./event";
import { onClockOf, timeOf } from "./zones";

/** More than a century of daily events: a rule that repeats every second is cut off. */
const MOST_REPEATS = 50_000;
const DAY_MINUTES = 1440;

export function lunarStarts({ start, lunar }: AgendaEvent, until: Wall): Wall[] {
  const first = toLunar(start.slice(0, 10));
  const starts: Wall[] = [];
  for (let year = first?.year ?? Infinity; first && year <= Number(until.slice(0, 4)); year++) {
    for (let month = 1; month <= 12; month++) {
      if (lunar === "yearly" && month !== first.month) continue;
      for (const leap of lunar === "yearly" ? [false] : [false, true]) {
        // An anniversary on the 30th is kept on the 29th in a short month.
        const day =
          fromLunar({ year, month, day: first.day, leap }) ??
          (first.day === 30 && fromLunar({ year, month, day: 29, leap }));
        if (day && day >= start.slice(0, 10)) starts.push(day + start.slice(10));
      }
    }
  }
  return starts;
}

function ruleStarts(event: AgendaEvent, until: Wall): Wall[] {
  const rule = ICAL.Recur.fromString(event.rule!);
  const end = rule.until?.toString();
  const last = !end
    ? until
    : end.length === 10
      ? `${end}T23:59`
      : onClockOf(end.slice(0, 16), end.endsWith("Z") ? { zone: "UTC" } : {}, event);
  rule.until = null;
  const starts: Wall[] = [];
  const iterator = rule.iterator(timeOf(event.start));
  for (let time; starts.length < MOST_REPEATS && (time = iterator.next());) {
    const wall = time.toString().slice(0, 16);
    if (wall > last || wall > until) break;
    starts.push(wall);
  }
  return starts;
}

/** What takes place from the start of day `from` to the end of day `to`, on the clock of `zone`, in order. */
export function occurrences(events: AgendaEvent[], from: string, to: string, zone: string): Occurrence[] {
  const [opens, closes] = [`${from}T00:00`, addMinutes(`${to}T00:00`, DAY_MINUTES)];
  // No two zones are two days apart: that margin spares most instances the change of clock.
  const [earliest, latest] = [addMinutes(opens, -2 * DAY_MINUTES), addMinutes(closes, 2 * DAY_MINUTES)];
  const found = events.flatMap((event) => {
    const { id, title, location, notes, people, allDay, free, subscription, minutes, added = [], rule, lunar } = event;
    const starts = new Set([
      event.start,
      ...added,
      ...(lunar ? lunarStarts(event, latest) : rule ? ruleStarts(event, latest) : []),
    ]);
    for (const skipped of event.skipped ?? []) starts.delete(skipped);
    const longestAgo = addMinutes(earliest, -minutes);
    return [...starts].flatMap((own) => {
      if (own < longestAgo || own > latest) return [];
      const start = onClockOf(own, event, { zone });
      const end = addMinutes(start, minutes);
      const instance = rule || lunar || added.length > 0 ? own : undefined;
      return start < closes && (end > opens || start >= opens)
        ? { id, title, location, notes, people, allDay, free, subscription, start, end, minutes, instance }
        : [];
    });
  });
  return found.sort((a, b) => a.start.localeCompare(b.start));
}
