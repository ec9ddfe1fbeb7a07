export interface Journey {
  /** Airport codes, or names. */
  origin: string;
  destination: string;
  /** YYYY-MM-DD */
  date: string;
  returnDate?: string;
  adults?: number;
  children?: number;
  infants?: number;
  cabin?: "premium economy" | "business class" | "first class";
}

/** Google Flights reads a journey from plain English in its `q` parameter. What is empty is left for its own form. */
export function flightSearchUrl(
  { origin, destination, date, returnDate, adults = 1, children = 0, infants = 0, cabin }: Journey,
  language: string,
  currency = language === "vi" ? "VND" : "USD",
): string {
  const trip = returnDate ? `through ${returnDate}` : "one way";
  const party = `for ${adults} adult${adults === 1 ? "" : "s"}${children ? ` and ${children} ${children === 1 ? "child" : "children"}` : ""}`;
  const lap = infants ? ` and ${infants} infant${infants === 1 ? "" : "s"} on lap` : "";
  const known = [origin && `from ${origin}`, destination && `to ${destination}`, date && `on ${date}`].filter(Boolean);
  const q = `Flights ${known.join(" ")} ${trip} ${party}${lap}${cabin ? ` in ${cabin}` : ""}`;
  return `https://www.google.com/travel/flights?${new URLSearchParams({ q, hl: language, curr: currency })}`;
}
