import { findPersonalData } from "@/core/policy/personal-data";
import { findDates } from "@/core/text/dates";
import { findMoney } from "@/core/text/money";
import type { Span } from "@/core/text/tokens";
import { fieldFor, isFieldIdea, optionsAt } from "../anchors";
import { isChoice, type Placed } from "../scene";
import type { FieldIdea } from "../vocabulary/ideas";
import { skip } from "../wording";

import {
  afterLinks,
  afterLoose,
  afterSeparators,
  covers,
  fieldCounting,
  isQuoted,
  labelFrom,
  links,
  takesProse,
  unitAfter,
  type Words,
} from "./words";

/** These name a part of an address or a name as often as they name a field. */
const ALSO_IN_VALUES: string[] = [
  "city",
  "district",
  "ward",
  "country",
  "date",
  "time",
  "company",
  "lastName",
  "address",
  "shipping",
  "coupon",
  "origin",
  "destination",
] satisfies FieldIdea[];

/** Whether a sum, a phone number or an email starts here, and the page has a field for it. */
function startsFigure({ step, units, scene }: Words, at: number): boolean {
  const starts = (span: Span): boolean => covers(span, units[at]);
  const kind = findMoney(step.text, scene.language).some(starts)
    ? "amount"
    : findPersonalData(step.text).find(starts)?.kind;
  return (kind === "amount" || kind === "phone" || kind === "email") && fieldFor(kind, scene) !== undefined;
}

/** Where a value ends: at the next label or option. Without a comma, only a sure label ends one. */
export function valueEnd(words: Words, from: number, field: Placed | undefined): number {
  const { units, scene } = words;
  const long = field !== undefined && takesProse(field, scene);
  const date = findDates(words.step.text, words.today, scene.language).find(
    ({ start }) => start === units[from]?.start,
  );
  const contact = long
    ? undefined
    : findPersonalData(words.step.text).find(({ start }) => start === units[from]?.start);
  if (contact?.kind === "phone" || contact?.kind === "email") return unitAfter(units, contact.end);
  for (let at = from + 1; at < units.length; at++) {
    if (isQuoted(units[at]) || (date && (units[at]?.start ?? 0) < date.end)) continue;
    if (isQuoted(units[from])) return at;
    const separated = afterSeparators(units, at);
    const next =
      separated > at ? Math.min(afterLoose(units, separated), labelFrom(words, separated) ? separated : Infinity) : at;
    const label = labelFrom(words, next);
    const other = label && label.control.id !== field?.id ? label : undefined;
    const hasValue =
      other &&
      (other.control.options || isChoice(other.control)
        ? optionsAt(units, afterLinks(units, other.to), scene, other.control).length > 0 ||
          other.control.options?.length === 0
        : other.to < units.length);
    const sure = isFieldIdea(units[next]) && !units[next]?.ideas.some((idea) => ALSO_IN_VALUES.includes(idea));
    if (separated > at) {
      const option = optionsAt(units, next, scene)[0];
      const wholeOption =
        option &&
        (option.to === units.length || afterSeparators(units, option.to) > option.to) &&
        (!long || option.score > 1.2);
      const linked = skip(links, units, other?.to ?? next + 1) > (other?.to ?? next + 1);
      if (
        (other && (hasValue || !long) && (!long || sure || linked)) ||
        wholeOption ||
        (!long && (startsFigure(words, next) || fieldCounting(words, next))) ||
        (sure && (!long || linked)) ||
        (field && (field.role !== "textbox" || field.type === "date" || field.type === "number"))
      )
        return at;
    } else if (
      !long &&
      hasValue &&
      !/^\p{Lu}\p{Ll}/u.test(units[at]?.written ?? "") &&
      (sure || other.control.role !== "textbox" || units[at]?.tokens.length !== 1 || other.score > 1.2)
    )
      return at;
  }
  return units.length;
}
