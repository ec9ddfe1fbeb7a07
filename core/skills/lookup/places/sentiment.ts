import type { Review } from "@/core/page/lookups/reviews";
import { detectLanguage } from "@/core/text/detect-language";
import { foldedWords } from "@/core/text/fold";
import { phraseTable } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import { isSyllable } from "@/core/text/vi/syllable";

export const ASPECTS = {
  food: "food, dish/dishes, meal, taste, flavor/flavour, menu, portion/portions, coffee, drinks, broth, noodles, pizza, dessert, breakfast, đồ ăn/uống, món, món ăn, thức ăn, nước dùng/lèo/chấm, hương vị, khẩu phần, phở, bún, cơm, thịt, cà phê",
  service:
    "service, staff, waiter/waiters/waitress, server/servers, owner, manager, support, phục vụ, nhân viên, nv, thái độ, chủ quán, dịch vụ, tư vấn, bảo vệ",
  price: "price/prices/priced, value, bill, cost, money, giá, giá cả, tiền, hóa đơn",
  setting:
    "atmosphere, ambience/ambiance, decor, music, view, seating, space, room/rooms, không gian, chỗ ngồi, trang trí, nhạc, phòng",
  cleanliness: "cleanliness, hygiene, toilet/toilets/restroom/bathroom, vệ sinh",
  waiting: "wait/waited/waiting, queue, delivery, shipping, chờ, đợi, lên món, giao hàng, ship",
  location: "location, parking, vị trí, gửi/đỗ/đậu xe",
  quality: "quality, product, battery, material, chất lượng, sản phẩm, pin, đóng gói",
};
export type Aspect = keyof typeof ASPECTS;

/** A word may name its own aspect: "+food". */
const OPINIONS = {
  "+": `good, great, excellent, amazing, awesome, wonderful, fantastic, perfect, love/loved, best, nice, lovely, enjoyed, recommend/recommended, outstanding, superb, decent, pleasant, generous, happy, impressed, beautiful, come back,
    tốt, tuyệt, tuyệt vời, xuất sắc, ổn, ok, oke, thích, ưng, hài lòng, đẹp, chất lượng lắm, đỉnh, nên thử, quay lại, ủng hộ, đầy đặn, xịn, bền`,
  "-": `bad, terrible, awful, horrible, worst, poor, disappointing/disappointed, mediocre, hate/hated, avoid, meh, wrong, tiny, broken, overrated, lacking, forgot,
    tệ, dở, chán, thất vọng, kém, tồi, xấu, lỗi, hỏng, khó chịu, bực, nhầm, quá ít, hơi ít`,
  "+food":
    "delicious, tasty, yummy, fresh, flavorful/flavourful, tender, juicy, crispy, ngon, đậm đà, vừa miệng, tươi, thơm, giòn",
  "-food":
    "bland, stale, soggy, greasy, salty, tasteless, overcooked, undercooked, burnt, cold, dry, nhạt, mặn, nguội, tanh, ôi, dai, ngấy, khó ăn",
  "+service":
    "friendly, attentive, helpful, polite, welcoming, courteous, nhiệt tình, thân thiện, chu đáo, lịch sự, dễ thương, niềm nở, vui vẻ",
  "-service": "rude, unfriendly, ignored, unhelpful, inattentive, cọc, cáu, thô lỗ, thờ ơ, khó tính, chửi",
  "+price": "cheap, affordable, reasonable, worth, bargain, fair, rẻ, hợp lý/lí, phải chăng, bình dân, đáng tiền",
  "-price": "expensive, overpriced, pricey, rip off, đắt, mắc, chát, chặt chém, giá cao, hơi cao",
  "+setting":
    "cozy/cosy, quiet, charming, spacious, comfortable, thoáng, thoáng mát, ấm cúng, yên tĩnh, rộng rãi, thoải mái",
  "-setting": "noisy, loud, cramped, crowded, ồn, ồn ào, chật, chật chội, nóng nực, bí",
  "+cleanliness": "clean, spotless, sạch, sạch sẽ",
  "-cleanliness": "dirty, filthy, sticky, smelly, bẩn, dơ, hôi, ruồi, gián, mất vệ sinh",
  "+waiting": "quick/quickly, fast, prompt, nhanh",
  "-waiting": "slow, forever, late, too long, chậm, lâu, trễ",
  "+location": "convenient, central, dễ tìm, thuận tiện",
  "-location": "hard to find, khó tìm",
  not: "not, no, never, hardly, nothing, wasn't/isn't/weren't/aren't/won't/wouldn't, wasnt/isnt, không, chẳng, chả, chưa, thiếu, đừng",
  none: "not only, can not wait, không những/chỉ, không thể chê, không gian",
};

const aspects = phraseTable(ASPECTS);
const opinions = phraseTable(OPINIONS);
const CLAUSE_END =
  /[.!?;\n]+\s*|,\s+|\s(?=(?:but|however|although|though|yet|nhưng|nhung|tuy nhiên|mỗi tội|có điều)\s)/i;
const NEGATION_REACH = 3;
/** Without their marks these are more often other words: "do" is dở, but also đồ; "on" is both ổn and ồn. */
const DOUBTFUL = /^(?:do|on|ban|hoi|oi|dai|ngay|bi|cau|chat|mac|loi|toi|ben|dinh|gian|tre|kem|ung|hong|coc)$/;

export interface Opinion {
  aspect?: Aspect;
  sign: 1 | -1;
  /** The clause, as it stands in the review. */
  quote: string;
}

export function opinionsIn({ text }: Review): Opinion[] {
  // A review without diacritics has many English look-alikes ("do an", "than"), but hardly a word that is no syllable.
  const all = foldedWords(text);
  const language = all.filter(isSyllable).length > all.length * 0.8 ? "vi" : (detectLanguage(text) ?? "en");
  return text.split(CLAUSE_END).flatMap((quote) => {
    const tokens = tokenize(quote, language);
    const [named, hits] = [aspects.scan(tokens), opinions.scan(tokens)];
    return hits.flatMap(({ from, to, values: [kind = ""] }, at): Opinion | [] => {
      if (!/^[+-]/.test(kind) || (language === "vi" && to === from + 1 && DOUBTFUL.test(tokens[from]!.word))) return [];
      const before = hits[at - 1];
      const negated = before?.values[0] === "not" && from - before.to <= NEGATION_REACH;
      const nearest = named.toSorted((a, b) => Math.abs(a.to - from) - Math.abs(b.to - from))[0]?.values[0];
      const own = kind.slice(1) as Aspect | "";
      // Slow service is about the service, and a cold room is not about the food.
      const aspect = nearest && (!own || own === "waiting" || own === "food") ? nearest : own || undefined;
      return { aspect, sign: kind.startsWith("+") === negated ? -1 : 1, quote: quote.trim() };
    });
  });
}

/** A review's stars say how it leans; without them, its words do. */
export function leanOf(review: Review): number {
  return review.rating
    ? Math.sign(Math.round(review.rating) - 3)
    : Math.sign(opinionsIn(review).reduce((sum, { sign }) => sum + sign, 0));
}
