import { fold } from "@/core/text/fold";
import { isSyllable } from "@/core/text/vi/syllable";
import type { Language } from "@/core/text/language";
import { wordSet } from "@/core/text/lazy";
import type { Search } from "./question";
import { VERBS } from "./word-classes";

/** A word of a sentence that may hold the answer. "1.850" and "Norse-Gaels" are one word each. */
export interface Word {
  start: number;
  end: number;
  lower: string;
  keys: string[];
  /** It carries grammar, not meaning. */
  small: boolean;
  capital: boolean;
  number: boolean;
  year: boolean;
  calendar: boolean;
  verbLike: boolean;
  /** What kind of word it is, for the signs that go by a span's edges. */
  shape: string;
  /** The punctuation between it and the word before. */
  mark: string;
}

const WORD =
  /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?:\p{Lu}\.)+(?= \p{L})|(?:St|Mr|Mrs|Dr|Mt|TP|TS)\.|[$€£]?[\p{L}\p{M}\p{N}]+(?:(?:[-–&]|['’](?!s\b)|(?<=\d)[.,:/](?=\d))[\p{L}\p{M}\p{N}]+)*[%₫]?/gu;
const SMALL: Record<Language, Set<string>> = {
  en: wordSet(`after before during between through over under against within without while because although though
    since until such both each either other some any all most more very only often usually now then however including
    among across around upon via became become becomes known called include includes up out like`),
  vi: wordSet(`sau trước trên dưới giữa qua bằng do nhằm cùng cả đều chỉ còn vẫn từng phải rằng nơi họ ông bà nó chúng
    tuy dù gồm gọi trở hơn khác nhiều mỗi mọi lên xuống đây thường khiến giúp nhờ khoảng gần suốt lúc rồi nữa thậm`),
};
const NUMBER_WORDS: Record<Language, Set<string>> = {
  en: wordSet(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion
    half twice dozen hundreds thousands millions percent`),
  vi: wordSet("hai ba bốn sáu bảy tám chín mười mươi trăm nghìn ngàn triệu tỷ tỉ nửa rưỡi"),
};
const CALENDAR = wordSet(`january february march april may june july august september october november december century
  mondays tuesdays wednesdays thursdays fridays saturdays sundays week monday tuesday wednesday thursday friday saturday sunday bc ad ago ngày tháng năm kỷ`);

export function wordsOf(sentence: string, { language, read, names }: Search): Word[] {
  let end = 0;
  return [...sentence.matchAll(WORD)].map(({ 0: text, index: start }) => {
    const lower = text.toLowerCase().normalize("NFC");
    const terms = read(text);
    const mark = sentence.slice(end, start).trim();
    const opens = end === 0;
    end = start + text.length;
    const capital = /^\p{Lu}/u.test(text);
    const small = (terms.every(({ stop }) => stop) || SMALL[language].has(lower)) && (opens || !capital);
    // Any word may open a sentence with a capital. A name has one elsewhere too, or goes on with another.
    const goesOn = /^(?: (?:al-|de |van |von )?\p{Lu}| \()/u.test(sentence.slice(end));
    const isForeign = language === "vi" && !isSyllable(fold(lower));
    const isOrdinary = opens && (small || !(goesOn || isForeign || names.has(text) || /.\p{Lu}/u.test(text)));
    const word = {
      start,
      end,
      lower,
      keys: terms.map(({ key }) => key),
      small,
      capital: capital && !isOrdinary,
      number: /^\W?\d/.test(text) || NUMBER_WORDS[language].has(lower.split("-")[0] ?? ""),
      year: /^(?:1\d|20)\d\ds?$|^\d\d?\/\d\d?(?:\/\d+)?$|^\d\d?[:h]\d*$|^\d\d?[ap]m$/.test(lower),
      calendar: CALENDAR.has(lower) && (lower !== "may" || capital),
      verbLike: !capital && ((language === "en" && /...(?:ed|ly)$/.test(lower)) || VERBS[language].has(lower)),
      mark,
    };
    const ending = language === "en" ? /...(ing|ly|ed|al|ic|ive|ous|ion|ity|ment|er|s)$/.exec(lower)?.[1] : undefined;
    const kind = word.year
      ? "year"
      : word.number
        ? "number"
        : word.capital
          ? "name"
          : word.verbLike
            ? "verb"
            : undefined;
    return { ...word, shape: small ? lower : `#${kind ?? ending ?? language}` };
  });
}
