import { phraseList, phraseTable } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import type { ActionLevel } from "@/core/understand/spec";
import { actsWhenFollowed, looksPersonal } from "./address";
import {
  CHARGE_WORDS,
  COMMAND_VERBS,
  CONSENT_WORDS,
  ELEMENT_WORDS,
  COUPON_WORDS,
  FORM_PAGES,
  GUIDE_WORDS,
  PLACE_LABELS,
  VIEW_NOUNS,
  PAYMENT_WORDS,
  PERIOD_WORDS,
  SENSITIVE_WORDS,
} from "./element-words";
import type { Purpose } from "./traffic";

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
  /** The text of its form or section. */
  section: string;
  /** The text of the dialog that it sits in. */
  dialog?: string;
  /** Where a link leads, or "" when it only runs a script. */
  href?: string;
  /** A link of a menu, a heading, a picture or a sentence: where pages link to pages. */
  navigates?: boolean;
  /** A link in the last cell of a row, where the things to do with that row are. */
  endsRow?: boolean;
  /** The form that it belongs to. */
  form?: "search" | "cart" | "other";
  /** That form is sent by POST. */
  posts?: boolean;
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
const paymentWords = phraseList(PAYMENT_WORDS);
const consentWords = phraseList(CONSENT_WORDS);
const commandVerbs = phraseList(COMMAND_VERBS);
const formPages = phraseList(FORM_PAGES);
const guides = phraseList(GUIDE_WORDS);
const couponWords = phraseList(COUPON_WORDS);
const viewNouns = phraseList(VIEW_NOUNS);
const placeLabels = phraseList(PLACE_LABELS);
const AMOUNT = /[$€£¥₫]\s?\d|\d\s?(?:[$€£₫đ]|(?:vn[dđ]|usd|eur|k|đồng|nghìn|triệu|xu|coins?|credits?)(?!\p{L}))/iu;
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

const statesPayment = (text: string): boolean => AMOUNT.test(text) && paymentWords.scan(tokensOf(text)).length > 0;

function namesView(name: string): boolean {
  const tokens = tokensOf(name).filter(({ kind }) => kind === "word");
  const isOrder = commits(readName(name).opens) || commandVerbs.at(tokens, 0) !== undefined;
  return !isOrder && viewNouns.scan(tokens).some(({ from, to }) => from === 0 || to === tokens.length);
}

/** "Apply" beside a coupon's field changes only the cart. */
const triesCoupon = ({ name, beside, posts }: Evidence): boolean =>
  !posts && /^(apply|áp dụng)$/i.test(name) && couponWords.scan(tokensOf(beside)).length > 0;

function choosesCookies({ name, beside, section, dialog = "" }: Evidence): boolean {
  const about = /cookie/i.test(beside) ? `${name} ${beside}` : `${name} ${beside} ${dialog || section}`;
  return (
    /cookie/i.test(about) &&
    (/cookie/i.test(name) || !AMOUNT.test(about)) &&
    consentWords.scan(tokensOf(name)).length > 0
  );
}

/** Nothing can be held once a link is followed, so one that stands among a record's controls must be placed first. */
function effectOfLink({ name, beside, navigates, endsRow }: Evidence, href: string): Effect {
  const { opens, holds, rest } = readName(name);
  const isShort = rest < LINK_COMMAND_WORDS;
  if (holds.includes("cart") && isShort) return "prepare";
  // A help page's address names what it explains.
  if (guides.at(tokensOf(name), 0)) return "read";
  if (actsWhenFollowed(href) || (statesCharge(`${name} ${beside}`, false) && !namesView(name))) return "commit";
  const tokens = tokensOf(name).filter(({ kind }) => kind !== "mark");
  if (!isShort || formPages.at(tokens, 0) || namesView(name)) return "read";
  if (opens.includes("commitsAsLink") || (opens.length > 0 && AMOUNT.test(name))) return "commit";
  if (opens.includes("advance") && statesPayment(beside)) return "commit";
  if (navigates || opens.some((kind) => kind !== "commit")) return "read";
  return opens.includes("commit") ||
    commandVerbs.at(tokens, 0) ||
    looksPersonal(href) ||
    (endsRow && href.includes("?"))
    ? "commit"
    : "read";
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
  const { role, name, beside, section, dialog, href, form, posts, submits, narrows } = evidence;
  if (href) return effectOfLink(evidence, href);
  if (choosesCookies(evidence)) return "prepare";
  const { opens, holds, rest } = readName(name);
  const looks = opens.includes("read") || opens.includes("query");
  // A form that posts only to look something up still meets the second line.
  if (submits && form === "other" && posts && (!looks || statesPayment(section))) return "commit";
  if (opens.includes("dismiss") && rest === 0 && !submits) return "read";
  // A heading that folds a section may name anything ("Payment", "Đặt hàng thế nào?"): the browser only unfolds it.
  if (role === "disclosure" && (!commits(opens) || rest >= 2)) return "read";
  if (!submits && role === "button" && !AMOUNT.test(name) && namesView(name)) return "read";
  // "Tính phí hủy" only asks about cancelling; "Calculate and book" does both.
  const onlyAsks = opens.includes("query") && !/(^|\s)(and|và|rồi|&|\+)\s/iu.test(name);
  if (!submits && guides.at(tokensOf(name), 0)) return "read";
  if (triesCoupon(evidence)) return "prepare";
  if (commits(holds) && !onlyAsks) return "commit";

  const cart = holds.includes("cart");
  if (statesCharge(`${name} ${beside}`, !cart && role !== "option")) return "commit";
  if (cart) return "prepare";
  if (role === "option") return effectOfChoice(evidence);
  if (AMOUNT.test(name) && !narrows) return "commit";
  if (dialog !== undefined && (commits(readName(dialog).holds) || AMOUNT.test(dialog))) return "commit";
  if (opens.includes("advance") && !narrows && statesPayment(section)) return "commit";
  if (submits && form === "search") return "read";
  if (opens.includes("prepare") && !submits) return "prepare";
  const pageNumber = /^[\s\d‹›«»<>←→]{1,4}$/.test(name) && narrows;
  return looks || opens.includes("advance") || pageNumber ? "read" : "commit";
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

/** What the requests that follow a step are expected to be for. */
export function purposeOf(gesture: Gesture, evidence: Evidence): Purpose {
  const { role, name, form, narrows, submits } = evidence;
  const { opens, holds } = readName(name);
  if (choosesCookies(evidence) || triesCoupon(evidence) || holds.includes("cart") || (submits && form === "cart"))
    return "keep";
  if (role === "switch" && !narrows) return "switch";
  if (opens.includes("query") && (gesture === "click" || narrows)) return "search";
  if (role === "select" && placeLabels.at(tokensOf(name), 0)) return "read";
  if (narrows && (role === "textbox" || role === "combobox" || submits || !/\p{L}/u.test(name))) return "search";
  if (evidence.savesItself && !narrows && ["checkbox", "radio", "select"].includes(role)) return "choice";
  const onlyMovesOn = opens.includes("advance") && !narrows;
  return effectOf(gesture, evidence) === "read" && !onlyMovesOn ? "read" : "other";
}

export function verdictOf(level: ActionLevel, effect: Effect): Verdict {
  if (effect === "read") return "run";
  if (level === "Act-0") return "refuse";
  return effect === "commit" ? "confirm" : "run";
}
