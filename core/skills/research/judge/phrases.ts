import type { Language } from "@/core/text/language";
import { readTitle, type Title, type Word } from "./title";

export interface Found<T> {
  value: T;
  from: number;
  to: number;
}

interface Entry<T> {
  words: Word[];
  value: T;
  language?: Language;
}

export const listOf = (text: string): string[] => text.split(",").flatMap((item) => item.trim() || []);

function matches<T>({ words, language }: Entry<T>, title: Title, at: number, anyMarks: boolean): boolean {
  // "Pin" is a battery only in Vietnamese, and "hat" a hat only in English.
  if (words.length === 1 && words[0]?.native && language && title.vietnamese !== (language === "vi")) return false;
  return words.every(({ key, marks }, offset) => {
    const word = title.words[at + offset];
    if (word?.key !== key || word.clause !== title.words[at]?.clause) return false;
    return anyMarks || word.marks === marks || (!word.marks && title.vietnamese && (title.plain || words.length > 1));
  });
}

/** Phrases and what they stand for. Diacritics count where the text has them: "bàn" is not "bán". */
export class Phrases<T> {
  private readonly byFirstWord = new Map<string, Entry<T>[]>();

  /** `anyMarks` is for phrases typed without diacritics, which match a word with any. */
  constructor(private readonly anyMarks = false) {}

  static of(list: string | string[]): Phrases<string> {
    const phrases = new Phrases<string>();
    for (const phrase of typeof list === "string" ? listOf(list) : list) phrases.add(phrase, phrase);
    return phrases;
  }

  add(phrase: string, value: T, language?: Language): void {
    const { words } = readTitle(phrase);
    const key = words[0]?.key ?? "";
    const entries = [...(this.byFirstWord.get(key) ?? []), { words, value, language }];
    this.byFirstWord.set(
      key,
      entries.sort((a, b) => b.words.length - a.words.length),
    );
  }

  /** The longest phrase that starts at a word. */
  at(title: Title, from: number): Found<T> | undefined {
    const entry = this.byFirstWord
      .get(title.words[from]?.key ?? "")
      ?.find((each) => matches(each, title, from, this.anyMarks));
    return entry && { value: entry.value, from, to: from + entry.words.length };
  }

  all(title: Title): Found<T>[] {
    const found: Found<T>[] = [];
    for (let at = 0; at < title.words.length; at++) {
      const next = this.at(title, at);
      if (!next) continue;
      found.push(next);
      at = next.to - 1;
    }
    return found;
  }
}

export const covers = (spans: { from: number; to: number }[], at: number): boolean =>
  spans.some(({ from, to }) => from <= at && at < to);
