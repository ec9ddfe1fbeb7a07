import { PAYEE_LABELS } from "@/core/policy/gate/sum-words";
import {
  amountAmong,
  dealOf,
  holdsCandidate,
  placesOrder,
  sumsIn,
  type Amount,
  type Line,
  type Sum,
} from "@/core/policy/gate/sums";
import { fold } from "@/core/text/fold";
import { phraseList } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import { nameOf } from "../controls/labels";
import { ancestorsOf, DIALOG, isWordy } from "../controls/tree";
import { isHidden } from "../text-blocks";
import { linesOf } from "./lines";

/** What the page says about the thing that a control pays for or acts on. */
export interface Deal {
  amount?: Amount;
  payee?: string;
  /** The page's own lines about it. Where the amount is certain, its limits, balances and offers are left out. */
  facts: string[];
}

const SECTION = `form, section, article, aside, fieldset, li, tr, ${DIALOG}`;
const LONGEST_PART = 4_000;
const MOST_FACTS = 14;
const LONGEST_FACT = 140;
const payeeLabels = phraseList(PAYEE_LABELS);

interface Part {
  lines: Line[];
  sums: Sum[];
  /** It is wider than the control's own section. */
  beyond: boolean;
}

/** Whether `wider` takes in another row, card or bill: something with a paying button of its own. */
function holdsRival(wider: Element, own: Element, name: string, hasSums: boolean): boolean {
  return [...wider.querySelectorAll("button, [role=button], [type=submit], a")].some((other) => {
    if (own.contains(other) || other.closest("nav, header, footer") || isHidden(other)) return false;
    const otherName = nameOf(other);
    return otherName === name || (hasSums && other.localName !== "a" && /^(pays|moves)$/.test(dealOf(otherName)));
  });
}

/** The parts of the page around a control, from the nearest out to the widest that is still about it alone. */
function partsAround(element: Element, name: string, crossesSections: boolean): Part[] {
  const parts: Part[] = [];
  let own = element;
  let beyond = false;
  for (const above of [...ancestorsOf(element), element.ownerDocument.body]) {
    const hasSums = holdsCandidate(parts.at(-1)?.sums ?? []);
    if (isWordy(above, LONGEST_PART) || holdsRival(above, own, name, hasSums)) break;
    // A wrapper adds nothing.
    if (above.textContent !== own.textContent || parts.length === 0) {
      const lines = linesOf(above);
      parts.push({ lines, sums: sumsIn(lines), beyond });
    }
    own = above;
    beyond ||= above.matches(SECTION) && (parts.at(-1)?.lines.length ?? 0) > 0;
    if (above.matches(`main, ${DIALOG}`) || (beyond && !crossesSections)) break;
  }
  return parts;
}

function payeeIn(lines: Line[]): string | undefined {
  for (const [at, { text, field }] of lines.entries()) {
    const tokens = tokenize(text, "en");
    const label = payeeLabels.at(tokens, 0);
    if (!label) continue;
    const rest = text.slice(tokens[label.to - 1]?.end);
    if (!rest) return lines[at + 1]?.text;
    // "To" and "Đến" also open sentences.
    if (rest.startsWith(":") || field || (label.to > 1 && /^ \p{Lu}/u.test(rest))) return rest.replace(/^[:\s*]+/, "");
  }
  return undefined;
}

/** A price is for one. With more in the quantity field, the page has not said what is paid. */
const buysSeveral = (lines: Line[]): boolean =>
  lines.some(({ text, field }) => field && /^(so luong|sl|qty|quantity)\b\D*(?!1$)\d+$/.test(fold(text)));

function amountIn(parts: Part[], name: string, hasPayee: boolean): Sum | undefined {
  // A section with sums of its own is not about another section's total, unless it places the order.
  const own = parts.findLast(({ beyond }) => !beyond);
  const reach =
    placesOrder(name) || !own?.sums.some(({ kind }) => kind !== "aside")
      ? parts
      : parts.filter(({ beyond }) => !beyond);
  const stating = reach.filter(({ sums }) => holdsCandidate(sums) || amountAmong(sums, name, hasPayee));
  const [nearest] = stating;
  if (!nearest) return undefined;
  const found = amountAmong(nearest.sums, name, hasPayee);
  if (found && found.kind !== "price") return found;
  // A chosen way of delivery has its price, and the order's total stands further out.
  const onlyOptions = nearest.sums.every(({ kind, line }) => kind !== "price" || line.field);
  const total =
    onlyOptions &&
    stating.map(({ sums }) => amountAmong(sums, name, hasPayee)).find((sum) => sum && sum.kind !== "price");
  return (
    total ||
    (buysSeveral(nearest.lines) || (nearest.beyond && parts.at(-1)?.sums.length !== nearest.sums.length)
      ? undefined
      : found)
  );
}

/** `isPress` is false for a field or a switch, which pays nothing that is merely written near it. */
export function dealAround(element: Element, name: string, isPress: boolean): Deal {
  const deal = isPress ? dealOf(name) : "free";
  const parts = partsAround(element, name, deal === "pays" || deal === "moves");
  const payee = parts.map(({ lines }) => payeeIn(lines)).find(Boolean);
  const inName = sumsIn([{ text: name }]).findLast(({ kind }) => kind !== "aside");
  const sum =
    (isPress ? inName : undefined) ?? (deal === "free" ? undefined : amountIn(parts, name, payee !== undefined));

  // A total is for items that may be listed elsewhere. One thing's price is about its own card alone.
  const about =
    sum?.kind === "price"
      ? parts.filter(({ beyond }, at) => !beyond || !holdsCandidate(parts[at - 1]?.sums ?? []))
      : parts;
  const widest = about.at(-1);
  const isAside = (line: Line): boolean => {
    const own = widest?.sums.filter((other) => other.line.text === line.text) ?? [];
    return own.length > 0 && own.every(({ kind }) => kind === "aside");
  };
  const told = (part?: Part): string[] =>
    (part?.lines ?? []).flatMap((line) => (line.field || (sum && isAside(line)) ? [] : line.text));
  // The nearest lines are kept first, and then all are put in the page's order.
  const kept = new Set([...new Set(about.flatMap(told))].slice(0, MOST_FACTS));
  return {
    amount: sum && {
      value: sum.value,
      currency: sum.currency ?? widest?.sums.find(({ currency }) => currency)?.currency,
    },
    payee,
    facts: [...new Set(told(widest))].filter((text) => kept.has(text)).map((text) => text.slice(0, LONGEST_FACT)),
  };
}
