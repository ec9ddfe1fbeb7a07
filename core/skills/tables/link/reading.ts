import type { Condition } from "@/core/table/plan";
import type { Column } from "@/core/table/table";
import type { Language } from "@/core/text/language";
import type { Cue } from "../vocabulary/cues";
import type { Period } from "./periods";

export type ValueLink = Pick<Condition, "column" | "test" | "values">;

export interface Meaning {
  cues?: Cue[];
  columns?: Column[];
  cells?: ValueLink[];
  /** The words are only part of the header or the cell. */
  partial?: boolean;
  /** The words are not in the header, and only mean the same. */
  synonym?: boolean;
  number?: number;
  money?: boolean;
  /** "the 1980s" */
  decade?: boolean;
  ordinal?: number;
  period?: Period;
  /** "density": a figure that two of the table's columns give. */
  ratio?: { top?: Column; bottom: Column; percent?: boolean };
  /** "spent" in a table that also has income: it picks the rows, and names their column of amounts. */
  amount?: Column;
  filler?: boolean;
  /** It names no column, and is a word for the rows themselves. */
  noun?: boolean;
}

/** Of two readings of the same words, the lower rank wins. */
export const RANK = {
  header: 0,
  period: 1,
  cell: 2,
  phrase: 3,
  number: 4,
  cue: 5,
  filler: 6,
  inHeader: 7,
  synonym: 8,
  noun: 8.7,
  inCell: 9,
  weakFiller: 10,
};
export type Reading = { from: number; to: number; rank: number } & Meaning;

export interface Locale {
  language: Language;
  /** Whether every word must be placed. */
  strict: boolean;
  /** YYYY-MM-DD */
  today: string;
}
