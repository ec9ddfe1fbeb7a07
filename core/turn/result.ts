import type { CandidatesBlock } from "./blocks/candidates";
import type { Cell, TableBlock } from "./blocks/table";

export interface Citation {
  /** The passage as it stands in the source. */
  quote: string;
  title: string;
  url?: string;
  /** Set when the source was an open tab: a click highlights the passage there. */
  tabId?: number;
  /** Where in the source, or its date, ready to show: "p. 12", "3:05". */
  locator?: string;
}

export interface Claim {
  text: string;
  /** Indexes into the result's citations. */
  citations: number[];
  /** A model wrote it, and its figures or names are in no cited passage. */
  unsupported?: boolean;
}

/** What a button in a result does. */
export type Command =
  | { kind: "open"; url: string }
  | { kind: "ask"; text: string }
  | { kind: "settings"; section: string }
  | { kind: "revise"; revision: unknown };

export interface ResultButton {
  label: string;
  command: Command;
}

/** All text is in the reply's language, and is drawn as text, never as markup. */
export type Block =
  /** The short answer, drawn large. */
  | { kind: "answer"; text: string; detail?: string; citations?: number[] }
  | { kind: "text"; form: "paragraph" | "bullets"; claims: Claim[]; title?: string; byModel?: boolean }
  /** Working or steps, a line each. */
  | { kind: "steps"; title: string; lines: string[]; folded?: boolean }
  | { kind: "draft"; text: string; buttons?: ResultButton[] }
  | { kind: "notice"; tone: "info" | "success" | "warning" | "error"; text: string; buttons?: ResultButton[] }
  /** One line on what a model would add, with the offer to get one. */
  | { kind: "model_offer"; text: string }
  | TableBlock
  | CandidatesBlock;

export interface Result {
  status: "done" | "not_found" | "failed" | "cancelled";
  blocks: Block[];
  citations?: Citation[];
  /** The short answers as data: numbers as numbers, dates as YYYY-MM-DD, spans as they stand in the source. */
  values?: Cell[];
  /** Characters of the source that were read, and that it has. */
  coverage?: { read: number; total: number };
  /** JSON that the skill wants back on a follow-up or a revision. */
  memory?: unknown;
}

export function noticeResult(status: Result["status"], text: string, buttons?: ResultButton[]): Result {
  return { status, blocks: [{ kind: "notice", tone: status === "failed" ? "error" : "info", text, buttons }] };
}
