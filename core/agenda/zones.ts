import ICAL from "ical.js";
import { instantOf, wallAt } from "./clock";
import type { AgendaEvent, Wall } from "./event";

export type Zone = Pick<AgendaEvent, "zone" | "zoneRules">;

/** Outlook's names, for files that leave out the zone's rules. */
const WINDOWS: Record<string, string> = {
  "SE Asia": "Asia/Ho_Chi_Minh",
  China: "Asia/Shanghai",
  Singapore: "Asia/Singapore",
  Tokyo: "Asia/Tokyo",
  Korea: "Asia/Seoul",
  India: "Asia/Kolkata",
  GMT: "Europe/London",
  "W. Europe": "Europe/Berlin",
  Romance: "Europe/Paris",
  "Central Europe": "Europe/Budapest",
  Eastern: "America/New_York",
  Central: "America/Chicago",
  Mountain: "America/Denver",
  Pacific: "America/Los_Angeles",
  "AUS Eastern": "Australia/Sydney",
};

function isKnown(zone: string): boolean {
  try {
    return !!wallAt(0, zone);
  } catch {
    return false;
  }
}

/** Undefined when neither the browser nor the file says what the name means. */
export function zoneNamed(name: string, calendar: ICAL.Component): Zone | undefined {
  // Some programs put a path before the name: "/mozilla.org/20050126_1/Europe/Berlin".
  const zone = [name, /\w+\/[\w-]+$/.exec(name)?.[0]].find((each) => each && isKnown(each));
  if (zone) return { zone };
  const rules = calendar.getAllSubcomponents("vtimezone").find((each) => each.getFirstPropertyValue("tzid") === name);
  if (rules) return { zone: name, zoneRules: rules.toString() };
  const usual = WINDOWS[name.replace(" Standard Time", "")];
  return usual ? { zone: usual } : undefined;
}

export const timeOf = (wall: Wall): ICAL.Time => ICAL.Time.fromDateTimeString(`${wall}:00`);

const written = new Map<string, ICAL.Timezone>();

function rulesOf(text: string): ICAL.Timezone {
  const zone = written.get(text) ?? new ICAL.Timezone(ICAL.Component.fromString(text));
  written.set(text, zone);
  return zone;
}

export function instantIn(wall: Wall, { zone = "UTC", zoneRules }: Zone): number {
  return zoneRules ? instantOf(wall, "UTC") - rulesOf(zoneRules).utcOffset(timeOf(wall)) * 1000 : instantOf(wall, zone);
}

/** The same instant on another zone's clock. A time with no zone stays as it is. */
export function onClockOf(wall: Wall, from: Zone, to: Zone): Wall {
  if (!from.zone || !to.zone || from.zone === to.zone) return wall;
  const instant = instantIn(wall, from);
  if (!to.zoneRules) return wallAt(instant, to.zone);
  const utc = ICAL.Time.fromJSDate(new Date(instant), true);
  return utc.convertToZone(rulesOf(to.zoneRules)).toString().slice(0, 16);
}
