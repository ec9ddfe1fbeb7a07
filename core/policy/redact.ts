import { findPersonalData, type PersonalKind } from "./personal-data";

const NEVER_TYPED: PersonalKind[] = ["card", "password", "code"];
export const SECRET_KINDS: PersonalKind[] = [...NEVER_TYPED, "id", "account"];

function replace(text: string, kinds: PersonalKind[], mask: (kind: PersonalKind, value: string) => string): string {
  let result = "";
  let at = 0;
  for (const { kind, start, end } of findPersonalData(text)) {
    if (!kinds.includes(kind)) continue;
    result += text.slice(at, start) + mask(kind, text.slice(start, end));
    at = end;
  }
  return result + text.slice(at);
}

/** For history. A card, an ID or an account keeps its last three digits, so that its owner can tell which it was. */
export function maskSecrets(text: string): string {
  return replace(text, SECRET_KINDS, (kind, value) =>
    kind === "password" || kind === "code" ? "••••" : `••••${value.replace(/\D/g, "").slice(-3)}`,
  );
}

/** For text that leaves this computer: each secret, phone number and email becomes its kind, such as "[card]". */
export function redact(text: string): string {
  return replace(text, [...SECRET_KINDS, "phone", "email"], (kind) => `[${kind}]`);
}

/** Whether the text holds a card number, a password or a one-time code. finAI never types these. */
export function holdsSecret(text: string): boolean {
  return findPersonalData(text).some(({ kind }) => NEVER_TYPED.includes(kind));
}
