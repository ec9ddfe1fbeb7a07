import type { Language } from "@/core/text/language";
import { lazy, wordSet } from "@/core/text/lazy";

/** Kinds of thing that a question may ask for by name, and that can be listed. */
export type WordClass = "country" | "language" | "colour" | "direction" | "continent" | "weekday";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const WEEKDAYS = "monday, tuesday, wednesday, thursday, friday, saturday, sunday";
const LISTED: [WordClass, string][] = [
  [
    "weekday",
    `${WEEKDAYS}, ${WEEKDAYS.replaceAll("day", "days")}, thứ hai, thứ ba, thứ tư, thứ năm, thứ sáu, thứ bảy, chủ nhật`,
  ],
  ["country", "america, britain, england, scotland, us, uk, usa, mỹ, anh, ý, úc, nhật, hàn, liên xô"],
  [
    "continent",
    "africa, asia, europe, antarctica, oceania, north america, south america, châu á, châu âu, châu phi, châu mỹ, châu đại dương, nam mỹ, bắc mỹ",
  ],
  [
    "colour",
    "red, green, blue, yellow, black, white, grey, gray, brown, orange, purple, pink, gold, silver, đỏ, xanh, vàng, đen, trắng, xám, nâu, tím, hồng",
  ],
  [
    "direction",
    "north, south, east, west, northeast, northwest, southeast, southwest, phía bắc, phía nam, phía đông, phía tây, phía đông bắc, phía tây bắc, phía đông nam, phía tây nam",
  ],
];
/** On a folded question. */
const ASKED: [WordClass, RegExp][] = [
  ["weekday", /\b(?:what|which) days?\b|\bthu may/],
  ["country", /\b(?:what|which) (?:\w+ )?(?:countr|nation)|\b(?:nuoc|quoc gia|quoc tich) (?:nao|gi)/],
  ["language", /\b(?:what|which) language|\b(?:ngon ngu|tieng) (?:nao|gi)/],
  ["continent", /\b(?:what|which) continent|\b(?:luc dia|chau luc|chau) nao/],
  ["colour", /\b(?:what|which) colou?r|\bmau (?:gi|nao)/],
  ["direction", /\b(?:what|which) (?:direction|side|part)|\b(?:huong|phia) nao/],
];

/** The browser knows every country and language by name, in both languages. */
function classesIn(language: Language): Map<string, WordClass> {
  const named = (type: "region" | "language", kind: WordClass): [string, WordClass][] => {
    const names = new Intl.DisplayNames(language, { type, fallback: "none" });
    return CODES.flatMap((code) => {
      const name = names.of(type === "region" ? code.toUpperCase() : code);
      return name ? [[name.toLowerCase(), kind]] : [];
    });
  };
  const listed = LISTED.flatMap(([kind, names]) => names.split(", ").map((name): [string, WordClass] => [name, kind]));
  return new Map([...named("language", "language"), ...named("region", "country"), ...listed]);
}
const classes = { en: lazy(() => classesIn("en")), vi: lazy(() => classesIn("vi")) };

export const classOf = (lower: string, language: Language): WordClass | undefined => classes[language]().get(lower);
export const classAsked = (folded: string): WordClass | undefined => ASKED.find(([, own]) => own.test(folded))?.[0];

export const SURNAMES =
  wordSet(`nguyễn trần lê phạm hoàng huỳnh phan vũ võ đặng bùi đỗ hồ ngô dương lý đinh trương lò lương
  lâm đoàn trịnh mai tô tạ chu cao vương phùng`);
/** Words that stand before a person's name. */
export const TITLES =
  wordSet(`ông bà anh chị cô chú bác thầy cụ em sĩ sư vua tướng đốc tịch trưởng mr mr. mrs mrs. ms dr dr. sir
  professor president king queen general mayor director coach captain lord saint minister chairman actor author`);
export const DURATIONS =
  wordSet(`second seconds minute minutes hour hours day days week weeks month months year years decade
  decades century centuries giây phút giờ tiếng ngày tuần tháng năm`);

/** Common verbs, which an answer seldom starts or ends with. Regular English forms are told by their ending. */
export const VERBS: Record<Language, Set<string>> = {
  en: wordSet(`said made took gave found led won held began built went came saw wrote left met sent brought make makes take
    takes use uses give gives given taken seen written become provide provides says costs cost pay pays get gets got go goes
    lies lie runs ran keep keeps kept need needs means mean allow allows require requires contain contains remains remain
    depend depends produce produces receive receives opens closes starts begins ends offers covers shows shown told sold bought
    lost fell rose grew grown chose drove spent beat put speak lives consists refers involves occurs appears seems using
    having making according following obtain create creates serve serves admits carries weighs lasts`),
  vi: wordSet(`làm nói viết đưa mang lấy nhận đạt chiếm nằm đặt dùng tạo thấy biết muốn cần đi đóng gửi mua bán trả thắng
    chết mất giữ gây coi xem tìm dẫn chứa nêu chọn bắt xây đem thuộc dựa kéo mở sống ghi sử cung đòi`),
};
