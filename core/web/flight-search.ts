export interface Journey {
  /** Airport codes, or names. */
  origin: string;
  destination: string;
  /** YYYY-MM-DD */
  date: string;
  returnDate?: string;
  adults?: number;
  children?: number;
}

/** Google Flights reads a journey from plain English in its `q` parameter. */
export function flightSearchUrl(
  { origin, destination, date, returnDate, adults = 1, children = 0 }: Journey,
  language: string,
): string {
  const trip = returnDate ? `through ${returnDate}` : "one way";
  const party = `for ${adults} adult${adults === 1 ? "" : "s"}${children ? ` and ${children} ${children === 1 ? "child" : "children"}` : ""}`;
  const q = `Flights from ${origin} to ${destination} on ${date} ${trip} ${party}`;
  return `https://www.google.com/travel/flights?${new URLSearchParams({ q, hl: language, curr: language === "vi" ? "VND" : "USD" })}`;
}
