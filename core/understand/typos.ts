import { lazy, wordSet } from "@/core/text/lazy";
import type { Token } from "@/core/text/tokens";

/** Long enough that one slip seldom makes another real word. */
const LONG =
  wordSet(`summarize summary translate compare comparison recommend calculate explain extract difference subscribe
  unsubscribe transfer schedule calendar reminder spreadsheet purchase password tomorrow headphones restaurant message`);
/** Mended only when two neighbouring letters changed places: "sned", "chrat". */
const SHORT =
  wordSet(`send delete cancel submit order book post reply draft write chart table find search click scroll page this
  email remind list export filter price what fill cart tabs weather flight laptop under pay buy open trang chuyen khoan`);

const without = (word: string, at: number): string => word.slice(0, at) + word.slice(at + 1);

const slips = lazy(() => {
  const meant = new Map<string, string>();
  for (const word of [...LONG, ...SHORT]) {
    for (let at = 1; at < word.length; at++) {
      if (at < word.length - 1) meant.set(word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2), word);
      if (LONG.has(word) || word.length > 5) meant.set(without(word, at), word);
    }
    meant.set(word, word);
  }
  for (const real of ["fight", "filer", "massage", "compact"]) meant.set(real, real);
  return meant;
});

function mend(word: string): string | undefined {
  const known = slips().get(word);
  if (known || word.length < 7 || word.length > 13 || /(?:s|d|r|ing)$/.test(word)) return known;
  for (let at = 1; at < word.length; at++) {
    const near = slips().get(without(word, at));
    if (near && LONG.has(near)) return near;
  }
  return undefined;
}

/** Mends one slip in the words that decide what a request asks for. */
export function mendTypos(tokens: Token[]): Token[] {
  return tokens.map((token) => {
    const word = token.kind === "word" && !token.quoted ? mend(token.word) : undefined;
    return word && word !== token.word ? { ...token, word, key: word } : token;
  });
}
