import type { Reviewed } from "@/core/page/lookups/reviews";
import { cellAt, type Table } from "@/core/table/table";
import { columnLike, rowsOf } from "../analysis";

export type { Reviewed };

/** Reviews are read for their words up to this many in all; ratings count every row. */
const MOST_READ = 5000;

/** A file of reviews, place by place. Undefined when it has no column of review text. */
export function reviewsInTable(table: Table): Reviewed[] | undefined {
  const text = columnLike(
    table,
    /^(?:reviews?|comments?|text|content|feedback|danh gia|nhan xet|binh luan|noi dung)(?: (?:text|body|content|danh gia))?$/,
    "text",
  );
  const stars = columnLike(table, /\b(?:rating|stars?|score|sao|diem)\b/, "number");
  const place = columnLike(
    table,
    /^(?:business|restaurant|place|hotel|shop|product|quan|nha hang|ten quan|dia diem|san pham)(?: name)?$/,
    "text",
  );
  if (!text) return undefined;
  const metrics = [
    { fn: "count", as: "#" } as const,
    ...(stars ? [{ fn: "mean", column: stars.name, as: "mean" } as const] : []),
  ];
  const groups = rowsOf(table, [{ op: "group", by: place ? [place.name] : [], metrics }]).map((row) =>
    place ? row : [table.name, ...row],
  );
  const places = new Map(
    groups.map(([name, count, rating]): [unknown, Reviewed] => [
      name,
      { name: String(name ?? ""), count: Number(count), rating: (rating as number | null) ?? undefined, reviews: [] },
    ]),
  );
  for (let row = 0; row < Math.min(table.length, MOST_READ); row++) {
    const words = cellAt(text, row);
    if (words)
      places
        .get(place ? cellAt(place, row) : table.name)
        ?.reviews.push({ text: String(words), rating: (stars && (cellAt(stars, row) as number | null)) ?? undefined });
  }
  return [...places.values()];
}
