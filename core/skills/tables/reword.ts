/** The request was read without the names of its files, which may have moved the words. */
export function reword(text: string, { words, start }: { words: string; start: number }, other: string): string {
  const at = text.startsWith(words, start) ? start : text.lastIndexOf(words);
  return at < 0 ? text : text.slice(0, at) + other + text.slice(at + words.length);
}
