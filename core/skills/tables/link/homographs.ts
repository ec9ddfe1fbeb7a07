import type { Hit } from "@/core/text/phrases";
import type { Token } from "@/core/text/tokens";
import { cues, type Cue } from "../vocabulary/cues";

// Without diacritics many words are spelled alike: "hang" is each (hàng) or a brand (hãng). Their neighbours tell.

const BEFORE_NOUN = /^(?:may|nhieu|so|moi|tung|theo|cac|nhung|loai|many|each|per)$/;
const AFTER_OWNER = /^(?:tung|moi|cac|nhung|thang|nam|quy|ngay|ca|mot|tat|toi|minh|ban|em|anh|chi|co|ba)$/;
const AFTER_YEAR = /^(?:\d|nay|ngoai|truoc|roi|sau|nao|qua|vua)/;

const keyAt = (tokens: Token[], at: number): string => tokens[at]?.key ?? "";

/** Whether a noun belongs here: after "mỗi" or "how many", or before "nào". */
export const isNounPlace = (tokens: Token[], at: number): boolean =>
  BEFORE_NOUN.test(keyAt(tokens, at - 1)) || keyAt(tokens, at + 1) === "nao";

/** Whether a word of the language stands where a name would: Lan (lần), Tuấn (tuần), "của An", "khách nam" (năm). */
export function mayBeName(tokens: Token[], at: number): boolean {
  const [before, key, after] = [-1, 0, 1].map((offset) => keyAt(tokens, at + offset)) as [string, string, string];
  if (tokens[at]!.word !== key || isNounPlace(tokens, at) || /^(?:nao|of)$/.test(before)) return false;
  if (key === "nam") return !AFTER_YEAR.test(after) && !/^(?:trong|ca|dau|cuoi|hang|mot|\d+)$/.test(before);
  if (/^(?:cua|anh|ong)$/.test(before) && (!after || !AFTER_OWNER.test(key))) return true;
  return (
    !/^(?:rows?|lines?|time|why|weeks?)$/.test(key) &&
    !!cues.at([tokens[at]!], 0)?.values.some((cue) => /^(?:rows|beyond|many|duplicates)$/.test(cue))
  );
}

/** Whether a verb may be a kind of row, where a cell reads so: "xuất" in a stock book, "bán" among trades. */
export function mayBeKind(tokens: Token[], at: number): boolean {
  const own = cues.at([tokens[at]!], 0)?.values ?? [];
  if (own.includes("export")) return !cues.scan(tokens).some(({ values }) => /xlsx|csv|json|md/.test(values.join()));
  if (keyAt(tokens, at) === "dat") return tokens[at + 1]?.kind !== "digits" && keyAt(tokens, at + 1) !== "nhat";
  if (keyAt(tokens, at) === "ban") return !isNounPlace(tokens, at) && keyAt(tokens, at + 1) !== "oi";
  return own.some((cue) => /^(?:sold|change|empty|duplicates)$/.test(cue));
}

/** Whether a cue is likelier to be a commoner word: "trong" (in), "qua" (via), "số chuyen" (trips). */
export function isUnlikelyCue(tokens: Token[], at: number, { to, values }: Hit<Cue>): boolean {
  if (to > at + 1) return false;
  const { word } = tokens[at]!;
  const [before, after] = [keyAt(tokens, at - 1), tokens[at + 1]];
  if (word === "trong") return !!after && !/^(?:bi|con|dang)$/.test(before);
  if (word === "qua") return after?.kind !== "digits";
  if (word === "may") return /^(?:nhieu|so|moi|tung|cac|may)$/.test(before);
  const isVerb = values.every((cue) => /^(?:export|join|append|chart|filter|divide|times|plus|again)$/.test(cue));
  return isVerb && (BEFORE_NOUN.test(before) || (word === "noi" && (/^\d/.test(before) || after?.key === "nao")));
}
