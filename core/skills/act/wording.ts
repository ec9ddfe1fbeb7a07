import { stemmer } from "stemmer";
import { findTimes } from "@/core/text/dates";
import { fold } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { findMoney } from "@/core/text/money";
import { phraseList, phraseTable, type Phrases } from "@/core/text/phrases";
import { findPlaces } from "@/core/text/places";
import { canBe, tokenize, type Span, type Token } from "@/core/text/tokens";
import { isSyllable } from "@/core/text/vi/syllable";
import { DEEDS, FIELDS, KIN, THINGS, type Deed } from "./vocabulary/ideas";
import { LOOSE_WORDS } from "./vocabulary/verbs";

export const ideas: Phrases<string> = phraseTable<string>(DEEDS, FIELDS, THINGS);
/** Vietnamese requests borrow English words, but there "it" is "ít"; and an English "no" is never "nó". */
const borrowed = LOOSE_WORDS.en.split(/,\s*/).filter((word) => !isSyllable(word));
const looseWords = { en: phraseList(LOOSE_WORDS.en), vi: phraseList([...borrowed, LOOSE_WORDS.vi].join(", ")) };

const LEAST_SHORTENED_SUM = 10_000;

/** A word of a request, or several that make one idea. */
export interface Unit {
  tokens: Token[];
  /** As typed: "B" is a plan's name as often as it is chat for "bạn". */
  written: string;
  ideas: string[];
  /** A label need not have it. */
  loose: boolean;
  mark: boolean;
  start: number;
  end: number;
}

/** Places, times and sums, which have several spellings: "sg" is "TP. Hồ Chí Minh", and "50k" is "50.000đ". */
function namedIn(text: string, language: Language): (Span & { idea: string })[] {
  const sums = /\d/.test(text) ? findMoney(text, language).filter(({ value }) => value >= LEAST_SHORTENED_SUM) : [];
  return [
    ...findPlaces(text, language).map((place) => ({ ...place, idea: `place ${place.name}` })),
    ...(/\d/.test(text) ? findTimes(text, language) : []).map((time) => ({ ...time, idea: `at ${time.time}` })),
    ...sums.map((sum) => ({ ...sum, idea: `sum ${sum.value}` })),
  ];
}

export function unitsOf(text: string, language: Language): Unit[] {
  const tokens = tokenize(text, language);
  // A request in English may still name "da nang".
  for (const token of tokens) token.exact &&= token.word !== token.key || language === "vi";
  const named = namedIn(text, language);
  const units: Unit[] = [];
  for (let from = 0; from < tokens.length;) {
    const { start, kind, glued } = tokens[from] as Token;
    const thing = named.find((found) => found.start === start);
    const thingTo = thing ? tokens.findLastIndex((token) => token.end <= thing.end) + 1 : 0;
    const inCode =
      (glued && tokens[from - 1]?.kind === "digits") ||
      (tokens[from + 1]?.glued && tokens[from + 1]?.kind === "digits");
    const found = ideas.at(tokens, from);
    const [idea, loose] = inCode
      ? [found && found.to > from + 1 ? found : undefined]
      : [found, looseWords[language].at(tokens, from)];
    const to = Math.max(from + 1, idea?.to ?? 0, loose?.to ?? 0, thingTo);
    const { end } = tokens[to - 1] as Token;
    const own = [...(idea?.to === to ? idea.values : []), ...(thing && thingTo === to ? [thing.idea] : [])];
    const mark = kind === "mark" && !/^[+−]$/.test(text.slice(start, end));
    units.push({
      tokens: tokens.slice(from, to),
      written: text.slice(start, end),
      ideas: own,
      loose: mark || loose?.to === to,
      mark,
      start,
      end,
    });
    from = to;
  }
  return units;
}

/** Text of the page, ready to be matched. */
export interface Label {
  text: string;
  tokens: Token[];
  ideas: Map<string, Token[]>;
}

export type LabelReader = (text: string) => Label;

/** A page repeats its labels, so each is read once. Its language says whether 03/04 is in March or April. */
export function labelReader(pageLanguage: string): LabelReader {
  const known = new Map<string, Label>();
  function read(text: string): Label {
    const all = tokenize(text, "en");
    const found = new Map<string, Token[]>();
    const note = (idea: string, tokens: Token[]): unknown => found.set(idea, [...(found.get(idea) ?? []), ...tokens]);
    for (const { from, to, values } of ideas.scan(all)) for (const idea of values) note(idea, all.slice(from, to));
    // "Trả tiền mặt" holds a thing that starts inside a deed.
    for (const from of all.keys()) {
      const hit = ideas.at(all, from);
      for (const idea of hit?.values.filter((value) => value in THINGS && !found.has(value)) ?? [])
        note(idea, all.slice(from, hit?.to));
    }
    for (const { idea, start, end } of text.length < 60 ? namedIn(text, "vi") : [])
      note(
        idea,
        all.filter((token) => token.start >= start && token.end <= end),
      );
    for (const [, iso, first, second] of text.matchAll(/\b(?:\d{4}-(\d\d)-\d\d|(\d\d?)\/(?:(\d\d?)\/)?\d{4})\b/g)) {
      const monthFirst = !second || Number(second) > 12 || (/^en(-US)?$/i.test(pageLanguage) && Number(first) <= 12);
      note(`month${Number(iso ?? (monthFirst ? first : second))}`, []);
    }
    const tokens = all.filter(({ kind }) => kind !== "mark");
    return { text, tokens: tokens.length > 0 ? tokens : all, ideas: found };
  }
  return (text) => known.get(text) ?? (known.set(text, read(text)).get(text) as Label);
}

