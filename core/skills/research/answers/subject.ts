import type { Language } from "@/core/text/language";
import { keyOf, tokenize } from "@/core/text/tokens";

// All of these match folded text, with chat spelling written out.
const phrases = (list: string): RegExp => new RegExp(`(?<![a-z])(?:${list.split(/,\s*/).join("|")})(?![a-z])`, "g");

export const NEWS = phrases(
  `tin tuc, thoi su(?= hom| moi|$), ban tin, diem tin, tin (?:moi|nong|gi|ve), ^tin(?! hoc| dung| nhan| hieu| nguong), tom tat tin(?! nhan),
   (?<=xem |doc |co )tin(?! nhan| duoc), co gi moi, news, headlines, what s (?:new|happening) (?:in|with)`,
);
export const AROUND_NEWS = phrases(
  `tom tat, tong hop, cap nhat, cho (?:toi|minh|em), giup (?:toi|minh), xem, doc(?= tin), (?:tin )?moi nhat, hom nay, sang nay, tuan nay, gan day, co(?= tin),
   ve(?= ), gi, khong$, nhe$, di$, summari[sz]e, summary of, give me, show me, tell me, what s, what (?:is|are), any, the, latest, recent, breaking, top,
   today(?: s)?, this week, about, on, in, please`,
);
export const LIVE = phrases(
  `hom nay, hien (?:nay|tai), bay gio, moi nhat, nam nay, thang nay, lai suat, gia(?! dinh| tri| thuyet), ty so, ket qua, lich (?:thi dau|chieu|nghi), xo so, diem chuan, 202\\d,
   today, now, current(?:ly)?, latest, prices?, rates?, scores?, this (?:year|week|month), who won, release date`,
);
export const DEFINING = phrases(
  `(?:co )?(?:nghia )?la (?:cai )?(?:gi|ai)(?: vay| the)?, dinh nghia, khai niem, the nao la, ^giai thich(?: ve)?, ^what (?:is|are|s|does)(?: an?| the)?, ^who (?:is|was|were),
   ^define, (?:meaning|definition) of, mean$, ^explain, ^tim hieu(?: ve)?, tell me about, cho (?:toi |minh |em )?(?:hoi|biet)`,
);
export const ADVISING = phrases(
  `co (?:nen|dang) (?:mua|dung|chon), nen (?:mua|chon), kinh nghiem (?:chon )?mua, co (?:tot|ben) khong, should i (?:buy|get), (?:is it )?worth (?:it|buying|getting), how to choose`,
);
export const NOT_A_LOOKUP = phrases(
  `^(?:xin chao|chao(?: ban)?|cam on(?: ban)?(?: nhe)?|hi|hello|hey|thanks|thank you|ok)$, ^dich(?! vu| benh| ta| te| cum| sot), dich (?:sang|ra|giup), translate, viet lai, sua loi, rewrite, proofread`,
);
export const AROUND_ADVICE = phrases(`khong$, nao$, ^is, ^are, an?, the`);

export const plainText = (text: string, language: Language): string =>
  tokenize(text, language)
    .flatMap(({ kind, key }) => (kind === "mark" ? [] : key))
    .join(" ");

export const says = (pattern: RegExp, plain: string): boolean => plain.search(pattern) >= 0;

/** The user's words, spelled out and with their diacritics, less those that the patterns match. */
export function wordsWithout(text: string, language: Language, ...patterns: RegExp[]): string {
  const tokens = tokenize(text, language).filter(({ kind }) => kind !== "mark");
  const plain = tokens.map(({ key }) => key).join(" ");
  const matches = patterns.flatMap((pattern) => [...plain.matchAll(pattern)]);
  let [offset, end, kept] = [0, -1, ""];
  for (const token of tokens) {
    const dropped = matches.some(({ index, 0: match }) => index <= offset && offset < index + match.length);
    offset += token.key.length + 1;
    if (dropped) continue;
    const typed = text.slice(token.start, token.end);
    // What stands between two words that were neighbours is kept: "COVID-19", "S24".
    const between =
      token.start >= end && /^[-./']?$/.test(text.slice(end, token.start)) && kept ? text.slice(end, token.start) : " ";
    kept += between + (keyOf(typed.toLowerCase()) === token.key ? typed : token.word);
    end = token.end;
  }
  return kept.trim();
}
