import { stemmer } from "stemmer";
import { fold, words } from "./fold";
import type { Language } from "./language";

/** Vietnamese entries keep their diacritics: "của" carries no meaning, "cửa" does. */
const STOP_WORDS: Record<Language, Set<string>> = {
  en: new Set(
    `a an the of in on at to for from by with as and or but if so than that this these those it its is are was were be
     been being am do does did done has have had will would can could should may might must not no he she they them
     his her their we our you your i me my what which who whom whose when where why how many much there here also into
     about s t please tell`.split(/\s+/),
  ),
  vi: new Set(
    `là của và các những một có được cho với trong đã đang sẽ thì mà này đó ấy kia ở tại từ đến về để khi nào gì ai đâu
     sao bao nhiêu mấy không chưa vậy thế như bị bởi vì nên cũng rất lại ra vào hay hoặc nhưng nếu tôi mình bạn hãy
     ạ à nhỉ nhé nha ơi cái việc sự điều theo ko k hả`.split(/\s+/),
  ),
};

let plainStopWords: Set<string> | undefined;

/** The language of running text, by its letters. A typed request, which may lack diacritics, needs more than this. */
export function proseLanguage(text: string): Language {
  const sample = text.slice(0, 4000);
  const vietnamese = sample.normalize("NFC").match(/[ăđơưĂĐƠƯẠ-ỹ]/g)?.length ?? 0;
  return vietnamese > sample.length / 60 ? "vi" : "en";
}

export interface Term {
  /** Folded, and stemmed in English. */
  key: string;
  /** As written, in lower case. */
  word: string;
  stop: boolean;
}

/** Makes a function from text to its terms. It remembers each word, since a long text repeats most of them. */
export function termReader(language: Language): (text: string) => Term[] {
  const known = new Map<string, Term>();
  const read = (word: string): Term => {
    const lower = word.toLowerCase();
    const folded = fold(lower);
    return { key: language === "en" ? stemmer(folded) : folded, word: lower, stop: STOP_WORDS[language].has(lower) };
  };
  return (text) =>
    words(text).map((word) => {
      const term = known.get(word) ?? read(word);
      known.set(word, term);
      return term;
    });
}

/** A question's terms. Typed without diacritics, a word that could be a stop word is taken for one. */
export function questionTerms(question: string, language: Language): Term[] {
  const terms = termReader(language)(question);
  if (language === "en") return terms;
  const plain = (plainStopWords ??= new Set([...STOP_WORDS.vi].map(fold)));
  // A few marks prove nothing: they may come from a short form that was written out.
  const marked = terms.filter(({ key, word }) => key !== word).length;
  const bare = terms.filter(({ word, stop }) => !stop && plain.has(word)).length;
  if (marked * 2 > terms.length && bare < 2) return terms;
  return terms.map((term) => ({ ...term, stop: term.stop || plain.has(term.word) }));
}
