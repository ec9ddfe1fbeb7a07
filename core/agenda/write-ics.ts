import ICAL from "ical.js";
import { addMinutes, instantOf, minutesBetween, wallAt } from "./clock";
import type { AgendaEvent, Wall } from "./event";
import { lunarStarts } from "./occurrences";

/** Other calendars know no lunar rule, so its days are written out this far ahead; and so are a zone's changes. */
const YEARS_AHEAD = 20;
const WEEK_MS = 7 * 86_400_000;

/** A VTIMEZONE from the browser's own knowledge of a zone. */
function describeZone(zone: string, firstYear: number, lastYear: number): ICAL.Component {
  const offsetAt = (instant: number): number => minutesBetween(wallAt(instant, "UTC"), wallAt(instant, zone));
  const signed = (minutes: number): string =>
    `${minutes < 0 ? "-" : "+"}${addMinutes("2000-01-01T00:00", Math.abs(minutes)).slice(11)}`;
  const observance = (instant: number, from: number, to: number): unknown[] => [
    to > from ? "daylight" : "standard",
    [
      ["dtstart", {}, "date-time", `${addMinutes(wallAt(instant, "UTC"), from)}:00`],
      ["tzoffsetfrom", {}, "utc-offset", signed(from)],
      ["tzoffsetto", {}, "utc-offset", signed(to)],
    ],
    [],
  ];
  let instant = instantOf(`${firstYear}-01-01T00:00`, zone);
  const parts = [observance(instant, offsetAt(instant), offsetAt(instant))];
  for (; instant < Date.UTC(lastYear, 0); instant += WEEK_MS) {
    const from = offsetAt(instant);
    if (offsetAt(instant + WEEK_MS) === from) continue;
    while (offsetAt(instant) === from) instant += 1_800_000;
    parts.push(observance(instant, from, offsetAt(instant)));
  }
  return new ICAL.Component(["vtimezone", [["tzid", {}, "text", zone]], parts]);
}

function describeEvent(event: AgendaEvent, now: Wall, horizon: Wall): ICAL.Component {
  const { zone, allDay, start, lunar } = event;
  const moment = (field: string, wall: Wall): unknown[] =>
    allDay
      ? [field, {}, "date", wall.slice(0, 10)]
      : [field, zone && zone !== "UTC" ? { tzid: zone } : {}, "date-time", `${wall}:00${zone === "UTC" ? "Z" : ""}`];
  const texts = {
    uid: event.id,
    summary: event.title,
    location: event.location,
    description: event.notes,
    transp: event.free && "TRANSPARENT",
    "x-finai-lunar": lunar,
  };
  const component = new ICAL.Component([
    "vevent",
    [
      ...Object.entries(texts).flatMap(([field, text]) =>
        text ? [[field, {}, field.startsWith("x-") ? "unknown" : "text", text]] : [],
      ),
      ["dtstamp", {}, "date-time", `${now}:00Z`],
      moment("dtstart", start),
      moment("dtend", addMinutes(start, event.minutes)),
      ...(lunar ? lunarStarts(event, horizon).slice(1) : (event.added ?? [])).map((wall) => moment("rdate", wall)),
      ...(event.skipped ?? []).map((wall) => moment("exdate", wall)),
      ...(event.people ?? []).map((person) => [
        "attendee",
        { cn: person },
        "cal-address",
        person.includes("@") ? `mailto:${person}` : "invalid:nomail",
      ]),
    ],
    [],
  ]);
  if (event.rule) component.addPropertyWithValue("rrule", ICAL.Recur.fromString(event.rule));
  return component;
}

export function writeIcs(events: AgendaEvent[], now: number): string {
  const calendar = new ICAL.Component("vcalendar");
  calendar.addPropertyWithValue("version", "2.0");
  calendar.addPropertyWithValue("prodid", "-//finAI//Agenda//EN");
  const lastYear = new Date(now).getUTCFullYear() + YEARS_AHEAD;
  for (const [zone, inZone] of Map.groupBy(events, (event) => event.zone)) {
    if (!zone || zone === "UTC") continue;
    const rules = inZone[0]!.zoneRules;
    const firstYear = inZone.reduce((least, { start }) => Math.min(least, Number(start.slice(0, 4))), lastYear);
    calendar.addSubcomponent(
      rules ? ICAL.Component.fromString(rules) : describeZone(zone, Math.max(firstYear, 1970), lastYear),
    );
  }
  for (const event of events)
    calendar.addSubcomponent(describeEvent(event, wallAt(now, "UTC"), `${lastYear}-01-01T00:00`));
  return `${calendar.toString()}\r\n`;
}
