import { fold } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { isSyllable } from "@/core/text/vi/syllable";

export interface Word {
  text: string;
  /** Folded, and singular. */
  key: string;
  /** Its diacritics in a fixed order, so that "hoà" equals "hòa". */
  marks: string;
  /** It has the shape of a Vietnamese syllable. */
  native: boolean;
  number?: number;
  /** Written against the word before: the 24 of "S24". */
  glued: boolean;
  clause: number;
  bracketed: boolean;
  start: number;
}

/** A product's title, or a request for one, cut so that model numbers and measures can be compared. */
export interface Title {
  text: string;
  words: Word[];
  vietnamese: boolean;
  /** Written without diacritics. */
  plain: boolean;
}

const PIECE = /\p{L}+|\d+(?:[.,]\d{1,3}(?!\d))?|\s[-–—/]+\s|[-–—]\s|\.\s|[,|;:_()[\]{}【】+&"”%]|''/gu;
const PLURAL_IN_FORM = new Set(
  "glasses shorts flats plus heels briefs wipes pods sheets seeds lens strings".split(" "),
);
const SIGNS: Record<string, string> = { '"': "inch", "”": "inch", "''": "inch", "&": "and", "%": "%" };
/** Sellers' short forms. */
const SHORT: Record<string, string[] | undefined> = { ip: ["iphone"], promax: ["pro", "max"], prm: ["pro", "max"] };
const LONGEST_TITLE = 300;

function singular(word: string): string {
  if (word === "tvs") return "tv";
  if (word.length < 4 || !word.endsWith("s") || word.endsWith("ss") || PLURAL_IN_FORM.has(word)) return word;
  if (word === "inches" || word === "lenses") return word.slice(0, -2);
  return word.replace(/(?<=ch|sh|x|ss)es$|s$/, "").replace(/(?<=ter|sor|ppl|upp)ie$/, "y");
}

type Spelling = Pick<Word, "key" | "marks" | "native" | "number">;
const spellings = new Map<string, Spelling>();

function spell(text: string): Spelling {
  const known = spellings.get(text);
  if (known) return known;
  if (spellings.size > 20_000) spellings.clear();
  const folded = fold(text);
  const marks = [
    ...(text
      .toLowerCase()
      .normalize("NFD")
      .match(/[\p{M}đ]/gu) ?? []),
  ]
    .sort()
    .join("");
  const number = /^\d/.test(text) ? Number(text.replace(/[.,](?=\d{3}$)/, "").replace(",", ".")) : undefined;
  const spelling = { key: number?.toString() ?? singular(folded), marks, native: isSyllable(folded), number };
  spellings.set(text, spelling);
  return spelling;
}

export function readTitle(raw: string, language?: Language): Title {
  const text = raw
    .slice(0, LONGEST_TITLE)
    .normalize("NFC")
    .replace(/['’]s\b/g, "s");
  const words: Word[] = [];
  // A bracket interrupts a clause, which goes on after it.
  const interrupted: number[] = [];
  let [clause, clauses, end] = [0, 0, -1];
  for (const { 0: piece, index: start } of text.matchAll(PIECE)) {
    const glued = start === end;
    const isWord = /^[\p{L}\d]/u.test(piece);
    const afterNumber = glued && words.at(-1)?.number !== undefined;
    const sign = piece === "+" ? (glued ? "plus" : "and") : piece === "&" || afterNumber ? SIGNS[piece] : undefined;
    if (!isWord && !sign) {
      if ("([{【".includes(piece)) interrupted.push(clause);
      clause = (")]}】".includes(piece) ? interrupted.pop() : undefined) ?? ++clauses;
      continue;
    }
    end = start + piece.length;
    const lower = piece.toLowerCase();
    const isShort = Object.hasOwn(SHORT, lower) && (lower !== "ip" || /^ ?1\d(?!\d)/.test(text.slice(end, end + 4)));
    for (const part of (isShort && SHORT[lower]) || [sign ?? piece]) {
      words.push({
        text: part,
        ...spell(part),
        glued: glued && isWord,
        clause,
        bracketed: interrupted.length > 0,
        start,
      });
    }
  }
  const letters = words.filter(({ number, key }) => number === undefined && key.length > 1);
  const plain = !letters.some(({ marks, native }) => marks && native);
  const mostlyNative = letters.filter(({ native }) => native).length >= Math.max(2, letters.length * 0.55);
  return { text, words, plain, vietnamese: !plain || (language ? language === "vi" : mostlyNative) };
}

/** The words from `from` up to `to`, as written. */
export function excerpt({ words }: Title, from: number, to: number): string {
  return words
    .slice(from, to)
    .map(({ text, glued }, at) => (glued || at === 0 ? text : ` ${text}`))
    .join("");
}
