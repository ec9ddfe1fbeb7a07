import { findPersonalData } from "@/core/policy/personal-data";
import { findDates } from "@/core/text/dates";
import { findMoney } from "@/core/text/money";
import { findNumbers } from "@/core/text/numbers";
import { phraseList, type Phrases } from "@/core/text/phrases";
import { fieldFor, isFieldIdea, labelAt, optionsAt, type Anchor } from "./anchors";
import { withoutClosers } from "./parse";
import type { Step, StepOf } from "./plan";
import { isChoice, isToggle, nameOf, pinOf, type Placed, type Scene } from "./scene";
import type { FieldIdea } from "./vocabulary/ideas";
import { COUNTERS, COURTESIES, JOINERS, LINKS, MY_DETAILS, PLACES, THE_FORM } from "./vocabulary/verbs";
import { matchUnit, skip, textOf, unitsOf, type Unit } from "./wording";

const links = phraseList(LINKS);
const courtesies = phraseList(COURTESIES);
const places = phraseList(PLACES);
const joiners = phraseList(JOINERS);
const counters = phraseList(COUNTERS);
const theForm = phraseList(THE_FORM);
const myDetails = phraseList(MY_DETAILS);
const QUOTES = /^["“'‘`]([^]*)["”'’`]$/;
const NOTES: FieldIdea[] = ["note", "message"];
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

function skipAll(table: Phrases<unknown>, units: Unit[], from: number): number {
  const to = skip(table, units, from);
  return to === from ? from : skipAll(table, units, to);
}

/** Courtesy comes before the link: after it, "ho" is the start of a value and not "hộ". */
function afterLinks(units: Unit[], from: number): number {
  return skipAll(links, units, skipAll(courtesies, units, from));
}

const takesProse = ({ type, names }: Placed, { label }: Scene): boolean =>
  type === "long" || names.some((name) => NOTES.some((idea) => label(name).ideas.has(idea)));

const isQuoted = (unit: Unit | undefined): boolean => unit?.tokens[0]?.quoted ?? false;

/** The index after the commas and "and"s at `at`. */
function afterSeparators(units: Unit[], at: number): number {
  if (isQuoted(units[at])) return at;
  const to = /^[,;.]$/.test(units[at]?.written ?? "") ? at + 1 : skip(joiners, units, at);
  return to === at ? at : afterSeparators(units, to);
}

function afterLoose(units: Unit[], from: number): number {
  const at = units.findIndex((unit, index) => index >= from && (!unit.loose || isQuoted(unit)));
  return at < 0 ? units.length : at;
}

/** Reads one label and its value, or one option, off the front of a run of words. */
class Reader {
  private readonly units: Unit[];

  constructor(
    private readonly step: StepOf<"set">,
    private readonly scene: Scene,
    private readonly today: string,
  ) {
    this.units = unitsOf(step.text, scene.language);
  }

  /** The steps for the first assignment, and then one for the words that are left. */
  read(): Step[] | undefined {
    const { units, step } = this;
    // "the contact form: …" only says where.
    const form = units
      .slice(0, 5)
      .findIndex(({ written }, at) => /^form$/i.test(written) && skip(links, units, at + 1) > at + 1);
    let from = form > 1 ? form : 0;
    for (let before = -1; from !== before;) {
      before = from;
      if (skip(myDetails, units, from) > from) return [{ kind: "details", target: step.text }];
      const afterForm = skip(theForm, units, from);
      if (afterForm > from && !this.label(from)) {
        from = afterLinks(units, afterForm);
        if (afterLoose(units, from) === units.length) return [{ kind: "details", target: step.text }];
      }
      from = afterSeparators(units, from);
      const atWord = this.label(from) ?? optionsAt(units, from, this.scene)[0];
      if (
        units[from]?.loose &&
        !isQuoted(units[from]) &&
        !atWord &&
        !(step.verb === "type" && this.labelAfter(from) && !units[from]?.mark && this.startsValue(from))
      )
        from++;
    }
    if (from >= units.length) return step.clause ? undefined : [];

    const found = this.valueThenLabel(from) ?? this.labelThenValue(from) ?? this.option(from) ?? this.bareValue(from);
    if (found) return found;
    // "áo màu đen": the first words may only name the thing that the page is about.
    const onTopic =
      step.verb === "glean" ||
      matchUnit(units[from] as Unit, this.scene.label(this.scene.topic)).strength > 0 ||
      (step.verb === "choose" && this.label(from + 1));
    return onTopic ? this.then([], from + 1) : undefined;
  }

  /** A loose word may open text to be typed: "em chào anh". */
  private startsValue(from: number): boolean {
    return !/^(the|a|an|my|vào|vao|ô|o|in)$/i.test(this.units[from]?.written ?? "");
  }

  private label(from: number): Anchor | undefined {
    return isQuoted(this.units[from]) ? undefined : labelAt(this.units, from, this.scene);
  }

  private then(steps: Step[], from: number): Step[] {
    const text = textOf(this.step.text, this.units.slice(afterSeparators(this.units, from)));
    return text ? [...steps, { kind: "set", verb: this.step.verb, text }] : steps;
  }

  private assignment({ control, alone }: Anchor, target: string, from: number, to: number): Step {
    const tokens = this.units.slice(from, to).flatMap((unit) => unit.tokens);
    const kept = withoutClosers(this.step.text, tokens, !takesProse(control, this.scene));
    const said = kept.length > 0 ? this.step.text.slice(kept[0]?.start, kept.at(-1)?.end) : undefined;
    const pin = alone && !isChoice(control) ? pinOf(control) : undefined;
    return { kind: control.role === "textbox" ? "type" : "select", target, pin, value: said?.replace(QUOTES, "$1") };
  }

  /** Where a value ends: at the next label or option. Without a comma, only a sure label ends one. */
  private valueEnd(from: number, field: Placed | undefined): number {
    const { units, scene } = this;
    const long = field !== undefined && takesProse(field, scene);
    const date = findDates(this.step.text, this.today, scene.language).find(
      ({ start }) => start === units[from]?.start,
    );
    for (let at = from + 1; at < units.length; at++) {
      if (isQuoted(units[at]) || (date && (units[at]?.start ?? 0) < date.end)) continue;
      if (isQuoted(units[from])) return at;
      const separated = afterSeparators(units, at);
      const next =
        separated > at ? Math.min(afterLoose(units, separated), this.label(separated) ? separated : Infinity) : at;
      const label = this.label(next);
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

  /** The "in" and the label that close the first segment: "… vào ô tìm kiếm", "… as the time zone". */
  private labelAfter(from: number): { place: number; start: number; anchor: Anchor; end: number } | undefined {
    const { units } = this;
    for (let place = from + 1; place < units.length; place++) {
      const afterPlace = isQuoted(units[place]) ? place : skip(places, units, place);
      if (afterPlace === place) continue;
      const start = this.label(afterPlace) ? afterPlace : afterLoose(units, afterPlace);
      const anchor = this.label(start);
      let end = anchor?.to ?? 0;
      while (anchor && units[end]?.loose && afterSeparators(units, end) === end) end++;
      if (anchor && (end === units.length || afterSeparators(units, end) > end)) return { place, start, anchor, end };
    }
    return undefined;
  }

  private valueThenLabel(from: number): Step[] | undefined {
    const after = this.labelAfter(from);
    const front = this.label(from);
    if (!after) return undefined;
    const frontIsLabel =
      front &&
      (front.to > after.place ||
        skip(links, this.units, front.to) > front.to ||
        this.valueEnd(front.to, front.control) < after.place);
    if (frontIsLabel || (!front && (optionsAt(this.units, from, this.scene)[0]?.to ?? 0) > after.place))
      return undefined;
    const target = textOf(this.step.text, this.units.slice(after.start, after.anchor.to));
    // "mã TET27 vào ô giảm giá" names the field twice.
    const start = front?.control === after.anchor.control && front.to < after.place ? front.to : from;
    return this.then([this.assignment(after.anchor, target, start, after.place)], after.end);
  }

  private labelThenValue(from: number): Step[] | undefined {
    const { units, scene, step } = this;
    const anchor = this.label(from);
    const option = optionsAt(units, from, scene)[0];
    // "Quận 1" is an option, though it starts with the label of its own select.
    if (!anchor || (option && (option.to > anchor.to || (option.to === anchor.to && option.score > anchor.score))))
      return undefined;
    let start = anchor.to;
    while (/^(field|box|ô|dropdown)$/i.test(units[start]?.written ?? "")) start++;
    start = afterLinks(units, start);
    const target = textOf(step.text, units.slice(from, anchor.to));
    const valueStart =
      anchor.control.role === "textbox" || optionsAt(units, start, scene, anchor.control)[0]
        ? start
        : afterLoose(units, start);
    const empty = start >= units.length || afterSeparators(units, start) > start;
    if (empty && step.verb === "glean") return this.then([], start);
    const end = empty ? start : this.valueEnd(start, anchor.control);
    const chosen =
      anchor.control.role === "textbox" ? undefined : optionsAt(units, valueStart, scene, anchor.control)[0];
    // "xanh rêu" is not "Xanh lá" with a word left over: what follows an option must name something too.
    const to =
      chosen &&
      chosen.to < end &&
      [chosen.to, afterLoose(units, chosen.to)].some(
        (at) => this.label(at) ?? optionsAt(units, at, scene)[0] ?? this.count(at),
      )
        ? chosen.to
        : Math.max(end, chosen?.to ?? 0);
    return this.then([this.assignment(anchor, target, chosen ? valueStart : start, to)], to);
  }

  private option(from: number): Step[] | undefined {
    const { units, scene, step } = this;
    const [option] = optionsAt(units, isQuoted(units[from]) ? from + 1 : from, scene);
    if (!option || (this.count(from) && option.to === from + 1)) return undefined;
    const value = textOf(step.text, units.slice(from, option.to));
    // Words that only repeat what it is a choice of: "black colour", "express shipping".
    const about = [option.control.group, ...option.control.names].map(scene.label);
    let to = units[option.to]?.written === "%" ? option.to + 1 : option.to;
    const ownsNext = (): boolean =>
      about.some((label) => matchUnit(units[to] as Unit, label).strength > 0) && !optionsAt(units, to, scene)[0];
    while (to < units.length && afterSeparators(units, to) === to && ownsNext()) to++;
    if (
      step.verb === "type" &&
      step.clause &&
      option.score < 1 &&
      to < units.length &&
      afterSeparators(units, to) === to
    )
      return undefined;
    return this.then(
      [isToggle(option.control) ? { kind: "check", target: value, on: true } : { kind: "select", target: "", value }],
      to,
    );
  }

  /** "2 cái", "x3" or a number alone, where the page has a quantity to set. */
  private count(from: number): { value: number; to: number } | undefined {
    const { units, step, scene } = this;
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

  /** A value whose form says where it goes. */
  private bareValue(from: number): Step[] | undefined {
    const { units, step, scene } = this;
    const start = units[from]?.start;
    const after = (end: number): number =>
      units.some((unit) => unit.start >= end) ? units.findIndex((unit) => unit.start >= end) : units.length;
    const put = (idea: FieldIdea, value: string, to: number): Step[] | undefined => {
      const field = fieldFor(idea, scene);
      return (
        field &&
        this.then(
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
    const personal = findPersonalData(step.text).find((found) => found.start === start);
    if (personal?.kind === "phone" || personal?.kind === "email")
      return put(personal.kind, step.text.slice(start, personal.end), after(personal.end));
    const money = findMoney(step.text, scene.language).find((found) => found.start === start);
    if (money && fieldFor("amount", scene)) return put("amount", String(money.value), after(money.end));
    const date = findDates(step.text, this.today, scene.language).find((found) => found.start === start);
    if (date && fieldFor("date", scene)) return put("date", step.text.slice(start, date.end), after(date.end));
    const count = this.count(from);
    if (count) return put("quantity", String(count.value), count.to) ?? put("guests", String(count.value), count.to);
    if (step.verb === "glean") return undefined;

    // A label that the page does not have yet: its field may be on its way.
    if (isFieldIdea(units[from]) && !isQuoted(units[from]) && step.verb === "type") return undefined;
    const end = this.valueEnd(from, undefined);
    const value = textOf(step.text, units.slice(from, end)).replace(QUOTES, "$1");
    if (step.verb === "choose" || !step.clause)
      return scene.controls.some(({ role }) => role === "combobox")
        ? this.then([{ kind: "select", target: "", value }], end)
        : undefined;
    const typed =
      /^(type|enter|write|paste|g[oõ]|nh[aậ]p|vi[eế]t|[dđ]i[eề]n|d[aá]n)\s/i.test(step.clause) || isQuoted(units[from]);
    return typed ? this.then([{ kind: "type", target: "", value }], end) : undefined;
  }
}

export function assign(step: StepOf<"set">, scene: Scene, today: string): Step[] | undefined {
  return new Reader(step, scene, today).read();
}
