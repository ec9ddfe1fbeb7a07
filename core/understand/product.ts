import type { Language } from "@/core/text/language";
import { readNumber } from "@/core/text/numbers";
import { endingAt, phraseList, phraseTable } from "@/core/text/phrases";
import { tokenize, type Span, type Token } from "@/core/text/tokens";
import type { Entities } from "./spec";

const ME = "tôi/mình/em/anh/chị/tao";
const opening =
  phraseList(`tìm, tìm kiếm, kiếm, mua, sắm, cần, muốn, đang, tính, định, gợi ý, đề xuất, tư vấn, giới thiệu, nên, chọn, hãy, giúp, hộ,
  cho/giúp/hộ ${ME}, tôi, mình, em, bạn, ơi, có, có thể, vui lòng, xem, săn, vài, mấy, một vài/số, các, những, con, cái, chiếc, mẫu, loại, so sánh, giá, đặt, với,
  find, search, look, shop, shopping, search/look/looking/shop/shopping for, recommend, suggest, shortlist, show, get, give, buy, order, need, want, looking, would like, to, me, i, am, please, can/could you,
  help, book, reserve, couple of, a, an, the, some, any, a few, good, decent, best, what is/are, which, top, compare, in the market for, am after, hunting for, just, for`);
const closing =
  phraseList(`nào, không, nhé, nha, ạ, đi, với, giúp, hộ, cho/giúp/hộ ${ME}, thôi, vậy, mà, thì, là, giá, tầm, khoảng, có, và, được, luôn, nhỉ, cho, ở, vào, từ, đến, lúc, ra, to, from, on, on this site/page, trên trang này, nào tốt/ngon/ổn,
  mỗi cái/chiếc/con, một chút, cũng được, cỡ, về, each, apiece, range, in the, a/per night,
  please, thanks, for me, for, with, and, that, is, at, of, should i buy/get, to buy, budget, ngân sách`);
const cues = phraseTable({
  preferences: `ưu tiên, chỉ lấy, only, thích, cần, yêu cầu, phải có, miễn là, quan trọng là, có, để, dùng để, with, prefer, preferably, ideally, must have/be, that has/is, i need/want/like/prefer, needs, for, good for`,
  exclusions: `bỏ, loại bỏ, skip, exclude, không lấy/mua/cần/thích/muốn/phải/chọn/chơi/dùng/xài, đừng, đừng lấy/chọn, trừ, ngoại/loại trừ, tránh, né, no, not, without, except, excluding, avoid, but not, nothing, do not want/like, anything but`,
  shop: "trên/ở/tại/bên/on/at/from shopee/lazada/tiki/amazon/ebay/sendo/tgdd/cellphones",
  keep: "không dây/đường/dầu/khói, no name, not bad, có dây, để bàn",
});
const separators = phraseList(";, và, and, nhưng, but, hoặc, or, ?, !");
const measures =
  phraseList(`gb, tb, inch, in, ", kg, lít, l, k, hz, w, mah, sao, star/stars, người, đêm, ngày, tuổi, cánh, cửa, chỗ, ngăn, năm, tháng, tuần, giờ, h, g, phút, pm, am,
  night/nights, day/days, year/years, people, adults, bedroom, person, pro, plus, ultra, %, -, /, :, tab/tabs, of us, số, vài, chút, ít, with, that, d`);
const counts =
  phraseList(`tìm, kiếm, mua, đặt, thêm, bỏ, lấy, chọn, gọi, cần, ý, xuất, thiệu, vấn, kê, giúp, hộ, cho, ${ME}, top, lượng, lượng là/lên/thành, chốt, quăng, múc, hốt, ra,
  find, buy, order, book, add, put, pop, get, me, recommend, suggest, shortlist, need, want, list, search, grab, reserve, show, purchase, quantity, quantity to, the, throw, toss, stick, drop, chuck, point me to, up, pick, search/looking for`);
const counters = phraseList(
  "cái, chiếc, con, mẫu, vé, đôi, hộp, lon, chai, cuốn, quyển, bộ, ly, phần, suất, gói, quán, thùng, bịch, cốc, tickets, of these/them/this/those, options, pairs, copies",
);

const overlaps = (token: Token, spans: Span[]): boolean =>
  spans.some(({ start, end }) => token.start < end && token.end > start);

