import type { Table } from "dexie";
import type { ActionLevel } from "@/core/understand/spec";
import type { Store } from "./store";

/** A plan that worked, kept under a name. It holds no approval: each commit is confirmed again. */
export interface Routine {
  /** The name, folded. */
  id: string;
  name: string;
  url: string;
  level: ActionLevel;
  /** The act skill's steps, checked when they are run. */
  steps: unknown[];
  /** The steps in plain words. */
  lines: string[];
}

export const routines = (store: Store): Table<Routine, string> => store.table("routines");