const plainNumber = (key: string): string => key.replace(/[.,]/g, "").replace(/^0+(?=\d)/, "");

function sameWord(said: Token, shown: Token): boolean {
  if (said.kind === "digits") return plainNumber(said.key) === plainNumber(shown.key);
  return (
    said.key === shown.key &&
    (shown.word === shown.key
      ? !said.exact || said.word === said.key || !VIETNAMESE_PAIR.test(said.key)
      : canBe(said, shown.word))
  );
}
/** A short word with marks is not its bare twin: "đỏ" is not "do". A long one is, on a page that drops its marks. */
const VIETNAMESE_PAIR = /^.{1,3}$/;

function oneSlipApart(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 5 || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return (
    at > 0 &&
    (swapped ||
      [
        [1, 1],
        [1, 0],
        [0, 1],
      ].some(([skipA = 0, skipB = 0]) => a.slice(at + skipA) === b.slice(at + skipB)))
  );
}

export const STRENGTH = { word: 1, idea: 0.9, near: 0.8, kin: 0.65 };

/** How surely a label says what a unit says, and with which of its words. */
export function matchUnit(unit: Unit, label: Label): { strength: number; words: Token[] } {
  const same = unit.tokens.map((said) => label.tokens.find((shown) => sameWord(said, shown)));
  const sharedIdea = unit.ideas.flatMap((idea) => label.ideas.get(idea) ?? []);
  if (same.every((word) => word !== undefined))
    return { strength: STRENGTH.word, words: [...same, ...(unit.tokens.length > 1 ? sharedIdea : [])] };
  const written = fold(unit.written);
  const asTyped = unit.tokens[0]?.key !== written && label.tokens.find(({ key }) => key === written);
  if (asTyped) return { strength: STRENGTH.word, words: [asTyped] };
  if (unit.ideas.some((idea) => label.ideas.has(idea))) return { strength: STRENGTH.idea, words: sharedIdea };
  const near =
    /^[a-z]{4,}$/.test(written) &&
    label.tokens.find(
      ({ key, start }) =>
        key[0] === written[0] &&
        (stemmer(key) === stemmer(written) ||
          oneSlipApart(written, key) ||
          // The first half of a joined name: "mobi" for "MobiFone".
          (key.startsWith(written) && /^\p{Ll}\p{Lu}/u.test(label.text.slice(start + written.length - 1)))),
    );
  if (near) return { strength: STRENGTH.near, words: [near] };
  const kin = KIN.filter((group) => unit.ideas.some((idea) => group.includes(idea as Deed)))
    .flat()
    .flatMap((deed) => label.ideas.get(deed) ?? []);
  return { strength: kin.length > 0 ? STRENGTH.kin : 0, words: kin };
}

/** The share of a label's words that these units say. */
export function coverage(units: Unit[], label: Label): number {
  const said = new Set(units.flatMap((unit) => matchUnit(unit, label).words));
  return label.tokens.filter((token) => said.has(token)).length / (label.tokens.length || 1);
}

export function deedsOf(unit: Unit | undefined): Deed[] {
  return unit?.ideas.filter((idea): idea is Deed => idea in DEEDS) ?? [];
}

export function textOf(text: string, units: Unit[]): string {
  return units.length > 0 ? text.slice(units[0]?.start, units.at(-1)?.end) : "";
}

/** The index after the units from `at` that make up a phrase of the table, or `at` when none do. */
export function skip(table: Phrases<unknown>, units: Unit[], at: number): number {
  const tokens = units.slice(at, at + 5).flatMap((unit) => unit.tokens);
  const hit = table.at(tokens, 0);
  const last = hit && tokens[hit.to - 1];
  return last ? Math.max(at, units.findIndex((unit) => unit.tokens.at(-1) === last) + 1) : at;
}

const DICTATED = /["“‘]([^]+)["”’]|(?::|\s(?:là|la|rằng|rang|saying|that|nội dung|noi dung))\s+(?:là\s+)?([^]+)$/;

/** The words that a request dictates: in quotes, or after "là", "saying" or a colon. */
export function dictatedIn(request: string): string | undefined {
  const [, quoted, following] = DICTATED.exec(request) ?? [];
  return (quoted ?? following)?.replace(/^["“‘]|["”’]$/g, "").trim();
}
