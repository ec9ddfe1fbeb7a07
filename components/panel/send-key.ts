import type { KeyboardEvent } from "react";

/** The key code that browsers report for a key that an input method took. */
const IME_KEY = 229;

/** Enter, unless it ends a Telex or VNI composition. */
export function isSendKey(event: KeyboardEvent): boolean {
  const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY;
  return event.key === "Enter" && !event.shiftKey && !composing;
}
