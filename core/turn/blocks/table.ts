import type { Chart } from "./chart";

/** Dates are YYYY-MM-DD strings. */
export type Cell = string | number | boolean | null;

export const EXPORT_FORMATS = ["xlsx", "csv", "json", "md"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface TableBlock {
  kind: "table";
  title?: string;
  columns: { name: string; type: "text" | "number" | "date"; currency?: string }[];
  rows: Cell[][];
  /** For each cell, the index of the citation that it came from. */
  citations?: (number | null)[][];
  /** Drawn with the first column as labels and the number columns as series. */
  chart?: Chart;
  /** The format that the user asked for: its download is offered first. */
  wanted?: ExportFormat;
  /** Set when `rows` are only the first of this many. An export is then a revision, `{ export: format }`. */
  total?: number;
  /** The whole table as a record of `blobs`, once such a revision has made it. */
  file?: { id: string; format: ExportFormat };
}
