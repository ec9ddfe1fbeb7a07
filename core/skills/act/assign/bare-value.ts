import { findPersonalData } from "@/core/policy/personal-data";
import { findDates } from "@/core/text/dates";
import { findMoney } from "@/core/text/money";
import { findNumbers } from "@/core/text/numbers";
import { phraseList } from "@/core/text/phrases";
import { fieldFor, isFieldIdea, optionsAt } from "../anchors";
import type { Step } from "../plan";
import { isChoice, nameOf, pinOf } from "../scene";
import type { FieldIdea } from "../vocabulary/ideas";
import { COUNTERS } from "../vocabulary/verbs";
import { matchUnit, skip, textOf } from "../wording";

import { valueEnd } from "./value-end";
import { andRest, covers, fieldCounting, isQuoted, QUOTES, unitAfter, type Words } from "./words";

const UNTIL = /^\s*(?:to|until|till|through|[đd][ếe]n|t[ớo]i|[-–])\s*$/iu;
const counters = phraseList(COUNTERS);

/** "2 cái", "x3" or a number alone, where the page has a quantity to set. */
export function countAt(words: Words, from: number): { value: number; to: number } | undefined {
  const { units, step, scene } = words;
  const start = /^x$/i.test(units[from]?.written ?? "") ? from + 1 : from;
  const number = findNumbers(step.text, scene.language).find((found) => found.start === units[start]?.start);
  const after = units.findIndex((unit) => number && unit.start >= number.end);
  const to = after < 0 ? units.length : after;
  const counted = skip(counters, units, to);
  const glued = units[to]?.tokens[0]?.glued && !units[to]?.mark && counted === to;
  const spelled = units[start]?.tokens[0]?.kind !== "digits" && counted === to && scene.language === "vi";
  if (
    !number ||
    glued ||
    spelled ||
    !Number.isInteger(number.value) ||
    number.value > 999 ||
    !(fieldFor("quantity", scene) ?? fieldFor("guests", scene))
  )
    return undefined;
  return counted > to || start > from || !optionsAt(units, from, scene).some(({ control }) => isChoice(control))
    ? { value: number.value, to: counted }
    : undefined;
}

/** Where a person's name ends: two to five capitalised words, on a form whose name field is still empty. */
function nameAt({ units, scene, step }: Words, from: number): number | undefined {
  const field = fieldFor("name", scene);
  if (!field || field.value || field.role !== "textbox" || step.verb === "choose" || isQuoted(units[from]))
    return undefined;
  let to = from;
  while (/^\p{Lu}\p{Ll}*( \p{Lu}\p{Ll}*)*$/u.test(units[to]?.written ?? "")) to++;
  const words = units.slice(from, to).flatMap(({ tokens }) => tokens).length;
  const isPlace = to === from + 1;
  // A name that the page already shows is one of its things: a course, a doctor, a room.
  const isShown = units.slice(from, to).every((unit) => matchUnit(unit, scene.label(scene.topic)).strength > 0);
  return words >= 2 && words <= 5 && !isPlace && !isShown ? to : undefined;
}

/** A value whose form says where it goes. */
export function bareValue(words: Words, from: number): Step[] | undefined {
  const { units, step, scene } = words;
  const start = units[from]?.start;
  const after = (end: number): number => unitAfter(units, end);
  const put = (idea: FieldIdea, value: string, to: number): Step[] | undefined => {
    const field = fieldFor(idea, scene);
    return (
      field &&
      andRest(
        words,
        [
          {
            kind: field.role === "textbox" ? "type" : "select",
            target: nameOf(field),
            pin: pinOf(field),
            value,
          },
        ],
        to,
      )
    );
  };
  const afterNumberWord = /^(số|so|number)$/i.test(units[from]?.written ?? "") ? units[from + 1]?.start : start;
  const personal = findPersonalData(step.text).find((found) => found.start === afterNumberWord);
  if (personal?.kind === "phone" || personal?.kind === "email")
    return put(personal.kind, step.text.slice(personal.start, personal.end), after(personal.end));
  const money = findMoney(step.text, scene.language).find((found) => covers(found, units[from]));
  if (money && fieldFor("amount", scene)) return put("amount", String(money.value), after(money.end));
  const [date, lastDate] = findDates(step.text, words.today, scene.language).filter(
    (found) => found.end > (start ?? 0),
  );
  const dateFields = scene.controls.filter(({ type }) => type === "date");
  if (
    date &&
    lastDate &&
    date.start === start &&
    dateFields.length === 2 &&
    UNTIL.test(step.text.slice(date.end, lastDate.start))
  )
    return andRest(
      words,
      dateFields.map((field, at) => ({
        kind: "type",
        target: nameOf(field),
        pin: pinOf(field),
        value: (at ? lastDate : date).date,
      })),
      after(lastDate.end),
    );
  if (date && date.start === start && fieldFor("date", scene))
    return put("date", step.text.slice(start, date.end), after(date.end));
  const tally = fieldCounting(words, from);
  if (tally)
    return andRest(
      words,
      [{ kind: "type", target: nameOf(tally), pin: pinOf(tally), value: units[from]?.written }],
      from + 2,
    );
  const count = countAt(words, from);
  if (count) return put("quantity", String(count.value), count.to) ?? put("guests", String(count.value), count.to);
  const name = nameAt(words, from);
  if (name) return put("name", textOf(step.text, units.slice(from, name)), name);
  if (step.verb === "glean") return undefined;

  // A label that the page does not have yet: its field may be on its way.
  if (isFieldIdea(units[from]) && !isQuoted(units[from]) && step.verb === "type") return undefined;
  const end = valueEnd(words, from, undefined);
  const value = textOf(step.text, units.slice(from, end)).replace(QUOTES, "$1");
  if (step.verb === "choose" || !step.clause)
    return scene.controls.some(({ role }) => role === "combobox")
      ? andRest(words, [{ kind: "select", target: "", value }], end)
      : undefined;
  const typed =
    /^(type|enter|write|paste|g[oõ]|nh[aậ]p|vi[eế]t|[dđ]i[eề]n|d[aá]n)\s/i.test(step.clause) || isQuoted(units[from]);
  return typed ? andRest(words, [{ kind: "type", target: "", value }], end) : undefined;
}
