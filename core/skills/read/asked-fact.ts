import { kindOfQuestion } from "@/core/answer/asking";
import { restater } from "@/core/answer/restate";
import { foldedWords } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { wordSet } from "@/core/text/lazy";
import { questionTerms, termReader } from "@/core/text/terms";
import { tokenize } from "@/core/text/tokens";
import { attributesIn } from "./attributes";
import type { Fact } from "./facts";

/** Words that ask, or point at the thing on the page, and name none of its properties. Folded. */
const NEUTRAL =
  wordSet(`long come comes get got thing one product item model device exactly again use uses take takes allowed need needed required included
  san pham may con chiec mau loai hang em shop hoi biet xin lau tam khoang the nhi chi tiet dung xai khong mat can gom 1 moi per`);
const LEAST_FIT = 0.5;
/** A label may have these or not: "Số cánh", "Number of seats". */
const OPTIONAL = wordSet("so loai gom thoi gian number type total time");

/**
 * The one fact that a question asks for. Each of its words must be in the fact, in the title or without meaning of
 * its own, so that "battery life in the cold" is left to the prose.
 */
export function askedFact(question: string, facts: Fact[], title: string, language: Language): Fact | undefined {
  const kind = kindOfQuestion(question, language);
  if (kind === "reason") return undefined;
  const tokens = tokenize(question, language).filter((token) => token.kind !== "mark");
  const read = termReader(language);
  const titled = new Set(foldedWords(title));
  const terms = questionTerms(tokens.map(({ word }) => word).join(" "), language);
  const stops = new Set(terms.flatMap(({ word, stop }) => (stop ? word : [])));
  const restate = restater(terms, language);
  const wantsFigure = kind === "number" || kind === "time";
  const isNeutral = (at: number): boolean => {
    const { key, word } = tokens[at]!;
    const isPointedAt = tokens[at + 1]?.key === "nay" || tokens[at - 1]?.key === "this";
    return stops.has(word) || NEUTRAL.has(key) || OPTIONAL.has(key) || titled.has(key) || isPointedAt;
  };
  const keys = tokens.map(({ word }) => read(word)[0]?.key);
  const named = attributesIn(tokens);

  const fitOf = ({ key, label, value }: Fact): number => {
    if (wantsFigure && !/\d/.test(value)) return 0;
    const hits = named.filter(({ values }) => values.includes(key));
    const own = restate(read(label.replace(/\(.*\)/, ""))).filter((term) => !term.stop && !OPTIONAL.has(term.key));
    const isUsed = (at: number): boolean =>
      hits.some(({ from, to }) => at >= from && at < to) || own.some((term) => term.key === keys[at]);
    const inValue = new Set(read(value).map((term) => term.key));
    const isInValue = (at: number): boolean => inValue.has(keys[at] ?? "") && !isNeutral(at);
    if (!tokens.every((_, at) => isUsed(at) || isNeutral(at) || isInValue(at))) return 0;
    // "Does it have USB-C?" names the value, and not its label.
    if (kind === "yes_no" && tokens.some((_, at) => isInValue(at)) && !tokens.some((_, at) => isUsed(at)))
      return LEAST_FIT;
    if (!tokens.some((token, at) => isUsed(at) && (wantsFigure || !titled.has(token.key)) && !stops.has(token.word)))
      return 0;
    const share = own.filter((term) => keys.includes(term.key)).length / (own.length || 1);
    return share === 1 ? 1 + own.length : hits.length > 0 ? 1.5 : share;
  };
  const fits = facts.map(fitOf);
  const best = fits.reduce((most, fit) => Math.max(most, fit), LEAST_FIT);
  const found = facts.filter((_, at) => fits[at] === best);
  // A list of many products has one label for many values.
  return found.every(({ value }) => value === found[0]!.value) ? found[0] : undefined;
}
