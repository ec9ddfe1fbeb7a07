import { z } from "zod";
import { withoutSites } from "@/core/policy/sites";

export const LogEntry = z.object({
  id: z.number().optional(),
  at: z.number(),
  site: z.string(),
  /** `approved` and `denied` are the user's decisions; `done` is a step that finAI took. */
  kind: z.enum(["done", "approved", "denied"]),
  text: z.string(),
});
export type LogEntry = z.infer<typeof LogEntry>;

export const entryWithoutSites = (entry: LogEntry, domains: string[]): LogEntry => ({
  ...entry,
  site: withoutSites(entry.site, domains),
  text: withoutSites(entry.text, domains),
});
