import type { DateWords } from "../date-words";

const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

export const DATE_WORDS: DateWords = {
  weekdays: ["mon", "tues/tue", "wednes/wed/weds", "thurs/thu/thur", "fri", "satur/sat", "sun"].map((names) => {
    const stem = names.split("/")[0];
    return `${stem}day/${stem}days/${names}`;
  }),
  months: `january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep/sept october/oct
    november/nov december/dec`.split(/\s+/),
  relative: [
    [0, "today, tonight, this morning/afternoon/evening"],
    [1, "tomorrow"],
    [2, "day after tomorrow"],
    [-1, "yesterday, last night"],
    [-2, "day before yesterday"],
  ],
  holidays: [
    [101, "new year day, new years day"],
    [214, "valentine/valentines day, valentine"],
    [1031, "halloween"],
    [1224, "christmas/xmas eve"],
    [1225, "christmas/xmas, christmas/xmas day"],
    [1231, "new year/years eve"],
  ],
  lunarHolidays: [
    [101, "lunar new year, tet"],
    [815, "mid autumn, mid - autumn"],
  ],
  ordinals: [
    ...ORDINALS.map((word, i): [number, string] => [i + 1, word]),
    ...ORDINALS.slice(0, 9).map((word, i): [number, string] => [i + 21, `twenty ${word}, twenty - ${word}`]),
    [30, "thirtieth"],
    [31, "thirty first, thirty - first"],
  ],
  plain: {
    day: "day, days",
    week: "week, weeks",
    fortnight: "fortnight",
    month: "month, months",
    year: "year, years",
    next: "next, following",
    later: "later, from now",
    this: "this, current, coming, this coming, upcoming",
    last: "last, previous, past",
    ago: "ago, earlier",
    of: "of",
    in: "in",
    from: "from, after",
    before: "before",
    the: "the",
    on: "on",
    one: "a",
    nextMonth: "next month",
    thisYear: "this year",
  },
};
