import type { UnifiedInputCore } from "@/core/input/schema";
import type { Language } from "@/core/text/language";
import type { Question } from "@/core/understand/question";
import type { TaskSpecV1 } from "@/core/understand/spec";
import type { Result } from "./result";
import type { Confirmation } from "./skill";

type Waiting =
  | { for: "slot"; slot: string; question: Question }
  | { for: "answer"; question: Question; cursor: unknown }
  | { for: "approval"; approvalId: string; confirmation: Confirmation; cursor: unknown }
  /** Whether personal text may go to a model on another computer. */
  | { for: "consent"; approvalId: string; confirmation: Confirmation };

/** One request and all that came of it. The background writes it; the panel draws it. */
export interface Turn {
  id: string;
  conversationId: string;
  createdAt: number;
  /** `interrupted`: the background stopped while the turn was running. */
  state: "running" | "waiting" | "finished" | "interrupted";
  input: UnifiedInputCore;
  tabId?: number;

  spec?: TaskSpecV1;
  skill?: string;
  /** Questions that were asked and what the user said; null is a skip. */
  answers: { slot?: string; question: string; answer: string | null }[];
  remoteConsent?: boolean;
  /** Something may have been sent, so the turn is never run again from its start. */
  approvalSpent?: boolean;
  /** A secret in the request was masked before it was stored. */
  masked?: boolean;
  steps: string[];
  fraction?: number;
  waiting?: Waiting;
  result?: Result;
  /** Time spent working, without the waits for the user. */
  ms: number;
  /** The model that took part, if any. */
  model?: string;
  hosts: string[];
}

export function replyLanguage({ spec, input }: Turn): Language {
  return spec?.context.language ?? input.query.language;
}

export interface Conversation {
  id: string;
  title: string;
  updatedAt: number;
  /** The folded words of its requests and answers, for searching. */
  words: string[];
}

export interface Approval {
  id: string;
  turnId: string;
  expiresAt: number;
  state: "pending" | "used" | "denied" | "void";
}
