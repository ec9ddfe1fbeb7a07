import { phraseList } from "@/core/text/phrases";
import { optionsAt, type Anchor } from "../anchors";
import { withoutClosers } from "../parse";
import type { Step, StepOf } from "../plan";
import { isChoice, isToggle, pinOf, type Scene } from "../scene";
import { MY_DETAILS, PLACES, THE_FORM } from "../vocabulary/verbs";
import { matchUnit, skip, textOf, unitsOf, type Unit } from "../wording";

import { bareValue, countAt } from "./bare-value";
import { leftoverAt } from "./leftover";
import { valueEnd } from "./value-end";
import {
  afterLinks,
  afterLoose,
  afterSeparators,
  andRest,
  isQuoted,
  labelFrom,
  links,
  QUOTES,
  takesProse,
  type Words,
} from "./words";

const WEAK_OPTION = 0.75;
const places = phraseList(PLACES);
const theForm = phraseList(THE_FORM);
const myDetails = phraseList(MY_DETAILS);

/** Reads one label and its value, or one option, off the front of a run of words. */
class Reader implements Words {
  readonly units: Unit[];

  constructor(
    readonly step: StepOf<"set">,
    readonly scene: Scene,
    readonly today: string,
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
      if (afterForm > from && !labelFrom(this, from)) {
        from = afterLinks(units, afterForm);
        if (afterLoose(units, from) === units.length) return [{ kind: "details", target: step.text }];
      }
      from = afterSeparators(units, from);
      const atWord = labelFrom(this, from) ?? optionsAt(units, from, this.scene)[0];
      if (
        units[from]?.loose &&
        !isQuoted(units[from]) &&
        !atWord &&
        !(step.verb === "type" && this.labelAfter(from) && !units[from]?.mark && this.startsValue(from))
      )
        from++;
    }
    if (from >= units.length) return step.clause ? undefined : [];

