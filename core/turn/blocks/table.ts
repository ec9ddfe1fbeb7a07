/** Dates are YYYY-MM-DD strings. */
export type Cell = string | number | boolean | null;

export interface TableBlock {
  kind: "table";
  title?: string;
  columns: { name: string; type: "text" | "number" | "date"; currency?: string }[];
  rows: Cell[][];
  /** For each cell, the index of the citation that it came from. */
  citations?: (number | null)[][];
}
