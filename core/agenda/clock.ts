import type { Wall } from "./event";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const clocks = new Map<string, Intl.DateTimeFormat>();

const asUtc = (wall: Wall): number => Date.parse(`${wall}Z`);

export const addMinutes = (wall: Wall, minutes: number): Wall =>
  new Date(asUtc(wall) + minutes * MINUTE_MS).toISOString().slice(0, 16);
export const minutesBetween = (from: Wall, to: Wall): number => (asUtc(to) - asUtc(from)) / MINUTE_MS;

/** Throws a RangeError for a zone that the browser does not know. */
export function wallAt(instant: number, timeZone: string): Wall {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  clocks.set(timeZone, clock);
  return clock.format(instant).replace(" ", "T").padStart(16, "0");
}

/** As RFC 5545 has it: a time that comes twice is the first, and one that is skipped keeps the offset from before. */
export function instantOf(wall: Wall, timeZone: string): number {
  const naive = asUtc(wall);
  const [before, after] = [naive - DAY_MS, naive + DAY_MS].map(
    (near) => naive - (asUtc(wallAt(near, timeZone)) - near),
  ) as [number, number];
  return before === after || wallAt(before, timeZone) === wall || wallAt(after, timeZone) !== wall ? before : after;
}
