import { foldedWords } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { findPlaces } from "@/core/text/places";

/** Well-known cities that give their name to no time zone. */
const CITIES: Record<string, string[]> = {
  "Asia/Ho_Chi_Minh": ["Hà Nội", "TP. Hồ Chí Minh", "Đà Nẵng"],
  "Asia/Shanghai": ["Beijing", "Guangzhou"],
  "Asia/Kolkata": ["Delhi", "Mumbai"],
  "Asia/Tokyo": ["Osaka", "Kyoto"],
  "Europe/Berlin": ["Frankfurt"],
  "Europe/Madrid": ["Barcelona"],
  "America/Los_Angeles": ["San Francisco", "Seattle"],
  "America/New_York": ["Boston"],
};

const plain = (text: string): string => foldedWords(text.replaceAll("_", " ")).join(" ");

/** The browser's own name for a zone, without the word for time: "Japan", "Pháp". */
function countryOf(timeZone: string, language: Language): string {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: "shortGeneric" }).formatToParts();
  return plain(parts.find(({ type }) => type === "timeZoneName")?.value ?? "").replace(/^gio | time$/, "");
}

/** The time zone of a city, or of a country that has only one. */
export function zoneOf(place: string, language: Language): string | undefined {
  const known = findPlaces(place, language).find(({ start, end }) => end - start === place.length)?.name ?? place;
  const zones = Intl.supportedValuesOf("timeZone");
  return (
    Object.keys(CITIES).find((zone) => CITIES[zone]?.includes(known)) ??
    zones.find((zone) => plain(zone.split("/").at(-1) ?? "") === plain(known)) ??
    zones.find((zone) => countryOf(zone, language) === plain(place))
  );
}
