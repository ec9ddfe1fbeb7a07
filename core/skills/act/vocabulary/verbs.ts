import { GRAMMAR_WORDS } from "@/core/language/grammar-words";

/** How a part of a request opens. Phrases have commas between them; a slash gives a choice of words. */
export const VERBS = {
  click: `click, click on, press, tap, tap on, hit, push, bấm, bấm vào, nhấn, nhấn vào, ấn, ấn vào, nhấp, nhấp vào, kích, kích vào, click vào`,
  type: `type, type in, fill, fill in/out, enter, put, put in/down, write, input, key in, paste, add, use, make, leave a/the,
    điền, điền vào, nhập, nhập vào, gõ, gõ vào, ghi, ghi vào, viết, dán, khai, thêm, set, change, rename, reschedule, dời, bump, increase, decrease,
    đổi, đổi lại, sửa, sửa lại, chỉnh, chỉnh lại, thay, thay đổi, tăng, giảm, để, dùng, cài, thiết lập`,
  choose: `choose, i want/need, i would like, i will have/take, give/get me, tôi/mình/em muốn/lấy/chọn, answer, pick, select, go with/for, switch, switch to, turn, sort by, filter by, rate,
    sort, order by, sắp xếp, xếp theo, chọn, chọn lại, lựa, lấy, chuyển sang/qua, đổi sang/qua, sắp xếp theo, lọc theo`,
  on: `tick, check, enable, turn/switch/toggle on, toggle, check/tick/cross off, opt in, opt in to, mark, tích, tick/tích vào, tick/tích chọn, đánh dấu, bật, bật lên`,
  off: `untick, uncheck, unselect, deselect, disable, turn/switch/toggle off, opt out, opt out of, unmark, take off/out, leave off/out, hold the,
     tắt, ngừng/thôi nhận, bỏ tick/tích/chọn/check, bỏ dấu tick/tích, bỏ đánh dấu, gỡ tick/tích`,
  clear: `clear, empty, blank out, xóa trắng, xóa nội dung, để trống, bỏ trống`,
  open: `open, open up, go to, visit, navigate to, take me to, show, show me, view, expand, cho xem, coi, cho coi, mở, mở rộng, vào, truy cập, đi tới/đến, xem, sang, qua`,
  scroll: `scroll, jump, go down/up, xuống, lên, cuộn, kéo, lướt, lăn, nhảy tới/đến`,
  search: `search, search for, look for/up, find, tìm, tìm kiếm, kiếm, tra cứu`,
  wait: `wait, wait for, chờ, đợi`,
  back: `go back, quay lại, trở lại, lùi lại, quay về`,
} as const;
export type Verb = keyof typeof VERBS;

/** Any request's negations, and those that hold a deed back. */
export const NEGATIONS = `${GRAMMAR_WORDS.not}, i do not want/need, do not want/need, tôi/mình/em không muốn/cần, no need, no need to/for, hold off, hold off on,
  đừng có/vội, chưa cần/vội/muốn, khoan, khoan hãy/đã, không cần/được/muốn, khỏi cần, để sau`;
export const REMOVALS = `bỏ, trừ, remove, drop, instead of, rather than, thay vì`;
/** Verbs whose object is the text itself. */
export const TYPING = `type, enter, write, paste, gõ, nhập, viết, điền, dán`;

/** Deeds that only set a field when its label follows: "đặt ngày là thứ sáu". */
export const SETTERS = `đặt, đặt lại, chuyển`;

/** These put off what was named before them: "pay later", "mua sau". */
export const POSTPONED = `later, myself, sau, để sau, tính sau, tự làm`;

/** Words before the verb that add nothing to it. */
export const LEADS = `please, can/could/would/will you, i want/need to, i want you to, i would like to, i will, let us, go ahead, go ahead and,
  just, now, also, but, then, first, next, finally, ok, okay, help me, actually, oh,
  hãy, làm ơn, vui lòng, giúp, giúp tôi/mình/em, cho tôi/mình/em, nhờ bạn, tôi/mình/em muốn/cần/sẽ, để tôi/mình/em tự, cứ, nhớ, nhưng, nhưng mà, mà,
  tiếp theo, cuối cùng, trước tiên, ừ, oke, thôi, giờ thì, bây giờ, được/ổn/đúng rồi`;

