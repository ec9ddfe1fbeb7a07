const ME = "tôi/mình/em/anh/chị/tao";

/** The words that shape any request, whatever it asks for. The longest phrase wins. */
export const GRAMMAR_WORDS = {
  /** It rules out what follows it. */
  not: `not, no, without, except, except for, excluding, exclude, other than, apart from, leave out, leaving out, ignore, ignoring, skip, do not, never,
    do not count/include, not counting/including, but not,
    không, đừng, chưa, khỏi, chớ, không tính/kể/lấy/gồm/đếm/cộng, đừng tính/lấy/đếm/cộng, khỏi tính/lấy/đếm, không bao gồm, không phải, ngoại trừ, loại trừ, bỏ qua`,
  /** It rules out what comes before it: "đơn hủy thì khỏi tính". */
  notAfter: `do not count, excluded, aside, left out, not included/counted, should not count,
    không tính/kể/lấy/đếm/cộng, đừng tính/lấy/đếm/cộng, khỏi tính/lấy/đếm, bỏ qua/ra/đi, loại ra, trừ ra`,
  if: `if, only if, provided, provided that, as long as, in case, nếu, nếu như/mà, miễn là, chỉ khi, trường hợp`,
  unless: `unless, trừ khi`,
  else: `otherwise, else, or else, if not, không thì, nếu không thì, còn không thì, ngược lại`,
  /** It opens the next step of a request, or what follows from a condition. */
  then: `then, and then, after that, rồi, sau đó, xong, xong rồi/thì, rồi thì, thì`,
  but: `but, nhưng, nhưng mà`,
  question: `what, which, who, when, where, why, how, how much/many/long, gì, nào, ai, đâu, mấy, nhiêu, bao nhiêu/lâu/giờ/xa, khi nào, thế nào, ra sao, thì sao`,
  /** The user takes back part of the last request. */
  correction: `oops, sorry, actually, wait, my bad/mistake, i meant/mean, make it/that, change it/that to, correction, scratch that, instead, rather,
    nhầm, à nhầm, nhầm rồi, lộn, à quên, à không, xin lỗi, ý ${ME} là, ý là, đổi lại, sửa lại, đổi/sửa thành, tính lại, làm lại, chứ, mới đúng, cơ, thật/thực ra`,
  /** The user asks the last request again, about something else. */
  again: `what/how about, what if, and for/in/with, same for/with, thế còn, vậy còn, thì sao`,
  /** It stands for the last result. */
  result: `that, it, this, that number/amount/figure/total/sum, the result/answer, of that, số/tiền/khoản/cái đó/này/ấy, số tiền đó/này/ấy, kết quả, kết quả đó/này, chỗ đó`,
  courtesy: `please, can/could/would you, tell/show/give me, let me know, help me, for me, hey, hi, thanks, thank you, ok, okay, so, well, finai,
    làm ơn, vui lòng, hãy, giúp, hộ, giùm, dùm, giúp/hộ/cho/giùm/dùm ${ME}, cho biết, cho ${ME} biết/hỏi, cảm ơn, ạ, à, ơi, nhé, nha, nhỉ, hả, vậy, nhá, nghen`,
} as const;

export type GrammarWord = keyof typeof GRAMMAR_WORDS;
