import { z } from "zod";

/** One question to the user. A tapped choice answers with its `value`; typed text answers as it is. */
export const Question = z.object({
  text: z.string(),
  choices: z.array(z.object({ label: z.string(), value: z.string() })),
  /** Nothing but a choice answers it: any other message is a request of its own. */
  onlyChoices: z.boolean().optional(),
});
export type Question = z.infer<typeof Question>;
