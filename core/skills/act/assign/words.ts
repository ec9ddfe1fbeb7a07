import { readUtterance } from "@/core/language/utterance";
import { findPersonalData } from "@/core/policy/personal-data";
import { phraseList, type Phrases } from "@/core/text/phrases";
import type { Span } from "@/core/text/tokens";
import { isFieldIdea } from "../anchors";
import type { StepOf } from "../plan";
import type { Scene } from "../scene";
import { COURTESIES, FILLERS, JOINERS, LINKS, NEGATIONS, REMOVALS, VERBS } from "../vocabulary/verbs";
import { skip, unitsOf, type Unit } from "../wording";

/** A value whose form tells its kind, from unit `from` up to `to`. */
export interface Figure {
  from: number;
  to: number;
  kind: "phone" | "email" | "money" | "number" | "percent" | "date" | "time" | "code" | "address" | "quotation";
  value: string | number;
}

/** A run of labels and values, with the page that can cut it apart. */
export interface Words {
  step: StepOf<"set">;
  units: Unit[];
  figures: Figure[];
  scene: Scene;
}

const PARTS_OF_DAY = ["morning", "afternoon", "evening"];
/** Any country's number, which a field for one tells from a sum. */
const PHONE = /(?<![\w.,/-])(?:\+|0)\d(?:[ .-]?\d){7,12}(?![\w/])/g;
export const links = phraseList(LINKS);
const courtesies = phraseList(COURTESIES);
const joiners = phraseList(JOINERS);
const fillers = phraseList(FILLERS);
const refusals = phraseList(`${NEGATIONS}, ${VERBS.off}, ${REMOVALS}`);
const dictation = phraseList(":, =, là, is, rằng, saying");

export function wordsOf(step: StepOf<"set">, scene: Scene, today: string): Words {
  const units = unitsOf(step.text, scene.language);
  const { tokens, values } = readUtterance(step.text, scene.language, today);
  const over = ({ start, end }: Span): Pick<Figure, "from" | "to"> => ({
    from: units.findIndex((unit) => unit.end > start),
    to: units.findLastIndex((unit) => unit.start < end) + 1,
  });
  const phones = [...step.text.matchAll(PHONE)].map(({ index, 0: { length } }) => ({
    kind: "phone" as const,
    start: index,
    end: index + length,
  }));
  const contacts = [...findPersonalData(step.text), ...phones].flatMap(({ kind, ...span }): Figure | [] =>
    kind === "phone" || kind === "email" ? { kind, value: step.text.slice(span.start, span.end), ...over(span) } : [],
  );
  const others = values
    // The digit of "quận 1" counts nothing.
    .filter(({ kind, from }) => kind !== "number" || units.some(({ start }) => start === tokens[from]!.start))
    .map(({ kind, value, from, to }) => ({
      kind,
      value,
      ...over({ start: tokens[from]!.start, end: tokens[to - 1]!.end }),
    }))
    .filter(({ from, to }) => contacts.every((contact) => contact.to <= from || contact.from >= to));
  // In "chiều mai" the first word may be a choice of its own.
  const hasPartOfDay = ({ kind, from, to }: Figure): boolean =>
    kind === "date" && to > from + 1 && units[from]!.ideas.some((idea) => PARTS_OF_DAY.includes(idea));
  const figures = others.map((figure) => (hasPartOfDay(figure) ? { ...figure, from: figure.from + 1 } : figure));
  const ones = units.flatMap(({ written }, from): Figure | [] =>
    /^(an?|một|mot)$/i.test(written) && units[from + 1]?.ideas.some((idea) => idea === "guests" || idea === "children")
      ? { kind: "number", value: 1, from, to: from + 1 }
      : [],
  );
  return { step, units, scene, figures: [...contacts, ...figures, ...ones] };
}

export const isQuoted = (unit: Unit | undefined): boolean => unit?.tokens[0]?.quoted ?? false;
export const hasDigits = (unit: Unit | undefined): boolean => /\d/.test(unit?.written ?? "");
export const isCapital = (unit: Unit | undefined): boolean => /^\p{Lu}(?!$|['’])/u.test(unit?.written ?? "");
export const isStop = (unit: Unit | undefined): boolean => /^[,;.!]$/.test(unit?.written ?? "") && !isQuoted(unit);

/** Whether a cut before this unit would fall inside a code, such as "TET27". */
export const isInWord = (units: Unit[], at: number): boolean =>
  Boolean(units[at]?.tokens[0]?.glued) && !units[at]?.mark && units[at - 1]?.mark === false;

function skipAll(table: Phrases<unknown>, units: Unit[], from: number): number {
  const to = isQuoted(units[from]) ? from : skip(table, units, from);
  return to === from ? from : skipAll(table, units, to);
}

/** Where text to be typed starts. After "là" or a colon, every word is the user's own: "là còn mới". */
export function afterLinks(units: Unit[], from: number): number {
  // "project name is …"
  const isApposed = isFieldIdea(units[from]) && skip(dictation, units, from + 1) > from + 1;
  let at = skipAll(courtesies, units, from + Number(isApposed));
  while (!isQuoted(units[at]) && skip(dictation, units, at) === at && skip(links, units, at) > at)
    at = skip(links, units, at);
  return skipAll(dictation, units, at);
}

/** The index after the commas and "and"s at `at`. */
export function afterSeparators(units: Unit[], at: number): number {
  const to = isStop(units[at]) ? at + 1 : skipAll(joiners, units, at);
  return to === at ? at : afterSeparators(units, to);
}

export const endsClause = (units: Unit[], at: number): boolean => at >= units.length || afterSeparators(units, at) > at;
export const opensClause = (units: Unit[], at: number): boolean =>
  at === 0 ||
  units[at - 1]?.written === ":" ||
  [1, 2].some((back) => at >= back && afterSeparators(units, at - back) === at);

/** The "no" of "no, 14" rules nothing out. */
const isInterjection = (units: Unit[], at: number): boolean =>
  at === 0 && units[1]?.written === "," && skip(refusals, units, 0) === 1;

/** The index after a word that rules something out. Unmarked, "cho" and "no" are loose words, and "Dung" is a name. */
export function afterRefusal(units: Unit[], at: number): number {
  const unit = units[at];
  const to = !unit || isQuoted(unit) || (isCapital(unit) && !opensClause(units, at)) ? at : skip(refusals, units, at);
  const isLoose = unit?.loose && to === at + 1 && !(units[at - 1]?.tokens[0]?.key === "thi" && endsClause(units, to));
  return isLoose || isInterjection(units, at) || skip(fillers, units, at) > to ? at : to;
}

/** The index after one word or phrase that adds nothing. */
export function afterFiller(units: Unit[], at: number): number {
  const unit = units[at];
  if (!unit || isQuoted(unit) || afterRefusal(units, at) > at) return at;
  if (isCapital(unit) && !opensClause(units, at)) return at;
  return Math.max(skip(fillers, units, at), unit.loose || isInterjection(units, at) ? at + 1 : at);
}

/** `from`, and each place that only fillers of the same clause lie before. */
export function pastFillers(units: Unit[], from: number): number[] {
  const next = endsClause(units, from) ? from : afterFiller(units, from);
  if (next === from) return [from];
  return [...Array.from({ length: next - from }, (_, step) => from + step), ...pastFillers(units, next)];
}

export const onlyFillersFollow = (units: Unit[], from: number): boolean =>
  endsClause(units, pastFillers(units, from).at(-1)!);

export function namesNothing(units: Unit[], from = 0): boolean {
  return from >= units.length || (afterFiller(units, from) > from && namesNothing(units, afterFiller(units, from)));
}
