import type { Language } from "@/core/text/language";
import { VARIANTS } from "../vocabulary/traits";
import type { Reading } from "./reading";
import { holds, sameWord, type Wanted } from "./kind-check";
import { servesAnother } from "./kinds";
import { reasons, type Objection } from "./objection";
import { covers, Phrases } from "./phrases";
import { findMeasures, signs } from "./signs";
import { excerpt, readTitle, type Title } from "./title";

/** `details` is the rest of the listing, read only when the title does not settle the matter. */
export type Check = (reading: Reading, details: () => Title) => Objection | undefined;

export function nameCheck(text: string, language: Language): Check {
  const { words } = readTitle(text, language);
  const names = Phrases.of(signs().brands.get(words[0]?.key) ?? []);
  return ({ title }, details) => {
    const says = (each: Title): boolean =>
      words.every((word) => holds(each.words, word)) || (words.length === 1 && names.all(each).length > 0);
    return says(title) || says(details())
      ? undefined
      : { cause: "other_model", reason: reasons[language].unstated(text) };
  };
}

/** A title may list several models, as a case's does; one exact match is enough. */
export function modelCheck(text: string, language: Language): Check {
  const { words: asked } = readTitle(text, language);
  const code = asked.filter(({ key }) => !VARIANTS.has(key));
  const variants = asked.flatMap(({ key }) => (VARIANTS.has(key) ? key : [])).join();
  // A long code such as "FX507" is a family: what shops add to it names a colour or a batch.
  const family = code.map(({ key }) => key).join("").length > 4;
  const find = (title: Title, measures: Reading["measures"]): { exact: boolean; found: string }[] =>
    title.words.flatMap((word, from) => {
      if (!code.every((part, at) => sameWord(part, title.words[from + at])) || covers(measures, from)) return [];
      if (
        word.number !== undefined &&
        word.glued &&
        (title.words[from - 1]?.key.length ?? 0) < 3 &&
        !family &&
        word.number < 1000
      )
        return [];
      let to = from + code.length;
      while (
        title.words[to]?.clause === word.clause &&
        (VARIANTS.has(title.words[to]?.key ?? "") || (title.words[to]?.glued && !family))
      )
        to++;
      const own = title.words.slice(from + code.length, to).map(({ key }) => key);
      return { exact: own.join() === variants, found: excerpt(title, from, to) };
    });
  return ({ title, measures }, details) => {
    const inTitle = find(title, measures);
    const found = inTitle.length || code.length + (code[0]?.key.length ?? 0) < 4 ? inTitle : find(details(), []);
    if (found.some(({ exact }) => exact)) return undefined;
    const say = reasons[language];
    return { cause: "other_model", reason: found[0] ? say.otherModel(found[0].found, text) : say.unstated(text) };
  };
}

export function measureCheck(
  { text, least, most }: { text: string; least?: boolean; most?: boolean },
  language: Language,
): Check {
  const [asked] = findMeasures(readTitle(text, language));
  const fits = (size: number): boolean => {
    if (!asked || (least && size >= asked.size) || (most && size <= asked.size)) return true;
    // A "15 inch" laptop measures 15.6, and 1 TB is sold as 1000 GB.
    return asked.dimension === "inch" ? Math.abs(size - asked.size) < 0.7 : Math.abs(size / asked.size - 1) < 0.05;
  };
  return (reading, details) => {
    const alike = (measures: Reading["measures"]): Reading["measures"] =>
      measures.filter(({ dimension }) => dimension === asked?.dimension);
    const title = alike(reading.measures).length ? reading.title : details();
    const stated = alike(findMeasures(title));
    if (stated.some(({ size }) => fits(size))) return undefined;
    if (!stated[0]) return { reason: reasons[language].unstated(text) };
    return {
      cause: "attribute",
      reason: reasons[language].differs(excerpt(title, stated[0].from, stated[0].to), text),
    };
  };
}

