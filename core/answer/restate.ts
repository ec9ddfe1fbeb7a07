import type { Language } from "@/core/text/language";
import { lazy } from "@/core/text/lazy";
import { termReader, type Term } from "@/core/text/terms";
import { SYNONYMS } from "./synonyms";

const groupsOf = (language: Language): Term[][][] =>
  SYNONYMS[language].split(",").map((group) => group.split("/").map(termReader(language)));
const groups = { en: lazy(() => groupsOf("en")), vi: lazy(() => groupsOf("vi")) };
/** Two English words that open with this many letters are taken for one: populous, population. */
const SAME_ROOT = 5;

/** Wherever the tone sits (hoá, hóa), and with hỏi and ngã as one, since many writers mix them up. */
const marksOf = (word: string): string =>
  [
    ...word
      .normalize("NFD")
      .replace(/[a-zđ]/g, "")
      .replace("\u0303", "\u0309"),
  ]
    .sort()
    .join("");

function isSlip(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return swapped || a.slice(at + 1) === b.slice(at) || a.slice(at) === b.slice(at + 1);
}

function areKin(asked: string, key: string): boolean {
  const shorter = Math.min(asked.length, key.length);
  if (shorter < SAME_ROOT - 1 || asked[0] !== key[0] || /\d/.test(asked)) return false;
  const root = Math.min(shorter, SAME_ROOT);
  return asked.slice(0, root) === key.slice(0, root) || isSlip(asked, key);
}

/** Makes a function that puts a text in a question's own words, where it has a synonym or another form of one. */
export function restater(question: Term[], language: Language): (terms: Term[]) => Term[] {
  // A Vietnamese syllable with other marks is another word, unless the question has no marks to tell by.
  const startsWith = (terms: Term[], at: number, phrase: Term[], strictly: boolean): boolean =>
    phrase.every(({ key, word }, more) => {
      const term = terms[at + more];
      return term?.key === key && (language === "en" || term.word === word || (!strictly && term.word === key));
    });
  const asked = new Set(question.flatMap(({ key, stop }) => (stop ? [] : key)));
  const swaps = Map.groupBy(
    groups[language]().flatMap((group) => {
      const said = group.find(
        (phrase) =>
          phrase.some(({ key }) => asked.has(key)) && question.some((_, at) => startsWith(question, at, phrase, false)),
      );
      return said ? group.flatMap((phrase) => (phrase === said ? [] : { phrase, said })) : [];
    }),
    ({ phrase }) => phrase[0]!.key,
  );
  const kin = new Map<string, string>();
  // A slip of the finger may change a word's stem, so the words themselves are compared too.
  const isKin = (own: Term, { key, word }: Term): boolean =>
    !own.stop && (areKin(own.key, key) || (word.length > SAME_ROOT && isSlip(own.word, word)));
  const kinOf = (term: Term): string =>
    kin.get(term.word) ?? kin.set(term.word, question.find((own) => isKin(own, term))?.key ?? term.key).get(term.word)!;

  const spelt = Map.groupBy(question, ({ key }) => key);
  const keyByMarks = ({ key, word }: Term): string =>
    word === key || (spelt.get(key)?.some((own) => own.word === key || marksOf(own.word) === marksOf(word)) ?? true)
      ? key
      : word;

  return (terms) => {
    const restated: Term[] = [];
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at]!;
      const swap = swaps
        .get(term.key)
        ?.find(({ phrase }) => startsWith(terms, at, phrase, true) && !phrase.every(({ key }) => asked.has(key)));
      if (swap) {
        restated.push(...swap.said);
        at += swap.phrase.length - 1;
        continue;
      }
      const key = language === "vi" ? keyByMarks(term) : term.stop || asked.has(term.key) ? term.key : kinOf(term);
      restated.push(key === term.key ? term : { ...term, key });
    }
    return restated;
  };
}
