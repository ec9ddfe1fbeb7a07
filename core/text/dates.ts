import { toPieces, type Piece } from "./date-pieces";
import { DATE_RULES } from "./date-rules";
import { fromIso, toIso } from "./days";
import { detectLanguage } from "./detect-language";
import type { Language } from "./language";
import { lazy } from "./lazy";
import { tokenize, type Span } from "./tokens";

export { findTimes } from "./times";

export interface FoundDate extends Span {
  /** YYYY-MM-DD */
  date: string;
}

const rules = lazy(() =>
  DATE_RULES.map(({ pattern, day }) => ({
    day,
    steps: pattern.split(" ").map((step) => {
      const [, name, kinds = "", optional] = /^(?:(\w+)=)?([^?]+)(\?)?$/.exec(step)!;
      return { name, kinds: kinds.split("|"), optional };
    }),
  })),
);

function readDate(
  pieces: Piece[],
  from: number,
  today: number,
  language: Language,
): { day: number; to: number } | undefined {
  let best: { day: number; to: number } | undefined;
  for (const rule of rules()) {
    const parts: Record<string, Piece> = {};
    let at = from;
    let to = from;
    const fits = rule.steps.every(({ name, kinds, optional }) => {
      const piece = pieces[at];
      if (!piece || !kinds.includes(piece.kind)) return optional;
      if (name) parts[name] = piece;
      at++;
      // A joining word that leads nowhere, like the "in" of "3 May in Hanoi", is not part of the date.
      if (name || !optional) to = at;
      return true;
    });
    const day = fits && to > (best?.to ?? from) ? rule.day(parts, { today, language }) : undefined;
    if (day !== undefined) best = { day, to };
  }
  return best;
}

/**
 * Every day that a text names, seen from `today` (YYYY-MM-DD): "mốt", "t5 tuần sau", "27 Tết", "first Monday of May".
 * A day with no year is the next such day. Numeric dates are day first in Vietnamese and month first in English.
 */
export function findDates(text: string, today: string, language: Language = detectLanguage(text) ?? "vi"): FoundDate[] {
  const pieces = toPieces(tokenize(text, language), text, language);
  const found: FoundDate[] = [];
  for (let at = 0; at < pieces.length;) {
    const read = pieces[at]!.kind === "other" ? undefined : readDate(pieces, at, fromIso(today), language);
    if (read) found.push({ date: toIso(read.day), start: pieces[at]!.start, end: pieces[read.to - 1]!.end });
    at = read?.to ?? at + 1;
  }
  return found;
}
