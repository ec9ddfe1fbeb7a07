import { fold } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { findMentions } from "./judge/kinds";
import { signs } from "./judge/signs";
import { readTitle } from "./judge/title";

export const SEEKING = /^(?:t[iì]m|mua|find|buy) /i;
/** As far as a word that opens a budget. */
const UNMARKED_WORDS = /^(?: (?!(?:duoi|tren|tam|khoang|gia) )[a-z]+(?![\p{L}\d]))*/u;
/** With no diacritics these end a name (cỏ, lá, từ, chó, đèn, vé) more often than a request. */
const ENDS_NAME = /^(?:co|la|tu|den|ve|ma|(?:cho )?cho)$/;

/** A kind's first word can pass for a function word, and so be missing from the product: "may" of "may loc nuoc". */
export function withFirstWord(product: string, text: string, language: Language): string {
  const opening = text.slice(0, Math.max(0, fold(text).indexOf(fold(product))));
  const [before = "", verb] = opening.trim().split(" ").reverse();
  if (!/^\p{L}+$/u.test(before)) return product;
  const joined = `${before} ${product}`;
  // "may tao oxy" opens with what reads as two pronouns.
  if (language === "vi" && verb === "may") return `${verb} ${joined}`;
  const openingKind = (words: string): number => {
    const [first] = findMentions(readTitle(words, language)).mentions;
    return first?.from === 0 ? first.to : 0;
  };
  if (openingKind(joined) > 1) return joined;
  if (language !== "vi" || (verb !== undefined && !SEEKING.test(`${verb} `))) return product;
  if (openingKind(joined)) return openingKind(product) > 1 ? product : joined;
  const isFiller = [signs().fillers, signs().purpose].some((list) => list.at(readTitle(before, language), 0));
  return isFiller || !verb || openingKind(product) ? product : joined;
}

/** Its last words can too, when they have no diacritics: "tu" of "bep tu", "nha" of "cay lau nha". */
export function withLastWords(product: string, text: string, language: Language): string {
  const start = fold(text).indexOf(fold(product));
  if (language !== "vi" || start < 0) return product;
  const end = start + product.length;
  const tail = UNMARKED_WORDS.exec(text.slice(end))?.[0] ?? "";
  const named = readTitle(product, language).words.length;
  const whole = readTitle(product + tail, language);
  const across = findMentions(whole).mentions.find(({ from, to }) => from < named && to > named);
  if (across) return whole.text.slice(0, whole.words[across.to]?.start).trim();
  // Straight before a figure, "co" is "about" and "tu" is "from".
  const endsClause = !/^\s*(?:\d|[^\s,.;!?\w])/.test(text.slice(end + tail.length));
  return endsClause && ENDS_NAME.test(tail.trim()) ? product + tail : product;
}
