/** What a request can ask for. */
const VERBS = [
  "summarize",
  "explain",
  "translate",
  "calculate",
  "howTo",
  "extract",
  "tabulate",
  "compare",
  "find",
  "recommend",
  "read",
  "navigate",
  "write",
  "fill",
  "click",
  "add",
  "remind",
  "change",
  "remove",
  "buy",
  "book",
  "send",
  "reply",
  "commit",
  "pay",
  "transfer",
  "signIn",
  "signUp",
] as const;
export type Verb = (typeof VERBS)[number];

/** What it can be about. */
type Topic =
  | "page"
  | "this"
  | "them"
  | "selection"
  | "file"
  | "table"
  | "tabs"
  | "mail"
  | "records"
  | "own"
  | "calendar"
  | "account"
  | "my"
  | "goods"
  | "costly"
  | "ticket"
  | "flight"
  | "venue"
  | "paper"
  | "live"
  | "now"
  | "news"
  | "site"
  | "social"
  | "writing"
  | "field"
  | "cart"
  /** How a site is shown: its filters and its cookies. Accepting or clearing these commits nothing. */
  | "display"
  | "price"
  | "code"
  | "math"
  | "language"
  | "better"
  | "most"
  | "each"
  | "short";

/** How it is put. `other` hides a verb inside a compound that means something else: "đặt câu", "in order to". */
type Grammar =
  | "question"
  | "yesNo"
  | "closing"
  | "not"
  | "polite"
  | "want"
  | "then"
  | "saying"
  | "myself"
  | "atOnce"
  | "vague"
  | "versus"
  | "which"
  | "other";

export type Concept = Verb | Topic | Grammar;

/** Phrases for `phraseTable`. The longest phrase wins, and a phrase may stand under several concepts. */
export type Vocabulary = Partial<Record<Concept, string>>;

/** A concept, found at a clause's tokens `from` up to `to`. */
export interface Mention {
  concept: Concept;
  from: number;
  to: number;
}

export const isVerb = (concept: Concept): concept is Verb => (VERBS as readonly string[]).includes(concept);
