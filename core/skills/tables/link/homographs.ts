import type { Table } from "@/core/table/table";
import type { Language } from "@/core/text/language";
import type { Hit } from "@/core/text/phrases";
import { canBe, type Token } from "@/core/text/tokens";
import { isDate, isMoney, means } from "../parse/roles";
import { cues, rowNouns, type Cue } from "../vocabulary/cues";
import type { Reading } from "./reading";

// Without diacritics many words are spelled alike: "hang" is each (hàng) or a brand (hãng). Their neighbours tell.

const BEFORE_NOUN = /^(?:may|nhieu|so|moi|tung|theo|cac|nhung|loai|many|each|per)$/;
const AFTER_OWNER = /^(?:tung|moi|cac|nhung|thang|nam|quy|ngay|ca|mot|tat|toi|minh|ban|em|anh|chi|co|ba)$/;
const GIVEN_NAMES = /^(?:hang|dung|trang|thanh|lam|an|sang|dong|dat|loc)$/;
const COMMONEST =
  /^(?:cua|cac|nhung|cho|minh|ban|xem|tim|tinh|lay|vay|the|nay|tai|trong|vao|ben|qua|thi|duoc|dang|roi|lai|bang|thanh|lam|can|muon|biet|trang|het|mot|cai|nam|nha|dung|for|with|are|was|all|any|one|you|will|show|get|out|other|table|data|page|work|live|account)$/;
const AFTER_YEAR = /^(?:\d|nay|ngoai|truoc|roi|sau|nao|qua|vua)/;

const keyAt = (tokens: Token[], at: number): string => tokens[at]?.key ?? "";

/** Whether a noun belongs here: after "mỗi", "how many" or "top 5", or before "nào". */
export const isNounPlace = (tokens: Token[], at: number): boolean =>
  BEFORE_NOUN.test(keyAt(tokens, at - 1)) ||
  keyAt(tokens, at + 1) === "nao" ||
  (tokens[at - 1]?.kind === "digits" && (at === 1 || keyAt(tokens, at - 2) === "top"));

/** Whether a word of the language stands where a name would: Lan (lần), Tuấn (tuần), "của An", "khách nam" (năm). */
export function mayBeName(tokens: Token[], at: number): boolean {
  const [before, key, after] = [-1, 0, 1].map((offset) => keyAt(tokens, at + offset)) as [string, string, string];
  if (tokens[at]!.word !== key || isNounPlace(tokens, at) || /^(?:nao|of)$/.test(before)) return false;
  if (key === "nam") return !AFTER_YEAR.test(after) && !/^(?:trong|ca|dau|cuoi|hang|mot|\d+)$/.test(before);
  if (before === "ong" || (/^(?:cua|anh)$/.test(before) && (!after || !AFTER_OWNER.test(key)))) return true;
  // Hằng, Dũng, Trang or Lâm, where a request or its clause has its subject.
  if (
    (at === 0 || /^(?:con|voi|va|ban|em|chi|cho)$/.test(before)) &&
    GIVEN_NAMES.test(key) &&
    !/^(?:thang|ngay|nam|quy|nay|nao|ra|cac|nhung|theo)$/.test(after) &&
    !(key === "loc" && rowNouns.at(tokens, at + 1))
  )
    return true;
  return (
    !/^(?:rows?|lines?|time|why|weeks?)$/.test(key) &&
    !!cues.at([tokens[at]!], 0)?.values.some((cue) => /^(?:rows|beyond|many|duplicates)$/.test(cue))
  );
}

/** Whether a word of the language may be a cell that reads so: "xuất" in a stock book, "bán" among trades. */
export function mayBeKind(tokens: Token[], at: number): boolean {
  const own = cues.at([tokens[at]!], 0)?.values ?? [];
  const [before, key, after] = [-1, 0, 1].map((offset) => keyAt(tokens, at + offset)) as [string, string, string];
  if (key === "toi") return /^(?:buoi|ca|gio|vao|bua)$/.test(before);
  // Tùng and Hiền, before what they did.
  if (/^(?:tung|hien)$/.test(key))
    return /^(?:chi|ban|mua|lam|da|duoc|thu|tieu|chay|no|)$/.test(after) && !/^(?:theo|cua)$/.test(after ? before : "");
  // A rarer filler is a name where a cell reads so: "xe Kia".
  if (own.length === 0 && key.length > 2 && !COMMONEST.test(key) && key !== "dat") return true;
  // "for Growth", "only Theo": where a name is due, so may any cue be.
  if (/^(?:for|only|just|except|did|does)$/.test(keyAt(tokens, at - 1)) && own.length > 0)
    return !/^(?:no|not|each)$/.test(keyAt(tokens, at));
  if (own.includes("export")) return !cues.scan(tokens).some(({ values }) => /xlsx|csv|json|md/.test(values.join()));
  if (keyAt(tokens, at) === "dat") return tokens[at + 1]?.kind !== "digits" && keyAt(tokens, at + 1) !== "nhat";
  if (keyAt(tokens, at) === "ban") return !isNounPlace(tokens, at) && keyAt(tokens, at + 1) !== "oi";
  return own.some((cue) => /^(?:sold|change|empty|duplicates)$/.test(cue));
}

/** An everyday verb before "bao nhiêu" is not part of a name: "mất bao nhiêu" has nothing to do with "Mặt nạ". */
export const isVerbPlace = (tokens: Token[], at: number): boolean =>
  (at === 0 || /^(?:toi|minh|da|phai|thi|khach)$/.test(keyAt(tokens, at - 1))) &&
  /^(?:mat|ton|thu|chi|tra|mua|nhan|dong)$/.test(keyAt(tokens, at)) &&
  /^(?:bao|may|het|duoc)$/.test(keyAt(tokens, at + 1));