    const found = this.valueThenLabel(from) ?? this.labelThenValue(from) ?? this.option(from) ?? bareValue(this, from);
    if (found) return found;
    if (step.verb === "glean") {
      const startsValue = (at: number): boolean =>
        Boolean(this.labelThenValue(at) ?? this.option(at) ?? bareValue(this, at));
      const { to, doubt } = leftoverAt(this, from, startsValue);
      return andRest(this, doubt ? [{ kind: "doubt", text: doubt }] : [], to);
    }
    // "áo màu đen": the first words may only name the thing that the page is about.
    const onTopic =
      matchUnit(units[from] as Unit, this.scene.label(this.scene.topic)).strength > 0 ||
      (step.verb === "choose" && labelFrom(this, from + 1));
    return onTopic ? andRest(this, [], from + 1) : undefined;
  }

  /** A loose word may open text to be typed: "em chào anh". */
  private startsValue(from: number): boolean {
    return !/^(the|a|an|my|vào|vao|ô|o|in)$/i.test(this.units[from]?.written ?? "");
  }

  private assignment({ control, alone }: Anchor, target: string, from: number, to: number): Step {
    const tokens = this.units.slice(from, to).flatMap((unit) => unit.tokens);
    const kept = withoutClosers(this.step.text, tokens, !takesProse(control, this.scene));
    const said = kept.length > 0 ? this.step.text.slice(kept[0]?.start, kept.at(-1)?.end) : undefined;
    const pin = alone && !isChoice(control) ? pinOf(control) : undefined;
    return { kind: control.role === "textbox" ? "type" : "select", target, pin, value: said?.replace(QUOTES, "$1") };
  }

  /** The "in" and the label that close the first segment: "… vào ô tìm kiếm", "… as the time zone". */
  private labelAfter(from: number): { place: number; start: number; anchor: Anchor; end: number } | undefined {
    const { units } = this;
    for (let place = from + 1; place < units.length; place++) {
      const afterPlace = isQuoted(units[place]) ? place : skip(places, units, place);
      if (afterPlace === place) continue;
      const start = labelFrom(this, afterPlace) ? afterPlace : afterLoose(units, afterPlace);
      const anchor = labelFrom(this, start);
      let end = anchor?.to ?? 0;
      while (anchor && units[end]?.loose && afterSeparators(units, end) === end) end++;
      if (anchor && (end === units.length || afterSeparators(units, end) > end)) return { place, start, anchor, end };
    }
    return undefined;
  }

  private valueThenLabel(from: number): Step[] | undefined {
    const after = this.labelAfter(from);
    const front = labelFrom(this, from);
    if (!after) return undefined;
    const frontIsLabel =
      front &&
      (front.to > after.place ||
        skip(links, this.units, front.to) > front.to ||
        valueEnd(this, front.to, front.control) < after.place);
    if (frontIsLabel || (!front && (optionsAt(this.units, from, this.scene)[0]?.to ?? 0) > after.place))
      return undefined;
    const target = textOf(this.step.text, this.units.slice(after.start, after.anchor.to));
    // "mã TET27 vào ô giảm giá" names the field twice.
    const start = front?.control === after.anchor.control && front.to < after.place ? front.to : from;
    return andRest(this, [this.assignment(after.anchor, target, start, after.place)], after.end);
  }

  private labelThenValue(from: number): Step[] | undefined {
    const { units, scene, step } = this;
    const anchor = labelFrom(this, from);
    const option = optionsAt(units, from, scene)[0];
    // "Quận 1" is an option, though it starts with the label of its own select.
    if (!anchor || (option && (option.to > anchor.to || (option.to === anchor.to && option.score > anchor.score))))
      return undefined;
    let start = anchor.to;
    while (/^(field|box|ô|dropdown)$/i.test(units[start]?.written ?? "")) start++;
    // Unmarked, "sang" is both "to" and "morning".
    const hasOption = (at: number): boolean => optionsAt(units, at, scene, anchor.control).length > 0;
    if (!hasOption(start) || hasOption(afterLinks(units, start))) start = afterLinks(units, start);
    const target = textOf(step.text, units.slice(from, anchor.to));
    const valueStart =
      anchor.control.role === "textbox" || optionsAt(units, start, scene, anchor.control)[0]
        ? start
        : afterLoose(units, start);
    // In "học ở Long Biên", one word of the label "Ca học" leads up to an option of another field.
    const fitsElsewhere =
      anchor.score < 1 &&
      anchor.control.role !== "textbox" &&
      !optionsAt(units, valueStart, scene, anchor.control)[0] &&
      (optionsAt(units, valueStart, scene)[0] ?? labelFrom(this, valueStart));
    if (fitsElsewhere) return andRest(this, [], valueStart);

    const empty = start >= units.length || afterSeparators(units, start) > start;
    if (empty && step.verb === "glean") return andRest(this, [], start);
    const end = empty ? start : valueEnd(this, start, anchor.control);
    const chosen =
      anchor.control.role === "textbox" ? undefined : optionsAt(units, valueStart, scene, anchor.control)[0];
    // "xanh rêu" is not "Xanh lá" with a word left over: what follows an option must name something too.
    const to =
      chosen &&
      chosen.to < end &&
      [chosen.to, afterLoose(units, chosen.to)].some(
        (at) => labelFrom(this, at) ?? optionsAt(units, at, scene)[0] ?? countAt(this, at),
      )
        ? chosen.to
        : Math.max(end, chosen?.to ?? 0);
    return andRest(this, [this.assignment(anchor, target, chosen ? valueStart : start, to)], to);
  }

  private option(from: number): Step[] | undefined {
    const { units, scene, step } = this;
    const [option] = optionsAt(units, isQuoted(units[from]) ? from + 1 : from, scene);
    if (!option || (countAt(this, from) && option.to === from + 1)) return undefined;
    // One word out of a box's long label, with more to follow, is not about that box.
    const runsOn = option.to < units.length && afterSeparators(units, afterLoose(units, option.to)) === option.to;
    if (isToggle(option.control) && option.to === from + 1 && option.score < WEAK_OPTION && runsOn) return undefined;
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
    return andRest(
      this,
      [isToggle(option.control) ? { kind: "check", target: value, on: true } : { kind: "select", target: "", value }],
      to,
    );
  }
}

export function assign(step: StepOf<"set">, scene: Scene, today: string): Step[] | undefined {
  return new Reader(step, scene, today).read();
}
