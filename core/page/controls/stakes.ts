import { maskSecrets } from "@/core/policy/redact";
import { fold } from "@/core/text/fold";
import { textBlocks } from "../text-blocks";
import { controlsUnder, formOf, isField, type Control } from "./control";
import { rowOf } from "./labels";
import { ancestorsOf, closest, DIALOG, elementOf, FIELD, isWordy, textOf } from "./tree";

/** What a step puts at stake, for the confirmation dialog. Secrets are masked. */
export interface Stakes {
  host: string;
  /** The element's own words. */
  label: string;
  /** The row, card or dialog that it concerns. */
  concerns: string;
  amount?: string;
  recipient?: string;
  values: { label: string; value: string }[];
}

const AMOUNT = /(?:US\$|[$€£¥₫])\s?\d(?:[\d.,]*\d)?|\d(?:[\d.,]*\d)?\s?(?:[$€£₫đ]|vn[dđ]|usd|eur|đồng)(?![\p{L}\d])/giu;
const TOTAL = /(?<!sub|sub-)total|amount|you pay|tong|thanh tien|so tien|can tra|can thanh toan/;
/** Text this short beside a button only gives the total, which the dialog shows anyway. */
const BARE_TOTAL = 24;
const RECIPIENT =
  /^(to|den|toi|send to|pay to|payee|recipient|beneficiary|(ten )?nguoi (nhan|thu huong)|tai khoan nhan)( *:|$| [a-z]*name)/;
const MASK = "••••";
const SHOWN_VALUE = 600;

/** The part of the page whose fields go with this element: its form, dialog or row, else the nearest fields. */
function scopeOf(element: Element): Element {
  const { body } = element.ownerDocument;
  return (
    formOf(element) ??
    closest(element, DIALOG) ??
    rowOf(element) ??
    ancestorsOf(element).find((above) => above.querySelector(FIELD)) ??
    body
  );
}

function valuesIn(scope: Element): Stakes["values"] {
  return controlsUnder(scope).flatMap(({ id, role, names: [label = ""], group, value, on, secret }) => {
    if (secret) return (elementOf(id) as HTMLInputElement | undefined)?.value ? { label, value: MASK } : [];
    if (isField(role)) return value ? { label, value: maskSecrets(value).slice(0, SHOWN_VALUE) } : [];
    if (!on || role === "disclosure" || role === "button" || role === "link") return [];
    return role === "radio" || role === "option" ? { label: group, value: label } : { label, value: "✓" };
  });
}

/** The last total in the nearest part of the page that states one. A label and its figure may be on separate lines. */
function totalNear(element: Element): string | undefined {
  for (const above of [...ancestorsOf(element).filter((_, at) => at % 2 === 1), element.ownerDocument.body]) {
    const lines = textBlocks(above);
    const totals = lines.flatMap((line, at) =>
      line.length < 120 && TOTAL.test(fold(line))
        ? ((line.match(AMOUNT) ?? lines[at + 1]?.match(AMOUNT))?.at(-1) ?? [])
        : [],
    );
    if (totals.length > 0) return totals.at(-1);
  }
  return undefined;
}

/**
 * `seal` changes whenever anything that the user was shown, or that would be sent, does. It holds secrets and hidden
 * fields, so it never leaves the page.
 */
export function stakesOf(element: Element, control: Control, beside: string): { stakes: Stakes; seal: string } {
  const scope = scopeOf(element);
  const dialog = closest(element, DIALOG);
  const label = control.names[0] ?? "";
  const concerns =
    control.row ||
    (dialog && !dialog.querySelector(FIELD) ? textOf(dialog) : "") ||
    (beside.match(AMOUNT) && beside.length > BARE_TOTAL ? beside : "");
  const values = valuesIn(scope);
  const lines = isWordy(scope, 20_000) ? [] : textBlocks(scope);
  const named = values.find((field) => RECIPIENT.test(fold(field.label)));
  const stated = lines.findIndex((line) => RECIPIENT.test(fold(line)));
  // A lone "Buy now" concerns what the page is about.
  const title = formOf(element) || dialog ? null : element.ownerDocument.querySelector("h1");
  const stakes: Stakes = {
    host: element.ownerDocument.location.hostname,
    label,
    concerns: maskSecrets(concerns || (title ? textOf(title, 200) : "")),
    amount:
      label.match(AMOUNT)?.[0] ??
      (control.row ? undefined : totalNear(element)) ??
      (concerns || beside).match(AMOUNT)?.at(-1),
    recipient: named?.value ?? (lines[stated]?.split(":")[1]?.trim() || undefined),
    values: values.filter((field) => field !== named),
  };

  const form = formOf(element);
  const sent = [...scope.querySelectorAll<HTMLInputElement>("input, select, textarea, [contenteditable]")].map(
    ({ name, value, checked, textContent }) => [name, value ?? textContent, checked],
  );
  const target = [element.getAttribute("href"), element.getAttribute("formaction"), form?.getAttribute("action")];
  const figures = lines.join(" ").match(AMOUNT);
  return {
    stakes,
    seal: JSON.stringify([
      element.ownerDocument.URL,
      control.id,
      control.on,
      stakes,
      sent,
      target,
      figures,
      lines[stated + 1 || Infinity],
    ]),
  };
}
