import { z } from "zod";
import { UserError } from "@/core/i18n/user-error";
import type { Language } from "@/core/text/language";
import { address, fetchJson, HOUR, type Net } from "../service";

export const OSM = { name: "© OpenStreetMap contributors", url: "https://www.openstreetmap.org/copyright" };
const NOMINATIM = { name: "Nominatim", freshMs: 24 * HOUR, gapMs: 1000 };
const OVERPASS = { name: "Overpass", freshMs: 24 * HOUR, gapMs: 1000 };

const Tags = z.record(z.string(), z.string());
const Place = z.object({
  osm_type: z.string().optional(),
  osm_id: z.number().optional(),
  lat: z.coerce.number(),
  lon: z.coerce.number(),
  category: z.string(),
  name: z.string().nullish(),
  display_name: z.string(),
  importance: z.number().nullish(),
  extratags: Tags.nullish(),
});
export type Place = z.infer<typeof Place>;

export function findOnMap(net: Net, q: string, language: Language): Promise<Place[]> {
  const url = address("https://nominatim.openstreetmap.org/search", {
    q,
    format: "jsonv2",
    extratags: 1,
    limit: 8,
    "accept-language": language,
  });
  return fetchJson(net, NOMINATIM, url, z.array(Place));
}

const Point = z.object({ lat: z.number(), lon: z.number() });
type Point = z.infer<typeof Point>;
const Nearby = z
  .object({
    remark: z.string().optional(),
    elements: z.array(Point.partial().extend({ center: Point.optional(), tags: Tags.default({}) })),
  })
  // Overpass reports a query that ran out of time with status 200 and a remark.
  .transform(({ remark, elements }) => (remark?.includes("error") ? undefined : elements));

export function metresBetween(a: Point, b: Point): number {
  return Math.round(Math.hypot(a.lat - b.lat, (a.lon - b.lon) * Math.cos((a.lat * Math.PI) / 180)) * 111_195);
}

/** Named places of these amenities around a point, the nearest first. `words` are alternatives for the name or cuisine. */
export async function findEateries(
  net: Net,
  centre: Point,
  metres: number,
  amenities: string,
  words: string[],
): Promise<{ tags: Record<string, string>; metres: number }[]> {
  const pattern = words.map((word) => word.replace(/[^\p{L}\d]+/gu, ".")).join("|");
  const filters = pattern
    ? [
        `["cuisine"~"${pattern}",i]["name"]`,
        `["name"~"${pattern}",i]`,
        ...(/vegetarian/.test(pattern) ? ['["diet:vegetarian"="only"]["name"]'] : []),
      ]
    : ['["name"]'];
  const parts = filters.map(
    (filter) => `nwr["amenity"~"^(${amenities})$"]${filter}(around:${metres},${centre.lat},${centre.lon});`,
  );
  const url = address("https://overpass-api.de/api/interpreter", {
    data: `[out:json][timeout:14];(${parts.join("")});out tags center;`,
  });
  const elements = await fetchJson(net, OVERPASS, url, Nearby);
  if (!elements) {
    await net.store?.cache.filter(({ key }) => key.includes(url)).delete();
    throw new UserError({
      en: "Overpass is too busy to answer. Try again in a minute.",
      vi: "Overpass đang quá tải. Hãy thử lại sau một phút.",
    });
  }
  return elements
    .map(({ tags, center, lat = 0, lon = 0 }) => ({ tags, metres: metresBetween(centre, center ?? { lat, lon }) }))
    .sort((a, b) => a.metres - b.metres);
}

const DAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** A weekday's hours (Monday is 0) from an `opening_hours` tag; empty when closed, undefined for rules beyond the plain ones. */
export function hoursOn(tag: string, weekday: number): string[] | undefined {
  if (tag === "24/7") return ["00:00-24:00"];
  let hours: string[] = [];
  for (const rule of tag
    .split(";")
    .map((each) => each.trim())
    .filter((each) => each && !each.startsWith("PH "))) {
    const [fits, days = "Mo-Su", times = ""] =
      /^(?:((?:(?:Mo|Tu|We|Th|Fr|Sa|Su|PH)[-,]?)+) )?(off|closed|(?:\d\d:\d\d-\d\d:\d\d,? ?)+)$/.exec(rule) ?? [];
    if (!fits) return undefined;
    const applies = days.split(",").some((range) => {
      const [first = -1, last = first] = range.split("-").map((day) => DAYS.indexOf(day));
      return first >= 0 && (weekday - first + 7) % 7 <= (last - first + 7) % 7;
    });
    if (applies) hours = times.match(/[\d:]+-[\d:]+/g) ?? [];
  }
  return hours;
}
