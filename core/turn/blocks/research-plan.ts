import { z } from "zod";
import { LANGUAGES } from "@/core/text/language";
import { Budget } from "@/core/understand/spec";
import { LOOK_ALIKES } from "./look-alikes";

const text = z.string().trim().min(1).max(200);

/** One thing that a product must be. Its `text` is in the user's words. */
export const Criterion = z.discriminatedUnion("type", [
  /** `kind`: what it is. `target`: what it is for. `name`: words it must hold. `words`: words that describe it. */
  z.object({ type: z.enum(["kind", "target", "name", "model", "trait", "words"]), text }),
  z.object({ type: z.literal("measure"), text, least: z.boolean().optional(), most: z.boolean().optional() }),
  z.object({ type: z.literal("budget"), budget: Budget }),
]);
export type Criterion = z.infer<typeof Criterion>;

export const Disqualifier = z.discriminatedUnion("type", [
  z.object({ type: z.enum(LOOK_ALIKES) }),
  z.object({ type: z.literal("words"), text }),
]);
export type Disqualifier = z.infer<typeof Disqualifier>;

/** What would count as an answer to a request. The user can edit all of it. */
export const Plan = z.object({
  language: z.enum(LANGUAGES),
  validity_criteria: z.array(Criterion).max(40),
  disqualifiers: z.array(Disqualifier).max(40),
  search_optimization: z.object({ primary_query: z.string().trim().max(200) }),
  /** What the guides say the real thing costs. */
  usual_price: z.object({ min: z.number(), max: z.number(), currency: z.string() }).optional(),
});
export type Plan = z.infer<typeof Plan>;
