import { squeeze } from "@/core/text/fold";
import { findAddresses } from "./addresses";
import { findByLayout } from "./columns";
import { findPersonalData, type PersonalData, type PersonalKind } from "./personal-data";

const NEVER_TYPED: PersonalKind[] = ["card", "password", "code"];
export const SECRET_KINDS: PersonalKind[] = [...NEVER_TYPED, "key", "id", "account"];
export const MASK = "••••";

/** A value that was recognised in one text, so that it can be found in another, where its label is missing. */
export interface Known {
  kind: PersonalKind;
  value: string;
}

const isSecret = ({ kind }: { kind: PersonalKind }): boolean => SECRET_KINDS.includes(kind);

/** In the order of the text. Those that overlap become one, of the first one's kind. */
function merged(all: PersonalData[]): PersonalData[] {
  const spans: PersonalData[] = [];
  for (const span of all.toSorted((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else spans.push({ ...span });
  }
  return spans;
}

const unmasked = (text: string, spans: PersonalData[]): PersonalData[] =>
  merged(spans.filter(({ start, end }) => !/^\[\w+\]$|••••/.test(text.slice(start, end))));
const findSecrets = (text: string): PersonalData[] =>
  unmasked(text, [...findByLayout(text), ...findPersonalData(text)].filter(isSecret));
const findPrivate = (text: string): PersonalData[] =>
  unmasked(text, [...findByLayout(text), ...findPersonalData(text), ...findAddresses(text)]);

function replace(text: string, spans: PersonalData[], mask: (found: Known) => string): string {
  let result = "";
  let at = 0;
  for (const { kind, start, end } of spans) {
    result += text.slice(at, start) + mask({ kind, value: text.slice(start, end) });
    at = end;
  }
  return result + text.slice(at);
}

const valuesAt = (text: string, spans: PersonalData[]): Known[] =>
  spans.map(({ kind, start, end }) => ({ kind, value: squeeze(text.slice(start, end)) }));
export const secretsIn = (text: string): Known[] => valuesAt(text, findSecrets(text));
export const privateValuesIn = (text: string): Known[] => valuesAt(text, findPrivate(text));

/** Where the values stand whole, in any case; a number, however it is grouped. */
function findKnown(text: string, known: Known[]): PersonalData[] {
  if (known.length === 0) return [];
  const [lower, digits] = [text.toLowerCase(), text.replace(/[ .,-]/g, "")];
  return known.flatMap(({ kind, value }) => {
    const number = /^[\d .-]+$/.test(value) ? value.replace(/\D/g, "") : undefined;
    if (!(number ? digits.includes(number) : lower.includes(value.toLowerCase()))) return [];
    const pattern = number
      ? `(?<!\\d[.,]?)${[...number].join(number.length > 5 ? "[ .,-]?" : " ?")}(?![.,]?\\d)`
      : `(?<![a-z\\d])${value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![a-z\\d])`;
    return [...text.matchAll(new RegExp(pattern, "gi"))].map(({ 0: { length }, index }) => ({
      kind,
      start: index,
      end: index + length,
    }));
  });
}

/** A card, an ID or an account keeps its last three digits, so that its owner can tell which it was. */
function maskOf({ kind, value }: Known): string {
  return kind === "card" || kind === "id" || kind === "account" ? MASK + value.replace(/\D/g, "").slice(-3) : MASK;
}

/** For whatever is stored. */
export function maskSecrets(text: string): string {
  return replace(text, findSecrets(text), maskOf);
}

export function maskKnown(text: string, secrets: Known[]): string {
  return replace(text, merged(findKnown(text, secrets)), maskOf);
}

/** For text that leaves this computer: each secret, phone number, email and address becomes its kind: "[card]". */
export function redact(text: string, known: Known[] = []): string {
  return replace(text, merged([...findKnown(text, known), ...findPrivate(text)]), ({ kind }) => `[${kind}]`);
}

/** Whether the text holds a card number, a password, a one-time code or a mask. finAI never types these. */
export function holdsSecret(text: string): boolean {
  return text.includes(MASK) || findPersonalData(text).some(({ kind }) => NEVER_TYPED.includes(kind));
}
