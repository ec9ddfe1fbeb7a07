import type { z } from "zod";
import { inBoth, UserError } from "@/core/i18n/user-error";
import { messages } from "./messages";

/** A cursor as its skill wrote it. One that is damaged, or of another version, ends the turn with a line on why. */
export function parseCursor<T>(schema: z.ZodType<T>, cursor: unknown): T {
  const parsed = schema.safeParse(cursor);
  if (!parsed.success) throw new UserError(inBoth(messages, (say) => say.cannotResume));
  return parsed.data;
}
