import type { Match, Search } from "./question";
import type { SpanSign } from "./span-weights";
import { wordsOf, type Word } from "./span-words";

export type Signs = Partial<Record<SpanSign, number | boolean>>;

/** A run of words that may be the short answer, with the signs for and against it. */
export interface Span {
  text: string;
  match: Match;
  signs: Signs;
}

/** A Vietnamese word is often two syllables. */
const LONGEST = { en: 8, vi: 12 };
const NAMING = /^(?:called|named|as|termed|là|tên)$/;
const LOCATING = /^(?:in|at|near|from|on|to|ở|tại|từ|trên|trong)$/;
const EXPLAINING = /^(?:because|due|since|to|by|through|vì|do|để|bởi|nhằm|bằng|cách)$/;
const JOINING = /^(?:and|or|of|và|hoặc|của|de)$/;
const ARTICLE = /^(?:the|a|an|các|những|một)$/;

/** Every candidate of one sentence. */
export function spansOf(match: Match, { asking, language, matches, rarity }: Search): Span[] {
  const { terms, wanted, from, to, focus } = asking;
  const words = wordsOf(match.passage.text, language);
  const best = matches[0] ?? match;
  const whole = [...rarity.values()].reduce((sum, weight) => sum + weight, 0) || 1;
  const asked = words.map(({ keys, small }) => !small && keys.every((key) => rarity.has(key)));
  const places = [...rarity].map(([key, weight]) => ({
    weight: weight / whole,
    order: terms.findIndex((term) => term.key === key),
    at: words.flatMap(({ keys }, at) => (keys.includes(key) ? at : [])),
  }));
  const has = (word: Word | undefined, at: number): boolean => !!word?.keys.includes(terms[at]?.key ?? "");
  const inFocus = (word: Word | undefined): boolean => !!word?.keys.some((key) => focus.includes(key));
  const isName = wanted === "person" || wanted === "place" || wanted === "name";
  const isOpen = wanted === "thing" || wanted === "none";
  const isClause = wanted === "reason" || wanted === "manner";
  const lastAsked = terms.findLastIndex(({ stop }) => !stop);
  const nextAsked = terms.findIndex(({ stop, key }, at) => at >= to && !stop && !focus.includes(key));

  function signsOf(start: number, end: number): Signs {
    const inside = words.slice(start, end);
    const [first, last, left, right] = [words[start]!, words[end - 1]!, words[start - 1], words[end]];
    const content = inside.filter(({ small }) => !small);
    const length = inside.length / (language === "vi" ? 1.5 : 1);
    const leadAt = left && ARTICLE.test(left.lower) ? start - 2 : start - 1;
    const lead = words[leadAt]?.lower ?? "";
    const [openLeft, openRight] = [!!left && !first.mark && !left.small, !!right && !right.mark && !right.small];
    const name = first.capital && last.capital && content.every(({ capital }) => capital);
    const number = inside.some((word) => word.number);
    const date =
      inside.some(({ year, calendar }) => year || calendar) && content.every((word) => word.number || word.calendar);
    const contentBefore = words.slice(Math.max(0, start - 3), start).findLast(({ small }) => !small);
    const contentAfter = words.slice(end, end + 4).find(({ small }) => !small);
    let [near, around, inOrder] = [0, 0, 0];
    for (const { weight, order, at } of places) {
      const distances = at.flatMap((place) => (place < start ? start - place : place >= end ? place - end + 1 : []));
      const distance = Math.min(...distances) / (language === "vi" ? 1.4 : 1);
      near += weight / Math.max(1, distance);
      around += weight * Math.exp(-distance / 10);
      if (at.some((place) => (order < from ? place < start : place >= end))) inOrder += weight;
    }
    return {
      sentence: match.own / best.own,
      paragraph: (match.score - match.own) / best.score,
      sentenceBefore: match.before / best.own,
      near,
      around,
      inOrder: language === "vi" || from > 2 || wanted === "person" ? inOrder : 0,
      oneWord: inside.length === 1 && language === "en" && !number,
      oneSyllable: inside.length === 1 && language === "vi" && !number && !first.capital,
      length: Math.log(length),
      clauseLength: isClause ? Math.log(length) : 0,
      figureLength: wanted === "number" || wanted === "time" ? Math.log(length) : 0,
      echoes: inside.filter((word, at) => asked[start + at] && !inFocus(word)).length / content.length,
      allEchoed: inside.every((word, at) => asked[start + at] || word.small),
      smallWords: inside.filter(({ small, lower }) => small && !JOINING.test(lower) && !ARTICLE.test(lower)).length,
      joined: inside.some(({ lower }) => /^(?:and|or|và|hoặc)$/.test(lower)),
      marks: inside.slice(1).filter(({ mark }) => mark && !date).length > 0,
      brackets: inside.slice(1).some(({ mark }) => /[()[\];:]/.test(mark)),
      cutsLeft: openLeft && !asked[start - 1] && !left?.verbLike && first.capital === left?.capital && !first.number,
      cutsRight: openRight && !asked[end] && !right?.verbLike && last.capital === right?.capital && !last.number,
      cutsName: (openLeft && first.capital && left?.capital) || (openRight && last.capital && right?.capital),
      cutsFigure:
        (openLeft && (first.number || first.calendar) && (left?.number || (left?.calendar && left.lower !== "năm"))) ||
        (!!right &&
          (last.number || last.calendar) &&
          (right.number || right.calendar) &&
          (!right.mark || (date && right.year))),
      endsClause: !right || /^[,.;:)(]/.test(right.mark),
      opensClause: !left || !!first.mark,
      afterArticle: leadAt < start - 1,
      beforeJoining: !!right && !right.mark && JOINING.test(right.lower),
      afterJoining: !first.mark && JOINING.test(left?.lower ?? ""),
      quoted: /["“]$/.test(first.mark) && /^[,.]?["”]/.test(right?.mark ?? '"'),
      verbEdge: first.verbLike || last.verbLike,
      nameForName: isName && name,
      nameForThing: isOpen && name,
      personInLowerCase: wanted === "person" && !last.capital,
      figureForNumber: wanted === "number" && first.number && !date,
      noFigure: (wanted === "number" && !number) || (wanted === "time" && !number && !date),
      dateForTime: wanted === "time" && date,
      yearForYear: asking.wantsYear && inside.length === 1 && first.year,
      figureUnasked: wanted !== "number" && wanted !== "time" && number,
      unit: wanted === "number" && focus.length === 0 && inside.length > 1 && words[end - 2]!.number && !last.number,
      focusAfter: inFocus(right) && !right?.mark,
      focusBefore: inFocus(left),
      focusInside: wanted !== "number" && inFocus(language === "en" ? last : first),
      fillsGapLeft: has(left, from - 1) || (from <= 2 && has(left, terms.length - 1)),
      fillsGapRight: has(right, to) && !inFocus(right),
      afterLastAsked: has(contentBefore, lastAsked),
      beforeNextAsked: has(contentAfter, nextAsked),
      afterNaming: (isOpen || isName) && NAMING.test(lead),
      afterLocating: wanted === "place" && LOCATING.test(lead),
      afterExplaining: isClause && EXPLAINING.test(lead),
      afterAgent: (wanted === "person" || isOpen) && /^(?:by|bởi|do)$/.test(lead),
    };
  }

  return words.flatMap((first, start) =>
    first.small
      ? []
      : words.slice(start, start + LONGEST[language]).flatMap((last, more) => {
          if (last.small) return [];
          return {
            text: match.passage.text.slice(first.start, last.end),
            match,
            signs: signsOf(start, start + more + 1),
          };
        }),
  );
}
