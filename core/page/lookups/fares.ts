import { squeeze } from "@/core/text/fold";

export interface Fare {
  /** For all the passengers, in the currency that the search asked for. */
  price: number;
  airline: string;
  stops: number;
  /** HH:MM */
  leaves: string;
  arrives: string;
  minutes?: number;
}

const CLOCK = String.raw`(\d\d?):(\d\d)(?: ([AP])M)?`;
const LABEL = new RegExp(
  String.raw`^From ([\d,]+(?:\.\d+)?) .*?(?:Nonstop|(\d) stops?) flight with (.+?)\. (?:.*? )?Leaves .*? at ${CLOCK} .*?arrives .*? at ${CLOCK}`,
);

const clock = (hour = "", minute = "", half?: string): string =>
  `${String(half ? (+hour % 12) + (half === "P" ? 12 : 0) : +hour).padStart(2, "0")}:${minute}`;

/** Google Flights describes each result in one English sentence for screen readers, which outlasts its class names. */
export function readFares(document: Document): Fare[] {
  const labels = new Set(
    [...document.querySelectorAll('[aria-label^="From "]')].map((each) => squeeze(each.getAttribute("aria-label")!)),
  );
  return [...labels].flatMap((label) => {
    const [, price, stops = "0", airline = "", ...times] = LABEL.exec(label) ?? [];
    const [length, hours = 0, minutes = 0] = /Total duration(?: (\d+) hr)?(?: (\d+) min)?/.exec(label) ?? [];
    if (!price) return [];
    return {
      price: Number(price.replaceAll(",", "")),
      airline,
      stops: +stops,
      leaves: clock(...times.slice(0, 3)),
      arrives: clock(...times.slice(3)),
      minutes: length ? +hours * 60 + +minutes : undefined,
    };
  });
}
