import type { Token } from "@/core/text/tokens";
import { isVerb, type Mention } from "./vocabulary/concepts";

/** Bare, these are far more often another word: bạn, để, đó, số, tôi, đang, mấy, bây. */
const NEEDS_MARKS =
  /^(?:do|cho|dang|may|bay|tich|an|ky|che|the|vi|o|tra|thu|tin|ban|moi|doi|nhan|mau|co|la|a|dan|tat|bat|ve|lo|so|loa|dong|bao|chia|tu|ai|hoi|nap|tran|mua|chi|coc|ly|cap|no|bien|lat|lan|khai|chan|mu|tong|giai|cai|thue|tang|quat|hot|muc|it)$/;

/** Bare, these commit only before words that fit: "moi" is mời before "vào họp", and otherwise mỗi, mọi or mới. */
const CONFIRMED_BY = new Map(
  Object.entries({
    moi: /\b(?:vao|tham|hop|du|an|den|toi)\b/,
    tau: /^(?:con|cai|chiec|em|luon|ngay|no)\b/,
    ban: /^(?:cho |qua )?(?:\w+ ){0,3}(?:\d[\d.,]* (?:k|tr|trieu|nghin|ngan|cu|lit)|tien)\b/,
    dang: /^(?:cai|no|anh|hinh|video|clip|tin|cau|dong|mot|noi|luon|di|giup|ho|status|stt|tweet|review|binh|trang|danh)\b|\b(?:len|facebook|twitter)\b|^$/,
    don: /^(?:het|giup|ho|hop|thu|mail|email|inbox|lich|danh|cac|may|bot)\b/,
    chuyen: /\d|\b(?:tien|cho|nghin|ngan|trieu|sang|qua|ra|thanh)\b/,
    tra: /\d|\b(?:tien|don|no|phi|cuoc|cho|not|bill|bang|luon)\b/,
    bo: /^(?!(?:da|co|me|toi|minh|dang|vua)\b)/,
    nhan: /^(?:\D|$)/,
  }),
);

/** Before these, "nhan" is nhấn and not nhắn. */
const PRESSED = /^(?:xem|bai|tiep|next|chon|dong|giu|enter|cai|ket|bieu|hinh|menu|tim)$/;

/** A bare syllable in the middle of a clause is too weak a sign of the word that it could be. */
export function isGuess(tokens: Token[], { concept, from, to }: Mention, start: number): boolean {
  const token = tokens[from]!;
  const isPress = token.word === "nhan" && PRESSED.test(tokens[to]?.key ?? "");
  if ((token.word === "goi" || isPress) && concept === "send" && to - from === 1) return true;
  if (to - from > 1 || token.exact || concept === "polite") return false;
  const after = tokens.slice(to, to + 12).flatMap(({ kind, key }) => (kind === "mark" ? [] : [key]));
  if (isVerb(concept) && concept !== "read" && CONFIRMED_BY.get(token.key)?.test(after.join(" ")) === false)
    return true;
  if (!NEEDS_MARKS.test(token.key)) return false;
  if (concept === "not") return true;
  if (token.word === "mua")
    return (
      concept === "live" && (from === start || /^(?:bam|nhan|nhap|an|nut|click)$/.test(tokens[from - 1]?.key ?? ""))
    );
  return isVerb(concept)
    ? from > start || (/^(?:do|dang|bay|che|ban|moi)$/.test(token.word) && tokens[to]?.key === "toi")
    : !/^(?:ve|thu|tin|o|ai|la|may|loa|chia)$/.test(token.word);
}
