import type { Bilingual } from "@/core/i18n/bilingual";

/** Something that buyers prefer, and how to read it from what a shop says. All patterns match folded text. */
export interface Aspect {
  label: Bilingual<string>;
  /** In the user's preference. */
  asked: RegExp;
  /** In the label of a specification's row, or in a line about it. */
  topic: RegExp;
  /** Signs of a better one, each with its worth. */
  signs: [RegExp, number][];
  /** A figure of which more is better, or less when `per` is negative. */
  figure?: { pattern: RegExp; per: number };
}

export const ASPECTS: Aspect[] = [
  {
    label: { en: "Screen", vi: "Màn hình" },
    asked: /\b(man hinh|man|screen|display|hien thi)\b/,
    topic: /\b(man hinh|screen|display|tam nen|do phan giai|resolution|tan so quet|refresh rate)\b/,
    signs: [
      [/\b(am)?oled|mini.?led|retina|qled/, 3],
      [/\b(4k|uhd|3(\.2)?k|2\.[58]k|2k|w?qhd|wqxga)\b/, 2],
      [/100 ?% ?(srgb|dci|adobe)/, 2],
      [/\bips\b/, 1],
      [/\b(fhd|full hd|wuxga)\b/, 0.5],
      [/45 ?% ?ntsc|\btn\b/, -1],
    ],
    figure: { pattern: /\b(\d{2,3}) ?hz/, per: 120 },
  },
  {
    label: { en: "Keyboard", vi: "Bàn phím" },
    asked: /\b(ban phim|phim|keyboard|typing)\b/,
    topic: /\b(ban phim|keyboard)\b/,
    signs: [
      [/phim co\b|mechanical|cherry/, 3],
      [/per.?key|tung phim/, 2],
      [/\brgb\b/, 1],
      [/backlit|backlight|den nen|co den/, 1],
      [/khong (co )?den|no backlight|non.?backlit/, -2],
    ],
    figure: { pattern: /\b([12][.,]\d) ?mm/, per: 1.5 },
  },
  {
    label: { en: "Battery", vi: "Pin" },
    asked: /\b(pin|battery)\b/,
    topic: /\b(pin|battery)\b/,
    signs: [[/sac nhanh|fast charg/, 0.3]],
    figure: { pattern: /\b(\d{4,5}(?= ?mah)|\d{2,3}(?= ?(?:wh|gio|hours)))/, per: 50 },
  },
  {
    label: { en: "Camera", vi: "Camera" },
    asked: /\b(camera|cam|chup|photos?|quay)\b/,
    topic: /\b(camera)\b/,
    signs: [
      [/\bois\b|chong rung|stabili[sz]/, 2],
      [/tele|periscope|zoom quang|optical zoom/, 2],
      [/leica|zeiss|hasselblad/, 1],
    ],
    figure: { pattern: /\b(\d{1,3}) ?mp\b/, per: 100 },
  },
  {
    label: { en: "Weight", vi: "Khối lượng" },
    asked: /\b(nhe|light|lightweight|portable|weight)\b/,
    topic: /\b(khoi luong|trong luong|can nang|weight)\b/,
    signs: [[/sieu nhe|mong nhe|lightweight|ultralight/, 0.5]],
    figure: { pattern: /\b(\d{1,2}(?:[.,]\d{1,2})?) ?(?:kg|lbs?|pounds)\b/, per: -1 },
  },
  {
    label: { en: "Performance", vi: "Cấu hình" },
    asked: /\b(cau hinh|hieu nang|manh|muot|performance|powerful|fast)\b/,
    topic: /\b(cpu|gpu|chip|processor|vi xu ly|card do hoa|graphics)\b/,
    signs: [
      [/\b(i9|ryzen 9|ultra 9)\b/, 3],
      [/\b(i7|ryzen 7|ultra 7|snapdragon 8)\b/, 2],
      [/\b(i5|ryzen 5|ultra 5|snapdragon 7)\b/, 1],
      [/\b(16|32|64) ?gb (ram|ddr)|ram (16|32|64)/, 1],
    ],
    figure: { pattern: /\b(?:rtx|gtx) ?\d\d(\d0)\b/, per: 20 },
  },
  {
    label: { en: "Sound", vi: "Âm thanh" },
    asked: /\b(am thanh|chat am|loa|bass|sound|audio|speakers?)\b/,
    topic: /\b(am thanh|loa|audio|sound|speakers?)\b/,
    signs: [
      [/dolby|\bdts\b/, 1],
      [/hi.?res|ldac|aptx/, 2],
      [/\banc\b|chong on|noise cancel+ing/, 1],
    ],
  },
  {
    label: { en: "Warranty", vi: "Bảo hành" },
    asked: /\b(ben|bao hanh|durable|reliable|warranty)\b/,
    topic: /\b(bao hanh|warranty)\b/,
    signs: [
      [/mil.?std|chinh hang/, 0.5],
      [/\b[2-9] (nam|years?)/, 2],
    ],
    figure: { pattern: /\b(\d\d) (?:thang|months?)/, per: 12 },
  },
];

export const WANTS_CHEAP = /\b(gia re|re nhat|re hon|re|cheap(er|est)?|budget|affordable|inexpensive|lowest price)\b/;

/** Wishes that people write as part of a product's name. They rank products; they do not rule any out. */
export const WISHES = `pin trâu, pin khỏe, pin tốt, pin lâu, chụp ảnh đẹp, chụp hình đẹp, camera đẹp, màn hình đẹp, màn đẹp, màn hình lớn,
  cấu hình mạnh, cấu hình cao, mỏng nhẹ, gọn nhẹ, nhỏ gọn, nhẹ, êm, tiết kiệm điện, âm thanh hay, bass mạnh, dễ thương, thời trang,
  lightweight, quiet, compact, durable, reliable, comfortable, comfy, powerful, fast, energy efficient, cute, stylish`;

/** People "find" these too, but not in a shop's catalogue. */
export const NOT_GOODS = `khách sạn, homestay, resort, phòng trọ, nhà trọ, căn hộ, chung cư, nhà đất, đất nền, việc làm, công việc, tài liệu,
  khóa học, trường, lớp học, gia sư, bác sĩ, bệnh viện, phòng khám, quán, tiệm, nhà hàng, địa điểm, chỗ, tour, phim hay, bộ phim, bài hát,
  nhạc, công thức, ứng dụng, app, trang web, quà, bảo hiểm nhân thọ, thẻ tín dụng, cổ phiếu, thợ,
  hotel, hostel, apartment, job, course, school, tutor, doctor, dentist, plumber, place, things to do, movie, song, podcast, recipe,
  website, gift, gift idea, insurance, credit card, stock, tutorial`;
