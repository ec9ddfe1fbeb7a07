import type { Table } from "dexie";
import { z } from "zod";
import { ActionLevel } from "@/core/understand/spec";
import type { Store } from "./store";

/** A plan that worked, kept under a name. It holds no approval: each commit is confirmed again. */
export const Routine = z.object({
  /** The name, folded. */
  id: z.string(),
  name: z.string(),
  url: z.string(),
  level: ActionLevel,
  /** The act skill's steps, checked when they are run. */
  steps: z.array(z.unknown()),
  /** The steps in plain words. */
  lines: z.array(z.string()),
});
export type Routine = z.infer<typeof Routine>;

export const routines = (store: Store): Table<Routine, string> => store.table("routines");
