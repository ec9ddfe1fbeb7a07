import { z } from "zod";
import { Chart } from "./chart";

/** A computed number may be infinite or NaN, which `z.number()` refuses. */
export const Figure = z.custom<number>((value) => typeof value === "number");

/** Dates are YYYY-MM-DD strings. */
export const Cell = z.union([z.string(), Figure, z.boolean(), z.null()]);
export type Cell = z.infer<typeof Cell>;

export const EXPORT_FORMATS = ["xlsx", "csv", "json", "md"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const TableBlock = z.object({
  kind: z.literal("table"),
  title: z.string().optional(),
  columns: z.array(
    z.object({ name: z.string(), type: z.enum(["text", "number", "date"]), currency: z.string().optional() }),
  ),
  rows: z.array(z.array(Cell)),
  /** For each cell, the index of the citation that it came from. */
  citations: z.array(z.array(z.number().nullable())).optional(),
  /** Drawn with the first column as labels and the number columns as series. */
  chart: Chart.optional(),
  /** The format that the user asked for: its download is offered first. */
  wanted: z.enum(EXPORT_FORMATS).optional(),
  /** Set when `rows` are only the first of this many. An export is then a revision, `{ export: format }`. */
  total: z.number().optional(),
  /** The whole table as a record of `blobs`, once such a revision has made it. */
  file: z.object({ id: z.string(), format: z.enum(EXPORT_FORMATS) }).optional(),
});
export type TableBlock = z.infer<typeof TableBlock>;