export const JOINERS = `and, and then, then, after that, but, và, rồi, xong, xong rồi, xong thì, rồi thì, sau đó, với, vs, với lại, plus, nhưng, nhưng mà, đồng thời`;

/** Courtesy at the end of a request, which is never part of a value. */
export const COURTESIES = `please, thanks, thank you, for me, for now, yet, nha, nhé, nhá, nghen, ạ, giúp, hộ, giúp/hộ/cho tôi/mình/em, với, cảm ơn`;
/** Particles that end a command, but may end a sentence in a note too. */
export const PARTICLES = `đi, luôn, thôi, trước, đã, vào, nữa, xem, instead, only, too`;

/** Between a label and its value. */
export const LINKS = `:, =, -, is, to, as, with, should be, use, thì, thì dùng/điền/ghi/để/nhập, phải là, say, says, saying, that, là, ghi/điền/để là, thành, sang, qua, lên, xuống, còn, bằng, rằng, nội dung, của tôi/mình/em, mới`;
/** Between a value and the label that follows it. */
export const PLACES = `in, to, into, as, for, under, from, on, vào, vô, làm, ở, cho, trong, tại`;

/** Words that a request has and a label need not. */
export const LOOSE_WORDS = {
  en: `the, a, an, my, me, this, that, it, its, them, their, your, our, those, these, of, to, for, on, in, at, with, and, one, ones, up, please, here, now, from, by,
  button, link, field, box, checkbox, option, tab, section, dropdown, menu item, toggle, switch, icon, row, item, items, page, site, website, setting, called, named, labelled, labeled, when, number of, under, kind, type, version, style`,
  vi: `nút, ô, khung, khi, vô, mục, phần, cái, chiếc, con, cuốn, quyển, này, đó, kia, ấy, của, tôi, mình, em, cho, vào, ở, trên, trong, đi, luôn, ra, lại, giúp, hộ, nha, nhé, là, và, với, có,
  dòng, trang, web, chỗ, thẻ, biểu tượng, tùy chọn, chế độ, khỏi, đây, nó, thôi, món, sản phẩm, theo, bằng, loại, kiểu, dạng, bản, buổi, mức, hạng, bé, chuyến, suất`,
};

export const ORDINALS = {
  1: "first, 1 st, top, đầu tiên, đầu, thứ nhất/1, trên cùng",
  2: "second, 2 nd, thứ hai/2/nhì",
  3: "third, 3 rd, thứ ba/3",
  4: "fourth, 4 th, thứ tư/4",
  5: "fifth, 5 th, thứ năm/5",
  0: "last, bottom, cuối, cuối cùng, dưới cùng",
};
export const EVERY = `all, every, tất cả, hết, mọi, toàn bộ`;

export const DIRECTIONS = {
  top: "top, the top, beginning, đầu trang, đầu, trên cùng",
  bottom: "bottom, the bottom, the end, end, cuối trang, cuối, dưới cùng",
  up: "up, lên",
  down: "down, xuống",
};

export const STATES = { on: "on, yes, bật, có", off: "off, no, tắt, không" };
/** What any deed is done to, and how soon: they name nothing to fill in first. */
const DEED_OBJECTS = `form, record, entry, application, request, change, changes, details, everything, all, both, basket, cart, bag, payment, booking, reservation,
  right away/now, straight away, asap, quickly, today, again, already, as is, is, away, off, out, through, these, those, some, product, new,
  đơn, đơn hàng, hàng, biểu mẫu, phiếu, hồ sơ, yêu cầu, thay đổi, thông tin, tất cả, hết, giỏ, giỏ hàng, tiền, lệnh, bài, tin, các, mấy, những,
  ngay, liền, gấp, nhanh, lẹ, bây giờ, giùm, dùm, được, lắm, vậy, thế, thì, để, một`;
export const COUNTERS = `cái, chiếc, bộ, đôi, hộp, gói, chai, lon, cuốn, quyển, ly, phần, suất, thùng, hũ, lọ, khay, bao, bịch, túi, tấm, cây, kg, ký, boxes, packs, bottles, tubes, cans, rolls, bags, cups, con, vé, người, khách, ghế, people, guests, tickets, seats, items, pieces, pcs, units, copies, pairs, of`;
export const THE_FORM = `form, the/this/that form, biểu mẫu, form/đơn/mẫu này, thông tin, thông tin sau`;
export const MY_DETAILS = `my details/info/information, my saved/usual/contact/shipping details/info/information, saved details,
  thông tin của tôi/mình/em, thông tin đã lưu, thông tin cá nhân, thông tin giao/nhận hàng`;