export function traitCheck(text: string, language: Language): Check {
  const trait = signs().traits.at(readTitle(text, language), 0)?.value;
  const shows = (title: Title): boolean => (trait?.signs ?? signs().used).all(title).length > 0;
  return ({ title, neutral }, details) => {
    // "Việt Nam" says nothing of men.
    const own = trait?.signs
      .all(title)
      .some(({ from, to }) => !neutral.some((span) => span.from < from && span.to === to));
    if (own ?? shows(title)) return undefined;
    const rival = trait?.rivals.flatMap((each) => (each === trait ? [] : each.signs.all(title)))[0];
    if (rival)
      return { cause: "attribute", reason: reasons[language].differs(excerpt(title, rival.from, rival.to), text) };
    return trait?.alwaysStated === false || shows(details()) ? undefined : { reason: reasons[language].unstated(text) };
  };
}

/** Words that describe the thing. After a broad name such as "máy" they are what makes it that thing. */
export function wordsCheck(text: string, kind: Wanted | undefined, language: Language): Check {
  const { words } = readTitle(text, language);
  const doubt = { reason: reasons[language].unstated(text) };
  const isVague = kind?.broad || (kind && !kind.english && kind.words.length === 1 && servesAnother(kind.kind));
  if (!kind || !isVague) {
    return ({ title, mentions }, details) => {
      const held = words.filter((word) => holds(title.words, word) || holds(details().words, word));
      if (held.length >= words.length / 2) return undefined;
      // A slow cooker is a known kind, and so no "sous vide cooker".
      const isOther = mentions.some(({ from, to }) => to - from > 1 && sameWord(title.words[to - 1], kind?.words[0]));
      return kind?.own && isOther && !held.length ? { ...doubt, cause: "other_kind" } : doubt;
    };
  }
  const core = kind.english ? words.toReversed() : words;
  return ({ title, mentions }) => {
    const held = core.slice(0, 3).map((word) => holds(title.words, word));
    const at = title.words.findIndex((word) => sameWord(word, kind.words[0]));
    const adjoins = sameWord(title.words[kind.english ? at - 1 : at + 1], core[0]);
    // "Áo thun dài tay" holds both words of "áo dài", but is another known kind.
    const isOther = !adjoins && mentions.some(({ from, to }) => from <= at && at < to && to - from > 1);
    if (held[0] && held[1] !== false && !isOther) return undefined;
    const isKnown = mentions.some(({ from, to }) => from === at && to - from > 2);
    // "Máy đếm Oudis" may count money; "máy đếm bước" counts something else.
    const goesOn = !kind.english && !held.slice(1).includes(true) && Boolean(title.words[at + 2]?.marks);
    const isNear =
      !isKnown && ((adjoins && !goesOn) || (held.length > 1 && held.filter(Boolean).length > held.length / 2));
    return isNear ? doubt : { ...doubt, cause: "other_kind" };
  };
}

export function exclusionCheck(text: string, language: Language): Check {
  const asked = readTitle(text, language);
  const ruledOut = Phrases.of([
    text,
    ...(asked.words.length === 1 ? (signs().brands.get(asked.words[0]?.key) ?? []) : []),
  ]);
  const runs = ({ words }: Title): boolean =>
    words.some((_, from) => asked.words.every((word, at) => sameWord(word, words[from + at])));
  return ({ title }) =>
    asked.words.length && (runs(title) || ruledOut.all(title).length)
      ? { cause: "excluded", reason: reasons[language].excluded(text) }
      : undefined;
}

export function looksUsed(title: Title): boolean {
  const innocent = signs().notUsed.all(title);
  const { words } = title;
  // "99%" is a grade of wear after "mới" or at a clause's end, and a claim in "diệt 99% vi khuẩn".
  const isClaim = (from: number, to: number): boolean =>
    words[from]?.number !== undefined &&
    words[to - 1]?.key === "%" &&
    words[to]?.clause === words[from]?.clause &&
    !/moi|new|dep/.test(words[from - 1]?.key ?? "");
  return signs()
    .used.all(title)
    .some(({ from, to }) => !covers(innocent, from) && !isClaim(from, to));
}