/** How many to find, add or buy. `taken` are the spans of sums, dates and times. */
export function findQuantity(text: string, language: Language, taken: Span[]): (Span & { value: number }) | undefined {
  const tokens = tokenize(text, language);
  for (const [at, token] of tokens.entries()) {
    const number = token.quoted || overlaps(token, taken) ? undefined : readNumber(tokens, at, text, language);
    if (
      !number ||
      !Number.isInteger(number.value) ||
      number.value < 1 ||
      number.value > 500 ||
      token.word.startsWith("0")
    )
      continue;
    const after = tokens[number.next];
    const isCounted = counters.at(tokens, number.next);
    if (token.glued && tokens[at - 1]!.key !== "x") continue;
    if (!isCounted && ((after?.glued && after.kind === "word") || measures.at(tokens, number.next))) continue;
    // "một cái laptop" is "a laptop", and "ba" or "tam" may be no number at all.
    if (
      token.kind === "word" &&
      language === "vi" &&
      (number.value === 1 ||
        (!isCounted && /^(?:tam|sau|bay|nam|chin)$/.test(token.word)) ||
        /^(?:lo|me)$/.test(after?.key ?? ""))
    )
      continue;
    if (token.word === "one" && tokens[at - 1]?.word === "the") continue;
    const isModel = /^(?:iphone|size|co|so|galaxy|note|lop|ban)$/.test(tokens[at - 1]?.key ?? "");
    if (!isModel && (isCounted || (at === 0 && after) || endingAt(counts, tokens, at))) {
      return { value: number.value, start: token.start, end: tokens[number.next - 1]!.end };
    }
  }
  return undefined;
}

function trim(tokens: Token[], isProduct: boolean): Token[] {
  let [from, to] = [0, tokens.length];
  for (
    let hit;
    isProduct &&
    from < to &&
    (hit = opening.at(tokens, from)) &&
    !(tokens[from]!.key === "tinh" && from > 0 && tokens[from - 1]!.key === "may");
  )
    from = hit.to;
  while (to > from) {
    const end =
      tokens[to - 1]!.kind === "mark" && !/["+%)]/.test(tokens[to - 1]!.word)
        ? to - 1
        : endingAt(closing, tokens, to)?.from;
    if (end === undefined) break;
    to = end;
  }
  return tokens.slice(from, Math.max(from, to));
}

/** Chat spelling is written out; a model's name keeps its shape: "ip15" is "iphone 15", and "128gb" stays whole. */
const spell = (tokens: Token[]): string =>
  tokens
    .map(({ word, glued }, i) => (i === 0 || (glued && tokens[i - 1]!.word !== "iphone") ? word : ` ${word}`))
    .join("");

/** These point at the open page, and name nothing to search for. */
const POINTS = /^(?:ở đâu|o dau|nó$|it$|this|these)|(?:^| )(?:này|nay|this)$/;

type Wish = Pick<Entities, "product" | "preferences" | "exclusions">;

/** What to look for, and what is wished or ruled out. With `edit`, the text only adds wishes to an earlier search. */
export function findWish(text: string, language: Language, taken: Span[], edit = false): Wish {
  const tokens = tokenize(text, language);
  const parts: { role: keyof Wish; tokens: Token[] }[] = [{ role: edit ? "preferences" : "product", tokens: [] }];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const part = parts.at(-1)!;
    const isOpening = part.role === "product" && trim(part.tokens, true).length === 0;
    const cue = cues.at(tokens, at);
    const role = cue?.values[0];
    const isBreak =
      overlaps(token, taken) || (/^[,.]$/.test(token.word) && !tokens[at + 1]?.glued) || separators.at(tokens, at);
    // Alone and unmarked, "dung" is more often đựng, dùng or đứng than đừng.
    const isInName = part.role === "product" && token.word === "dung" && cue?.to === at + 1;
    if (cue && (role === "keep" || isInName)) part.tokens.push(...tokens.slice(at, cue.to));
    else if (cue && role === "shop") parts.push({ role: isOpening ? "product" : "preferences", tokens: [] });
    else if (cue && !isOpening && !overlaps(token, taken) && (role === "preferences" || role === "exclusions"))
      parts.push({ role, tokens: [] });
    else if (isBreak) {
      const carriesOn = part.role === "exclusions" && token.kind === "word" && !overlaps(token, taken);
      if (!isOpening) parts.push({ role: carriesOn ? "exclusions" : "preferences", tokens: [] });
      continue;
    } else {
      part.tokens.push(token);
      continue;
    }
    at = cue.to - 1;
  }
  const of = (wanted: keyof Wish): string[] =>
    parts
      .filter(({ role }) => role === wanted)
      .map((part) => spell(trim(part.tokens, wanted === "product")))
      .filter((words) => words.length > 1);
  const product = of("product")[0]?.replace(/ (?:nào|nao)(?: .*)?$/, "");
  const [preferences, exclusions] = [of("preferences"), of("exclusions")];
  return {
    product: product && !POINTS.test(product) ? product : undefined,
    preferences: preferences.length > 0 ? preferences : undefined,
    exclusions: exclusions.length > 0 ? exclusions : undefined,
  };
}
