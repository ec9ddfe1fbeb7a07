import { fromIso, toIso } from "@/core/text/days";
import { phraseList, phraseTable } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import { optionsAt } from "../anchors";
import { withoutClosers } from "../parse";
import { pinOf } from "../scene";
import { CHANGES, COUNTERS, DAY_MARKS, DAY_SHIFTS } from "../vocabulary/verbs";
import { coverage, skip } from "../wording";
import { between, put, type Filling } from "./piece";
import type { Slot } from "./slots";
import {
  afterFiller,
  afterRefusal,
  afterSeparators,
  endsClause,
  hasDigits,
  isCapital,
  isInWord,
  isQuoted,
  isStop,
  pastFillers,
  type Figure,
  type Words,
} from "./words";

const FITS: Partial<Record<Slot["kind"], Figure["kind"][]>> = {
  phone: ["phone", "code"],
  email: ["email"],
  date: ["date"],
  time: ["time"],
  money: ["money", "number"],
  number: ["number", "percent", "money"],
};
/** A value of the slot's own kind. */
const FITTING = 1.5;
const QUOTES = /^["“'‘`]([^]*)["”'’`]$/;
const counters = phraseList(COUNTERS);
const dayMarks = phraseList(DAY_MARKS);
const shifts = phraseTable(DAY_SHIFTS);
const changes = phraseTable(CHANGES);

/** "2 more" and "bớt 1" count from what the field holds; "giảm còn 1" does not. */
function changeBy({ step, units, scene }: Words, { from }: Figure, slot: Slot): number {
  const start = units.findLastIndex((unit, at) => at < from && isStop(unit));
  const end = units.findIndex((unit, at) => at > from && isStop(unit));
  const verb = start < 0 && step.clause ? tokenize(step.clause.replace(step.text, ""), scene.language) : [];
  const tokens = units.slice(start + 1, end < 0 ? undefined : end).flatMap((unit) => unit.tokens);
  const said = changes.scan([...verb, ...tokens]).flatMap(({ values }) => values);
  if (changes.at(units[from - 1]?.tokens ?? [], 0)?.values.includes("to")) return 0;
  if (said.includes("down")) return -1;
  const adds = said.includes("by") && (said.includes("up") || scene.recent.includes(slot.control.id));
  return adds || said.includes("more") ? 1 : 0;
}

/** "the 21st" is a day of the month that the field is in, and "hôm sau" counts from its day. */
function dayAt({ units }: Words, from: number, slot: Slot): Filling[] {
  const shift = shifts.at(
    units.slice(from).flatMap(({ tokens }) => tokens),
    0,
  );
  if (shift && /^\d{4}-\d\d-\d\d$/.test(slot.control.value)) {
    const step = put(slot, toIso(fromIso(slot.control.value) + Number(shift.values[0])));
    return [{ to: skip(shifts, units, from), score: FITTING + 1, step }].filter(({ to }) => to > from);
  }
  const digits = skip(dayMarks, units, from);
  const to = skip(dayMarks, units, digits + 1);
  const [day, month] = [units[digits]?.written ?? "", /^\d{4}-\d\d-/.exec(slot.control.value)?.[0]];
  if (!month || !/^\d\d?$/.test(day) || to - from < 2 || !endsClause(units, pastFillers(units, to).at(-1)!)) return [];
  return [{ to, score: FITTING + 0.1, step: put(slot, month + day.padStart(2, "0")) }];
}

/** A number, a day, a phone number: what starts here and is of the slot's kind. */
export function figuresAt(words: Words, from: number, slot: Slot): Filling[] {
  const { units, figures } = words;
  const figure = figures.find((found) => found.from === from && FITS[slot.kind]?.includes(found.kind));
  const days = slot.kind === "date" ? dayAt(words, from, slot) : [];
  if (!figure || (isInWord(units, from) && units[from - 1]?.written !== "x")) return days;
  if (typeof figure.value === "string") {
    const time =
      slot.control.type === "datetime-local" &&
      figures.find(({ kind, from }) => kind === "time" && pastFillers(units, figure.to).includes(from));
    const to = time ? time.to : figure.to;
    return [...days, { to, score: FITTING, step: put(slot, between(words, from, to)) }];
  }
  const sign = changeBy(words, figure, slot);
  const step = put(slot, String(sign ? (Number(slot.control.value) || 0) + sign * figure.value : figure.value));
  const counted = skip(counters, units, figure.to);
  return [
    { to: figure.to, score: FITTING, step },
    ...(counted > figure.to ? [{ to: counted, score: FITTING + 0.5, step }] : []),
  ];
}

/** The slot's options that are named from here. With `labelled`, its label has been said, and less of a name will do. */
export function choicesAt(words: Words, from: number, slot: Slot, labelled: boolean): Filling[] {
  const { units, scene } = words;
  const quoted = Number(isQuoted(units[from]) && units[from]!.mark);
  const options = optionsAt(
    units,
    from + quoted,
    { ...scene, controls: slot.members },
    labelled ? slot.control : undefined,
  );
  return options.slice(0, 1).flatMap(({ to, control, text, score }): Filling | [] => {
    const said = units.slice(from + quoted, to);
    const partial = coverage(said, scene.label(text)) < 1;
    const aim = {
      target: control.options || slot.kind === "toggle" ? (control.names[0] ?? "") : control.group,
      pin: pinOf(control),
    };
    if (isInWord(units, to) || isInWord(units, from)) return [];
    return {
      to: hasDigits(units[to - 1]) && !quoted ? skip(counters, units, to) : to + quoted,
      partial,
      score: said.filter(({ loose }) => !loose).length + score / 2 - 0.25 - (partial && !labelled ? 0.15 : 0),
      step:
        slot.kind === "toggle"
          ? { kind: "check", ...aim, on: true }
          : // Words that fit several options are left for the question.
            { kind: "select", ...aim, value: options.length > 1 ? between(words, from + quoted, to) : text },
    };
  });
}

/** Whether text to be typed may run on through this unit. Only notes and addresses have commas. */
function runsThrough({ units, figures }: Words, from: number, at: number, { kind }: Slot): boolean {
  const unit = units[at];
  if (kind === "prose" || isQuoted(unit)) return true;
  if (kind === "phone") return /^[\d+().-]+$/.test(unit?.written ?? "");
  if (at > from && figures.some((figure) => figure.from === at && (figure.kind === "phone" || figure.kind === "email")))
    return false;
  const next = afterSeparators(units, at);
  if (next > at && (afterRefusal(units, next) > next || kind === "choice" || kind === "list")) return at === from;
  if (isStop(unit)) return (kind === "address" && unit?.written === ",") || isInWordAfter(units[at + 1]);
  if (kind !== "name") return true;
  return (
    !hasDigits(unit) &&
    (isCapital(units[from]) ? isCapital(unit) || unit!.mark || unit!.written.length === 1 : next === at || at === from)
  );
}

const isInWordAfter = (next: Words["units"][number] | undefined): boolean => Boolean(next?.tokens[0]?.glued);

/** What it costs to end text at a separator, and to end it in mid-clause. A note gives way only to a clear label. */
const ENDING: Partial<Record<Slot["kind"], [number, number]>> = {
  prose: [1.8, 5],
  name: [0, 0.4],
  phone: [0, 0],
  list: [0, 0.6],
};

/** So many fillers in a row are a note after all, or an unmarked place: "cai rang". */
const FILLERS_AS_TEXT: Partial<Record<Slot["kind"], number>> = { prose: 3, list: 2 };

/** Each run of words from here that could be typed as it stands. Words that add nothing are never a value. */
export function textsAt(words: Words, from: number, slot: Slot): Filling[] {
  const { units, step, figures } = words;
  const { kind, control } = slot;
  if (kind === "toggle" || kind === "email" || /^(number|range|date|time)/.test(control.type ?? "")) return [];
  if ((kind === "money" || kind === "number") && !units.slice(from, from + 2).some(hasDigits)) return [];
  const quotation = figures.find((figure) => figure.kind === "quotation" && figure.from === from);
  if (quotation) return [{ to: quotation.to, score: FITTING, free: true, step: put(slot, String(quotation.value)) }];
  const [atSeparator, inClause] = ENDING[kind] ?? [0, 1.2];
  const fillings: Filling[] = [];
  // An option that is not there is asked about.
  let score = kind === "choice" ? -1.9 : FITS[kind] && kind !== "phone" ? -1.5 : 0.3;
  let saysNothingTo = from;
  for (let to = from + 1; to <= units.length && runsThrough(words, from, to - 1, slot); to++) {
    if (saysNothingTo === to - 1 && !isCapital(units[to - 1])) saysNothingTo = afterFiller(units, saysNothingTo);
    if (kind !== "prose" && kind !== "address" && afterSeparators(units, to - 1) >= to) score -= 0.7;
    if (
      (saysNothingTo >= to && to - from < (FILLERS_AS_TEXT[kind] ?? Infinity)) ||
      isInWord(units, to) ||
      isStop(units[to - 1])
    )
      continue;
    const kept = withoutClosers(
      step.text,
      units.slice(from, to).flatMap(({ tokens }) => tokens),
      kind !== "prose",
    );
    const value = step.text.slice(kept[0]?.start, kept.at(-1)?.end).replace(QUOTES, "$1");
    const isLast = units.slice(to).every(isStop);
    const cost = isLast
      ? 0
      : endsClause(units, to)
        ? atSeparator
        : inClause + (isCapital(units[to - 1]) && isCapital(units[to]) ? 1 : 0);
    // Of two runs that are otherwise as good, the longer leaves no word of the value behind.
    fillings.push({ to, score: score - cost + (to - from) / 1000, free: true, step: put(slot, value) });
  }
  return fillings;
}
