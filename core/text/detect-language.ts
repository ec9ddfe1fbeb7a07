import * as en from "./en/spelling";
import { fold } from "./fold";
import type { Language } from "./language";
import { lazy } from "./lazy";
import * as vi from "./vi/spelling";
import { fromTelex, isSyllable } from "./vi/syllable";

const QUOTED_OR_ADDRESS = /"[^"]*"|“[^”]*”|`[^`]*`|\S*[@/]\S*/g;
const chatWords = lazy(() => new Set(Object.values(vi.CHAT_SPELLINGS).join(" ").split(" ")));
const englishChatWords = lazy(() => new Set(Object.values(en.CHAT_SPELLINGS).join(" ").split(" ")));

/** Above zero for Vietnamese. Vietnamese weighs more: people mix English words into it, and seldom the reverse. */
function lean(written: string, first: boolean): number {
  const word = written.toLowerCase();
  const key = fold(word);
  const isName = !first && written !== word && written !== written.toUpperCase();
  if (en.COMMON_WORDS.has(word)) return -1.5;
  if (key !== word) return isName ? 0.3 : isSyllable(key) || chatWords().has(word) ? 2 : 0;
  if (isName || word.length < 2) return 0;
  if (vi.COMMON_WORDS.has(key)) return key === "vs" ? 0 : 1.5;
  if (chatWords().has(word)) return 0.8;
  if (englishChatWords().has(word)) return -1;
  if (isSyllable(key))
    return /^(?:a|an|to|me|do|go|so|no|can|am|may|pay|buy|say|day|top|set|hi|he)$/.test(key) ? 0 : 0.4;
  const telex = en.TELEX_LOOKALIKES.has(word) ? undefined : fromTelex(word);
  return telex ? (vi.COMMON_WORDS.has(fold(telex)) ? 1.5 : 0.4) : -0.35;
}

/** The language of a request, with or without diacritics. Undefined when it shows none: a sum, a product's name. */
export function detectLanguage(text: string): Language | undefined {
  const opening = text.slice(0, 400).normalize("NFC");
  // What follows a colon is often pasted text, in another language than the request.
  for (const part of [opening.split(/: |\n/)[0]!.replace(QUOTED_OR_ADDRESS, " "), opening]) {
    // The "on" of làm ơn and cảm ơn is not English.
    const words = (part.replace(/\b([lc]am) on\b/gi, "$1").match(/\p{L}+/gu) ?? []).slice(0, 40);
    const leans = words.map((word, at) => lean(word, at === 0));
    // Before a Vietnamese word, "them" is thêm and "it" is ít.
    const isBorrowed = (at: number): boolean =>
      leans.some((weight) => weight >= 1.5) &&
      (leans[at + 1] ?? 0) > 0 &&
      isSyllable(words[at] ?? "") &&
      /^[a-z]+$/.test(words[at + 1] ?? "");
    const score = leans.reduce((sum, weight, at) => sum + (weight < 0 && isBorrowed(at) ? 0 : weight), 0);
    if (score >= 0.75) return "vi";
    // One English word is enough before a quotation: translate "xin chào".
    if (score <= (/["“`]/.test(opening) ? -0.3 : -0.75)) return "en";
  }
  return undefined;
}