/** Whom the user is talking to: "shop ơi", "bao nhiêu vậy ad". */
export const isVocative = (tokens: Token[], at: number): boolean =>
  /^(?:shop|ad|admin|bot|bro|sep)$/.test(keyAt(tokens, at)) &&
  (keyAt(tokens, at + 1) === "oi" ||
    (!/\w/.test(keyAt(tokens, at + 1)) && /^(?:vay|v|nha|nhe|the|a|di|voi|khong)$/.test(keyAt(tokens, at - 1))));

/** Whether "chi" is "chỉ" (only) and not "chi" (spend). */
export const isOnly = (tokens: Token[], at: number): boolean =>
  keyAt(tokens, at) === "chi" &&
  (/^(?:lay|tinh|co|xem|hien|giu|rieng)$/.test(keyAt(tokens, at + 1)) || tokens.at(-1)!.key === "thoi");

/** After "how many", "total" or "per". */
export const isAmountPlace = (tokens: Token[], at: number): boolean =>
  /^(?:may|nhieu|so|moi|tong|many|per|total|most|average)$/.test(keyAt(tokens, at - 1));

/** In "bao nhiêu bạn" and "mấy em" a pronoun is what is counted. */
export const isPersonWord = (tokens: Token[], at: number): boolean =>
  /^(?:may|nhieu)$/.test(keyAt(tokens, at - 1)) &&
  ["bạn", "em", "bé", "cháu", "đứa"].some((word) => canBe(tokens[at]!, word)) &&
  !/^(?:duoc|ra|chay|oi|nhat)$/.test(keyAt(tokens, at + 1));

/** In Vietnamese, "no" is a debt (nợ), "day" to teach (dạy) and "to" a team (tổ). */
export const looksEnglish = ({ word }: Token, language: Language): boolean =>
  language === "vi" && /^(?:no|non|day|to|than)$/.test(word);

/** In "how many open bugs" and "đơn đã giao", an everyday verb says which rows. */
export function mayBeStatus(tokens: Token[], at: number, table: Table): boolean {
  if (!/ed$|^(?:open|paid|done|sent|giao|mo|dong|nop|chot|tra|nhan|gui)$/.test(keyAt(tokens, at))) return false;
  const [before, ends] = [keyAt(tokens, at - 1), !/\w/.test(keyAt(tokens, at + 1))];
  if (/^(?:many|of|total|average|all)$/.test(before))
    return !ends && !(before === "total" && /^(?:to|for|on|by)$/.test(keyAt(tokens, at + 1)));
  return (
    ends && /^(?:are|were|is|still|been|dang|bi)$/.test(before) && table.columns.some((own) => means(own, "status"))
  );
}

/** Whether a reading only comes of missing diacritics. */
export function isFalseFriend(tokens: Token[], reading: Reading, table: Table, language: Language): boolean {
  const { from, to, columns, cells, cues: own } = reading;
  const { word } = tokens[from]!;
  // "được giá nhất" is the best price, not the oldest (già).
  if (word === "gia" && own && to > from + 1) return table.columns.some((column) => means(column, "price"));
  if (to > from + 1) return false;
  // "tra tien mat" is to pay (trả), not tea (trà).
  if (word === "tra" && cells) return /^(?:tien|bang|qua|the|truoc|sau|chuyen)$/.test(keyAt(tokens, to));
  if (looksEnglish(tokens[from]!, language)) return !!own || !!columns?.every(isDate);
  // "bao nhiêu cuoc" counts rides (cuốc); fares (cước) would be "bao nhiêu tiền".
  if (columns?.every(isMoney) && /^(?:nhieu|may)$/.test(keyAt(tokens, from - 1)))
    return !tokens[from]!.exact && !!rowNouns.at([tokens[from]!], 0);
  if (word === "time" && own) return /^(?:most|least|much|total|average|more|less)$/.test(keyAt(tokens, from - 1));
  // "chi theo nhóm" is spending, not "only" (chỉ).
  if (word === "chi" && own) return from === 0 && keyAt(tokens, 1) === "theo" && tokens.at(-1)!.key !== "thoi";
  // An opening "tính" (work out) or "đếm" (count) looks like "tỉnh" (province) or "đêm" (night).
  return !!(columns ?? cells) && from === 0 && /^(?:tinh|dem)$/.test(word) && !/^(?:nao|co)$/.test(keyAt(tokens, 1));
}

/** Whether a cue is likelier to be a commoner word: "trong" (in), "qua" (via), "số chuyen" (trips). */
export function isUnlikelyCue(tokens: Token[], at: number, { to, values }: Hit<Cue>): boolean {
  if (to > at + 1) return false;
  const { word } = tokens[at]!;
  const [before, after] = [keyAt(tokens, at - 1), tokens[at + 1]];
  if (word === "trong") return !!after && !/^(?:bi|con|dang)$/.test(before);
  if (word === "qua") return after?.kind !== "digits";
  if (word === "may") return /^(?:nhieu|so|moi|tung|cac|may|le)$/.test(before);
  const isVerb = values.every((cue) => /^(?:export|join|append|chart|filter|divide|times|plus|again)$/.test(cue));
  return isVerb && (BEFORE_NOUN.test(before) || (word === "noi" && (/^\d/.test(before) || after?.key === "nao")));
}
