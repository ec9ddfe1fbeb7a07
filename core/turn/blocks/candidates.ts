import type { LookAlike } from "./look-alikes";
import type { Plan } from "./research-plan";

export type RejectionCause = LookAlike | "other_kind" | "attribute" | "excluded" | "budget";

export interface Verdict {
  decision: "ACCEPT" | "REJECT" | "UNCERTAIN";
  /** From 0 to 1. */
  score: number;
  reason: string;
  cause?: RejectionCause;
  /** Who decided, when it was not the rules. */
  by?: "model" | "user";
}

export interface Offer {
  shop: string;
  url?: string;
  price?: number;
  currency?: string;
}

export interface Candidate extends Offer, Verdict {
  id: string;
  name: string;
  rating?: number;
  reviews?: number;
  /** What the shop says about each of the user's preferences. */
  highlights: { label: string; text: string }[];
  /** The same product elsewhere. */
  otherOffers: Offer[];
}

/** What the user can change in a finished result. */
export type CandidatesRevision = { kind: "restore"; id: string } | { kind: "plan"; plan: Plan };

export interface CandidatesBlock {
  kind: "candidates";
  plan: Plan;
  /** Best first. */
  viable: Candidate[];
  /** These fit too, but rank below the number asked for. */
  more: Candidate[];
  uncertain: Candidate[];
  rejected: Candidate[];
  reasoning_chain: string[];
  stats: { found: number; merged: number; viable: number; uncertain: number; rejected: number };
  /** The shops that have not answered yet. */
  pending: string[];
  /** The products are the open page's, so there is no query to edit. */
  fromPage: boolean;
}
