import { LIMITS } from "@/core/limits";

/** A page with less main text than this may be a wall, or a shell round a frame or a PDF. */
export const THIN = 1_000;

export const lengthOf = (texts: string[]): number => texts.reduce((sum, text) => sum + text.length, 0);

/** What fits in the limit on one page's text. */
export function withinLimit(texts: string[]): { paragraphs: string[]; read: number; total: number } {
  let read = 0;
  const paragraphs = texts.flatMap((text) => {
    const kept = text.slice(0, LIMITS.pageCharacters - read);
    read += kept.length;
    return kept || [];
  });
  return { paragraphs, read, total: lengthOf(texts) };
}
