import { z } from "zod";
import { LOOK_ALIKES } from "./look-alikes";
import { Plan } from "./research-plan";
import { Figure } from "./table";

const RejectionCause = z.enum([...LOOK_ALIKES, "other_kind", "attribute", "excluded", "budget"]);
export type RejectionCause = z.infer<typeof RejectionCause>;

export const Verdict = z.object({
  decision: z.enum(["ACCEPT", "REJECT", "UNCERTAIN"]),
  /** From 0 to 1. */
  score: Figure,
  reason: z.string(),
  cause: RejectionCause.optional(),
  /** Who decided, when it was not the rules. */
  by: z.enum(["model", "user"]).optional(),
});
export type Verdict = z.infer<typeof Verdict>;

const Offer = z.object({
  shop: z.string(),
  url: z.string().optional(),
  price: Figure.optional(),
  currency: z.string().optional(),
});
export type Offer = z.infer<typeof Offer>;

const Candidate = z.object({
  ...Offer.shape,
  ...Verdict.shape,
  id: z.string(),
  name: z.string(),
  rating: Figure.optional(),
  reviews: Figure.optional(),
  /** What the shop says about each of the user's preferences. */
  highlights: z.array(z.object({ label: z.string(), text: z.string() })),
  /** The same product elsewhere. */
  otherOffers: z.array(Offer),
});
export type Candidate = z.infer<typeof Candidate>;

/** What the user can change in a finished result. */
export type CandidatesRevision = { kind: "restore"; id: string } | { kind: "plan"; plan: Plan };

export const CandidatesBlock = z.object({
  kind: z.literal("candidates"),
  plan: Plan,
  /** Best first. */
  viable: z.array(Candidate),
  /** These fit too, but rank below the number asked for. */
  more: z.array(Candidate),
  uncertain: z.array(Candidate),
  rejected: z.array(Candidate),
  reasoning_chain: z.array(z.string()),
  stats: z.record(z.enum(["found", "merged", "viable", "uncertain", "rejected"]), z.number()),
  /** The shops that have not answered yet. */
  pending: z.array(z.string()),
  /** The products are the open page's, so there is no query to edit. */
  fromPage: z.boolean(),
});
export type CandidatesBlock = z.infer<typeof CandidatesBlock>;
