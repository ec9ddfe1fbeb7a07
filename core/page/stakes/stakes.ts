import type { Amount } from "@/core/policy/gate/sums";
import { holdsSecret, maskSecrets } from "@/core/policy/redact";
import { controlsUnder, formOf, isField, type Control } from "../controls/control";
import { rowOf } from "../controls/labels";
import { ancestorsOf, closest, DIALOG, elementOf, FIELD, textOf } from "../controls/tree";
import { dealAround } from "./deal";

/** What a step puts at stake, for the confirmation dialog. Passwords, cards and codes are masked. */
export interface Stakes {
  host: string;
  /** The element's own words. */
  label: string;
  /** What the page is about and whose it is, where the facts leave it out. */
  concerns: string;
  amount?: Amount;
  recipient?: string;
  values: { label: string; value: string }[];
  facts: string[];
}

const MASK = "••••";
const SHOWN_VALUE = 600;
const COUNTDOWN = /\d+:\d\d(:\d\d)?|\d+ ?(s|seconds?|giây)(?!\p{L})/gu;

/** A payee's account is shown whole: it is what the user must check. */
const shown = (text: string): string => (holdsSecret(text) ? maskSecrets(text) : text);

/** The part of the page whose fields go with this element: its form, dialog or row, else the nearest fields. */
function scopeOf(element: Element): Element {
  const { body } = element.ownerDocument;
  return (
    formOf(element) ??
    closest(element, DIALOG) ??
    rowOf(element) ??
    ancestorsOf(element).find((above) => above.querySelector(FIELD) || above.matches("section, article")) ??
    body
  );
}

function valuesOf(controls: Control[]): Stakes["values"] {
  return controls.flatMap(({ id, role, names: [label = ""], group, value, on, secret }) => {
    if (secret) return (elementOf(id) as HTMLInputElement | undefined)?.value ? { label, value: MASK } : [];
    if (isField(role)) return value ? { label, value: shown(value).slice(0, SHOWN_VALUE) } : [];
    if (!on || role === "disclosure" || role === "button" || role === "link") return [];
    return role === "radio" || role === "option" ? { label: group, value: label } : { label, value: "✓" };
  });
}

/**
 * `seal` changes whenever anything that the user was shown, or that would be sent, does. It holds secrets and hidden
 * fields, so it never leaves the page.
 */
export function stakesOf(element: Element, control: Control): { stakes: Stakes; seal: string } {
  const { ownerDocument: document } = element;
  const scope = scopeOf(element);
  const label = control.names[0] ?? "";
  const { amount, payee, facts } = dealAround(element, label, ["button", "link", "disclosure"].includes(control.role));
  const controls = controlsUnder(scope);
  const labels = new Set(
    controls.flatMap(({ role, names, group }) => (role === "radio" ? group : isField(role) ? names : [])),
  );
  const heading = document.querySelector("h1");
  const title = heading ? textOf(heading, 200) : "";
  const stakes: Stakes = {
    host: document.location.hostname,
    label,
    concerns: shown(
      [...new Set([title, document.title.slice(0, 120)])].filter((text) => text && !facts.includes(text)).join("\n"),
    ),
    amount,
    recipient: payee && shown(payee),
    values: valuesOf(controls).filter(({ value }) => value !== payee),
    facts: facts.filter((fact) => !labels.has(fact.replace(/[\s*]+$/, ""))).map(shown),
  };

  const sent = [...scope.querySelectorAll<HTMLInputElement>("input, select, textarea, [contenteditable]")].map(
    ({ name, value, checked, textContent }) => [name, value ?? textContent, checked],
  );
  const target = [
    element.getAttribute("href"),
    element.getAttribute("formaction"),
    formOf(element)?.getAttribute("action"),
  ];
  // A clock that counts down beside the button changes nothing that is approved.
  const lasting = { ...stakes, facts: stakes.facts.join(" ").replace(COUNTDOWN, "").replaceAll(" ", "") };
  return { stakes, seal: JSON.stringify([document.URL, control.id, control.on, lasting, sent, target]) };
}
