const MARKS = /\p{M}+/gu;

/** Lower case without diacritics: "Đà Nẵng" is "da nang". NFD leaves đ whole, so it is mapped by hand. */
export function fold(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(MARKS, "").replaceAll("đ", "d");
}

/** Runs of letters and digits, as written. */
export function words(text: string): string[] {
  return text.normalize("NFC").match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function foldedWords(text: string): string[] {
  return words(fold(text));
}

/** One space for each run of white space, and none at the ends. */
export function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
