import type { Language } from "@/core/text/language";
import { findPlaces } from "@/core/text/places";
import type { Entities } from "./spec";

const FROM = /(?:^|\s)(?:từ|tu|from|leaving|out of|khởi hành(?: tại| ở)?) $/i;
const NAME = "(\\p{Lu}\\p{L}+(?: \\p{Lu}\\p{L}+){0,2})";
const NAMED_ORIGIN = new RegExp(`(?:^|\\s)(?:từ|from) ${NAME}`, "u");
const NAMED_DESTINATION = new RegExp(`\\s(?:đi|di|đến|tới|to) ${NAME}`, "u");

/** Where from and where to. Of two places with no "từ" or "from", the first is the origin: "sg - hn". */
export function findRoute(
  text: string,
  language: Language,
  isTravel: boolean,
): Pick<Entities, "origin" | "destination"> {
  const places = findPlaces(text, language);
  const marked = places.find(({ start }) => FROM.test(text.slice(Math.max(0, start - 16), start)));
  const origin = marked ?? (isTravel && places.length > 1 ? places[0] : undefined);
  const destination = places.find(({ name }) => name !== origin?.name);
  if (!isTravel) return { destination: destination?.name };
  // A place that is not in the list is still a name after "từ" or "đi".
  const unlisted = (pattern: RegExp): string | undefined => {
    const name = pattern.exec(text)?.[1];
    return name && findPlaces(name, language).length === 0 ? name : undefined;
  };
  const elsewhere = unlisted(NAMED_DESTINATION);
  if (elsewhere && !origin && destination) return { origin: destination.name, destination: elsewhere };
  return { origin: origin?.name ?? unlisted(NAMED_ORIGIN), destination: destination?.name ?? elsewhere };
}