/** "swap onions for olives": the first is left out, and the second is chosen. */
export const SWAP = /^(?:swap|replace|thay)\s+(.+?)\s+(?:for|with|bằng|bang)\s+(.+)$/iu;

/** Words that any request may have, and that name nothing. */
export const FILLERS = [
  GRAMMAR_WORDS.courtesy,
  GRAMMAR_WORDS.correction,
  DEED_OBJECTS,
  COURTESIES,
  PARTICLES,
  JOINERS,
  LEADS,
  LINKS,
  PLACES,
  THE_FORM,
  VERBS.type,
  VERBS.choose,
  VERBS.click,
  VERBS.on,
  `i, we, we're, we'll, we'd, us, am, are, was, be, have, has, want, need, stay, using, each, per, start, starting, looks good/fine/right, good, great, fine, perfect,
   từ, tới, đến, sai, wrong, never mind, ối, ôi, ơ, ủa, quên, anh, chị, bạn, ấy, nói, sẵn, vội, lúc, cần, muốn, ổn, tốt, đúng, phải là, x, more`,
].join(", ");
export const BOX_WORDS = `field, box, dropdown, ô`;
export const PEOPLE = `người, khách, vé, ghế, people, persons, guests, tickets, seats`;
export const UNTIL = `to, until, till, through, đến, tới, -, –`;
/** Around a day's number: "the 21st", "ngày 21". */
export const DAY_MARKS = `the, st, nd, rd, th, ngày, mùng, hôm`;
/** A number that is added to a field's own, or taken from it. */
export const CHANGES = {
  up: `increase, bump, raise, tăng`,
  down: `decrease, reduce, fewer, giảm bớt/đi, bớt`,
  more: `more, nữa`,
  by: `by, add, thêm`,
  to: `to, thành, lên, xuống, còn, là`,
};
/** The parts of a follow-up that takes something back. */
export const TAKING_BACK = {
  undo: `never mind, thôi khỏi, undo, revert, put/change/set it/that/them back, hoàn tác, trả/để lại/về như cũ, như cũ, như lúc đầu/nãy`,
  remove: `remove, clear, take off/out, take it/that off/out, bỏ, gỡ`,
  untick: `untick, uncheck, bỏ/gỡ tick/tích/check`,
  box: `tick, checkbox, box, tích, dấu tick/tích`,
  step: `never mind, thôi khỏi, last step/one/change/thing, bước cuối, bước vừa rồi`,
  pointer: `take it/that off/out, that, it, this, đó, đấy, ấy, này, vừa rồi/nãy/xong, vừa chọn/điền/tick/tích`,
  change: `wrong, sai, change, make, no, more, fewer, thôi, đổi, sửa, tăng, giảm, bớt, nữa, thêm`,
  filler: `the, all, everything, one, again, just, cái, ô, đi, lại, hết, luôn, tất cả`,
};
/** A reply that lets a waiting plan go on. */
export const GO_ON = `continue, go on/ahead, carry on, done, ready, yes, ok, okay, please, i am, it is, i did it, signed/logged in,
  tiếp, tiếp tục, làm tiếp, cứ làm, xong, rồi, được, ừ, oke, vâng, có, đã, đăng nhập, đi, nhé, nha, ạ`;
export const HONORIFICS = `anh, chị, cô, chú, bác, ông, bà, bé, bạn, mr, mrs, ms, dr`;
export const NIGHTS = `night, nights, đêm, more/extra night/nights`;
/** Between the things of a list. */
export const AND = /\s*,\s*|\s+(?:and|và|va|với)\s+/;
export const KEEPS = `keep, giữ, giữ/để nguyên, giữ lại, vẫn giữ/lấy`;
export const DAY_SHIFTS = {
  1: `the next/following day, a/one day later, the day after that, hôm sau, ngày hôm sau`,
  "-1": `the previous day, a/one day earlier, ngày hôm trước`,
};
