import { phraseList, phraseTable } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import type { ActionLevel } from "@/core/understand/spec";
import { ACTION_PATHS, CHARGE_WORDS, ELEMENT_WORDS, PERIOD_WORDS, SENSITIVE_WORDS } from "./gate-words";

export type Effect = "read" | "prepare" | "commit";
export type Verdict = "run" | "confirm" | "refuse";
export type Gesture = "click" | "type" | "choose" | "enter";

export type Role =
  "button" | "link" | "disclosure" | "textbox" | "select" | "combobox" | "checkbox" | "switch" | "radio" | "option";

/** What the page shows about the element at the moment of the step. */
export interface Evidence {
  role: Role;
  name: string;
  /** The label of the choice that it belongs to, and the value about to be chosen. */
  group: string;
  /** The text right beside it. */
  beside: string;
  /** The text of the dialog that it sits in. */
  dialog?: string;
  /** Where a link leads, or "" when it only runs a script. */
  href?: string;
  /** The form that it belongs to. */
  form?: "search" | "cart" | "other";
  submits: boolean;
  /** A search box, or a control that sorts or filters a list. */
  narrows: boolean;
  /** Nothing stands between changing it and the change being saved. */
  savesItself: boolean;
}

const elementWords = phraseTable(ELEMENT_WORDS);
const chargeWords = phraseList(CHARGE_WORDS);
const periodWords = phraseList(PERIOD_WORDS);
const sensitiveWords = phraseList(SENSITIVE_WORDS);
const AMOUNT = /[$€£¥₫]\s?\d|\d\s?(?:[$€£₫đ]|(?:vn[dđ]|usd|eur|k|đồng|nghìn|triệu)(?!\p{L}))/iu;
/** A longer link is a headline, whatever word it starts with. */
const LINK_COMMAND_WORDS = 6;

type Kind = keyof typeof ELEMENT_WORDS;

// A page's words are spelt properly: read as English, none is taken for chat spelling or Telex.
const tokensOf = (text: string): ReturnType<typeof tokenize> => tokenize(text, "en");

function readName(name: string): { opens: Kind[]; holds: Kind[]; rest: number } {
  const all = tokensOf(name);
  const start = Math.max(
    0,
    all.findIndex(({ kind }) => kind !== "mark"),
  );
  const tokens = all.slice(start);
  const hits = elementWords.scan(tokens);
  const first = hits[0]?.from === 0 ? hits[0] : undefined;
  const rest = tokens.slice(first?.to ?? 0).filter(({ kind }) => kind === "word").length;
  return { opens: first?.values ?? [], holds: hits.flatMap(({ values }) => values), rest };
}

const commits = (kinds: Kind[]): boolean => kinds.includes("commit") || kinds.includes("commitsAsLink");

/** `recurring` also counts a price by the month, which beside "Add to cart" is only an instalment offer. */
function statesCharge(text: string, recurring: boolean): boolean {
  if (!AMOUNT.test(text)) return false;
  const tokens = tokensOf(text);
  return chargeWords.scan(tokens).length > 0 || (recurring && periodWords.scan(tokens).length > 0);
}

/** Whether following this address looks like an action. A long segment is an article's slug, not a command. */
function actsWhenFollowed(href: string): boolean {
  const url = URL.parse(href);
  if (!url || !/^https?:$/.test(url.protocol)) return true;
  const searched = /^(q|query|search|keyword|k|s|text|ss|to|su|subject|body)$/;
  const query = [...url.searchParams].flatMap(([name, value]) => (searched.test(name) ? [] : [name, value]));
  return [...`${url.pathname}/${url.hash.slice(1)}`.split("/"), ...query].some((segment) => {
    const words = segment
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .replace(/\.\w+$/, "")
      .split(/[^a-z]+/)
      .filter(Boolean);
    return (
      words.length <= 3 && [...words, words.join(""), words.slice(0, 2).join("")].some((word) => ACTION_PATHS.has(word))
    );
  });
}

function effectOfChoice({ role, name, group, beside, narrows, savesItself }: Evidence): Effect {
  const about = `${group} ${name}`;
  const sensitive = sensitiveWords.scan(tokensOf(about)).length > 0;
  const isToggle = role === "switch" || role === "checkbox";
  if (savesItself && !narrows && (sensitive || statesCharge(isToggle ? `${about} ${beside}` : about, true)))
    return "commit";
  return narrows ? "read" : "prepare";
}

function effectOfPress(evidence: Evidence): Effect {
  const { role, name, beside, dialog, href, form, submits } = evidence;
  const { opens, holds, rest } = readName(name);
  if (href) {
    const command = opens.includes("commitsAsLink") && rest < LINK_COMMAND_WORDS;
    return command || actsWhenFollowed(href) || statesCharge(`${name} ${beside}`, false) ? "commit" : "read";
  }
  if (submits && form === "other") return "commit";
  if (opens.includes("dismiss") && rest === 0 && !submits) return "read";
  // A heading that folds a section may name anything ("Payment", "Đặt hàng thế nào?"): the browser only unfolds it.
  if (role === "disclosure" && (!commits(opens) || rest >= 2)) return "read";
  if (commits(holds)) return "commit";

  const cart = holds.includes("cart");
  if (statesCharge(`${name} ${beside}`, !cart && role !== "option")) return "commit";
  if (cart) return "prepare";
  if (role === "option") return effectOfChoice(evidence);
  if (dialog !== undefined && (commits(readName(dialog).holds) || AMOUNT.test(dialog))) return "commit";
  if (submits && form === "search") return "read";
  if (opens.includes("prepare")) return "prepare";
  const pageNumber = /^[\s\d‹›«»<>←→]{1,4}$/.test(name) && evidence.narrows;
  return opens.includes("read") || pageNumber ? "read" : "commit";
}

/** What a step would do, judged from the element alone. What cannot be placed counts as committing. */
export function effectOf(gesture: Gesture, evidence: Evidence): Effect {
  const { role, narrows } = evidence;
  if (gesture === "enter") return narrows ? "read" : "commit";
  if (gesture === "type") return narrows ? "read" : "prepare";
  if (role === "textbox" || (gesture === "click" && (role === "combobox" || role === "select"))) return "read";
  if (role === "button" || role === "link" || role === "disclosure" || role === "option")
    return effectOfPress(evidence);
  return evidence.submits && evidence.form === "other" ? "commit" : effectOfChoice(evidence);
}

export function verdictOf(level: ActionLevel, effect: Effect): Verdict {
  if (effect === "read") return "run";
  if (level === "Act-0") return "refuse";
  return effect === "commit" ? "confirm" : "run";
}
