import { lazy } from "./lazy";
import { canBe, keyOf, type Token } from "./tokens";

/** Tokens `from` up to `to`. `values` has every reading of that length, the first listed first. */
export interface Hit<T> {
  from: number;
  to: number;
  values: T[];
}

export interface Phrases<T> {
  /** The longest phrase that starts at this token. */
  at(tokens: Token[], from: number): Hit<T> | undefined;
  /** The longest phrases from left to right, none overlapping: "đặt câu" hides "đặt". */
  scan(tokens: Token[]): Hit<T>[];
}

/** Phrases have commas between them, and a slash gives a choice of words: "this/that page, trang này". */
export function phrases<T>(entries: () => Iterable<readonly [T, string]>): Phrases<T> {
  const index = lazy(() => {
    const byFirstKey = new Map<string, { first: string; rest: string[][]; value: T }[]>();
    for (const [value, list] of entries()) {
      for (const phrase of list.split(",")) {
        const [firsts = [], ...rest] = (phrase.match(/\S+/g) ?? []).map((part) =>
          part === "/" ? [part] : part.split("/"),
        );
        for (const first of firsts) {
          const key = keyOf(first);
          if (!byFirstKey.get(key)?.push({ first, rest, value })) byFirstKey.set(key, [{ first, rest, value }]);
        }
      }
    }
    return byFirstKey;
  });

  function at(tokens: Token[], from: number): Hit<T> | undefined {
    const token = tokens[from];
    const candidates = token && [index().get(token.key), token.kind === "digits" ? index().get("#") : undefined];
    let best: Hit<T> | undefined;
    for (const { first, rest, value } of (candidates?.[1]
      ? [...(candidates[0] ?? []), ...candidates[1]]
      : candidates?.[0]) ?? []) {
      const to = from + 1 + rest.length;
      if (to > tokens.length || (best && to < best.to)) continue;
      // Beside a word with its marks, a bare one is taken to have lost its own: "như the nào".
      const loose = rest.length > 1 && token!.word !== token!.key;
      if (!rest.every((words, i) => words.some((word) => fits(tokens[from + 1 + i]!, word, loose)))) continue;
      if (!fits(token!, first)) continue;
      if (best?.to !== to) best = { from, to, values: [value] };
      else if (!best.values.includes(value)) best.values.push(value);
    }
    return best;
  }

  function scan(tokens: Token[]): Hit<T>[] {
    const hits: Hit<T>[] = [];
    for (let from = 0; from < tokens.length;) {
      const hit = at(tokens, from);
      if (hit) hits.push(hit);
      from = hit?.to ?? from + 1;
    }
    return hits;
  }

  return { at, scan };
}

/** "#" stands for any number in digits. The lengths are compared first because folding is slow. */
function fits(token: Token, word: string, loose = false): boolean {
  if (loose && token.word === keyOf(word)) return true;
  return word === "#" ? token.kind === "digits" : token.word.length === word.length && canBe(token, word);
}

/** A table's phrases, each with its key as the value. */
export function phraseTable<K extends string>(...tables: Partial<Record<K, string>>[]): Phrases<K> {
  return phrases(() => tables.flatMap((table) => Object.entries(table) as [K, string][]));
}

export function phraseList(list: string): Phrases<true> {
  return phrases(() => [[true, list]]);
}

/** The longest phrase, of up to four tokens, that ends just before this token. */
export function endingAt<T>(table: Phrases<T>, tokens: Token[], to: number): Hit<T> | undefined {
  const near = tokens.slice(Math.max(0, to - 4), to);
  for (let i = 0; i < near.length; i++) {
    const hit = table.at(near, i);
    if (hit?.to === near.length) return { from: to - near.length + i, to, values: hit.values };
  }
  return undefined;
}
