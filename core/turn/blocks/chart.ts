import { z } from "zod";

export const Chart = z.object({
  type: z.enum(["bar", "line", "pie"]),
  /** The user asked for it, so it is drawn at once. Otherwise it is a button away. */
  open: z.boolean(),
});
export type Chart = z.infer<typeof Chart>;
