import type { Language } from "@/core/text/language";
import { findNumbers } from "@/core/text/numbers";
import { endingAt, phraseList, phraseTable, type Phrases } from "@/core/text/phrases";
import { tokenize, type Token } from "@/core/text/tokens";
import { namesNothing } from "./assign/words";
import type { Step } from "./plan";
import { DEEDS, FIELDS, SENDING, SUBMITTING, type Deed } from "./vocabulary/ideas";
import {
  COURTESIES,
  DIRECTIONS,
  JOINERS,
  LEADS,
  NEGATIONS,
  PARTICLES,
  PLACES,
  POSTPONED,
  STATES,
  SWAP,
  VERBS,
  type Verb,
} from "./vocabulary/verbs";
import { deedsOf, dictatedIn, ideas, unitsOf, type Unit } from "./wording";

const verbs = phraseTable(VERBS);
const negations = phraseList(NEGATIONS);
const postponed = phraseList(POSTPONED);
const leads = phraseList(LEADS);
const places = phraseList(PLACES);
const joiners = phraseList(JOINERS);
const courtesies = phraseList(COURTESIES);
const closers = phraseList(`${COURTESIES}, ${PARTICLES}`);
const directions = phraseTable(DIRECTIONS);
const states = phraseTable(STATES);
const here = phraseList(
  "this/the site/page/shop/store/catalogue/catalog/list/docs/forum for, on/in this site/page/shop, in/using the search box/bar/field, ở/trong/vào ô/thanh tìm kiếm, here, trên/ở/trong trang/web/shop này, ở đây",
);
const LONGEST_WAIT = 20;

/** How a part of the request opens. Its own words start at `from`, and what follows the verb at `body`. */
interface Opening {
  verb?: Verb;
  deed?: Deed;
  negated: boolean;
  from: number;
  body: number;
}

function skipAll(table: Phrases<unknown>, tokens: Token[], from: number): number {
  let at = from;
  for (
    let hit = table.at(tokens, at);
    hit && hit.to < tokens.length && hit.to >= Math.max(ideas.at(tokens, at)?.to ?? 0, verbs.at(tokens, at)?.to ?? 0);
    hit = table.at(tokens, at)
  )
    at = hit.to;
  return at;
}

function openingAt(tokens: Token[], start: number): Opening {
  const afterLeads = skipAll(leads, tokens, start);
  // "no to the licence" is an answer.
  const isAnswer = tokens[afterLeads]?.key === "no" && /^(to|for)$/.test(tokens[afterLeads + 1]?.key ?? "");
  // Unmarked, "cho" is far more often "for" than "chớ".
  const negation = isAnswer || tokens[afterLeads]?.word === "cho" ? undefined : negations.at(tokens, afterLeads);
  const from = negation?.to ?? afterLeads;
  const [verb, idea] = tokens[from]?.quoted ? [] : [verbs.at(tokens, from), ideas.at(tokens, from)];
  const negated = negation !== undefined;
  // The longer phrase wins: "ghi chú" is a label and "check out" a deed, though both start with a verb.
  if (verb && verb.to >= (idea?.to ?? 0))
    return { verb: verb.values[0], negated, from, body: skipAll(courtesies, tokens, verb.to) };
  return { deed: idea?.values.find((value): value is Deed => value in DEEDS), negated, from, body: from };
}

const isSeparator = (token: Token | undefined): boolean => token?.kind === "mark" && /^[,;.!?\n]$/.test(token.word);
const commits = ({ deed }: Opening): boolean =>
  deed !== undefined && (SUBMITTING.includes(deed) || deed === "addToCart");

/** Whether the clause from `start` has a day in digits. */
function hasDay(tokens: Token[], start: number): boolean {
  const end = tokens.findIndex((token, at) => at > start && isSeparator(token));
  return tokens
    .slice(start, end < 0 ? undefined : end)
    .some(({ word }, at, own) => word === "/" && own[at + 1]?.kind === "digits");
}

/** Whether the words at `start` open a new part. In the middle of text to be typed, only clear signs count. */
function opensPart(tokens: Token[], start: number, current: Opening, separated: boolean): boolean {
  const next = openingAt(tokens, start);
  const pressed = next.verb === "click" ? openingAt(tokens, next.body) : next;
  const inText = current.verb === "type" || (!current.verb && !current.deed);
  const endsSoon = next.body >= tokens.length - 2;
  if (next.negated && commits(pressed)) return separated || !/^\p{Lu}/u.test(tokens[start]?.word ?? "");
  if (next.negated)
    return (
      separated &&
      (!inText ||
        next.verb === "on" ||
        next.verb === "choose" ||
        endsSoon ||
        (!next.verb && !next.deed && ideas.at(tokens, next.from) !== undefined))
    );
  // Among labels and values, "vào làm 1/4" is one more.
  if (
    inText &&
    next.verb === "open" &&
    tokens[start - 1]?.word === "," &&
    (places.at(tokens, start) || hasDay(tokens, start))
  )
    return false;
  if (separated)
    return (
      next.verb !== undefined ||
      next.deed !== undefined ||
      (current.deed !== undefined &&
        start > current.body &&
        ideas.at(tokens, next.from) !== undefined &&
        !commits(current))
    );
  const choosing = current.verb === "choose" || current.verb === "on" || current.verb === "off";
  const spelledOut =
    (ideas.at(tokens, start)?.to ?? 0) - start >= 2 &&
    (next.deed === "addToCart" || next.deed === "order" || next.deed === "buy");
  return (
    choosing &&
    start > current.body &&
    next.from === start &&
    (next.verb === "click" || (spelledOut && tokens[start]?.key !== "vao"))
  );
}

function splitParts(tokens: Token[]): Token[][] {
  const parts: Token[][] = [];
  let start = 0;
  let current = openingAt(tokens, 0);
  for (let at = Math.max(1, current.body); at < tokens.length; at++) {
    if (tokens[at]?.quoted) continue;
    let next = at;
    for (let joiner; isSeparator(tokens[next]) || (joiner = joiners.at(tokens, next)); joiner = undefined)
      next = joiner?.to ?? next + 1;
    if (next >= tokens.length) return [...parts, tokens.slice(start, at)];
    if (opensPart(tokens, next, current, next > at)) {
      parts.push(tokens.slice(start, at));
      start = next;
      current = openingAt(tokens, next);
      at = Math.max(next, current.body - 1);
    } else at = Math.max(at, next - 1, (ideas.at(tokens, at)?.to ?? 0) - 1);
  }
  return [...parts, tokens.slice(start)];
}

/** A capital marks a name, which may look like a particle: "tên Nha". */
export function withoutClosers(text: string, tokens: Token[], all: boolean): Token[] {
  const closer = endingAt(all ? closers : courtesies, tokens, tokens.length);
  const first = closer && tokens[closer.from];
  // "xem trước" and "trang trước" are names, though they end as a command may.
  const endsName = closer && (endingAt(ideas, tokens, tokens.length)?.from ?? Infinity) < closer.from;
  const closes = first && closer.from > 0 && !endsName && !first.quoted && !/^\p{Lu}/u.test(text.slice(first.start));
  if (closes) return withoutClosers(text, tokens.slice(0, closer.from), all);
  return isSeparator(tokens.at(-1)) && !tokens.at(-1)?.quoted ? withoutClosers(text, tokens.slice(0, -1), all) : tokens;
}

function stepsOf(text: string, tokens: Token[], opening: Opening, language: Language): Step[] {
  const span = (from: number, to = tokens.length): string =>
    from < to ? text.slice(tokens[from]?.start, tokens[to - 1]?.end) : "";
  const target = span(opening.body);
  const clause = span(opening.from);
  const toCart = ideas
    .scan(tokens)
    .some(
      ({ from, values }) =>
        values.includes("addToCart") &&
        !tokens[from]?.quoted &&
        !(from === opening.from && opening.verb === undefined && tokens[from]?.key === "vao"),
    );
  if (toCart) return [{ kind: "click", target: opening.verb && opening.verb !== "type" ? target : clause }];
  if (
    /^(?:(?:the|phim|nut) )?enter(?: key)?$/i.test(
      tokens
        .slice(opening.verb === "click" ? opening.body : opening.from)
        .map(({ key }) => key)
        .join(" "),
    )
  )
    return [{ kind: "enter" }];

  const [, out, instead] = SWAP.exec(clause) ?? [];
  if (
    out &&
    instead &&
    !ideas.scan(tokenize(out, language)).some(({ values }) => values.some((idea) => idea in FIELDS))
  )
    return [
      { kind: "check", target: out, on: false, ifThere: true },
      { kind: "set", verb: "choose", text: instead, clause },
    ];

  // "turn the newsletter off"
  const state =
    opening.verb === "choose" || opening.verb === "type" ? endingAt(states, tokens, tokens.length) : undefined;
  if (state && language === "en" && /^(on|off)$/.test(span(state.from)))
    return [{ kind: "check", target: span(opening.body, state.from), on: state.values[0] === "on" }];

  switch (opening.verb) {
    case undefined:
      return [opening.deed ? { kind: "click", target: clause } : { kind: "set", verb: "type", text: clause, clause }];
    case "click":
      return [{ kind: "click", target }];
    case "type":
    case "choose":
      return [{ kind: "set", verb: opening.verb, text: target, clause }];
    case "on":
    case "off":
      return [{ kind: "check", target, on: opening.verb === "on", said: clause }];
    case "clear":
      return [{ kind: "type", target, value: "" }];
    case "open":
      return [{ kind: "open", target }];
    case "back":
      return [{ kind: "back" }];
    case "wait":
      return [{ kind: "wait", seconds: Math.min(findNumbers(target, language)[0]?.value ?? 2, LONGEST_WAIT) }];
    case "scroll": {
      const hits = directions.scan(tokens).filter(({ from }) => from >= opening.body);
      return [{ kind: "scroll", direction: hits.at(-1)?.values[0], target: span(hits.at(-1)?.to ?? opening.body) }];
    }
    case "search": {
      const place = here.scan(tokens).at(-1);
      const value = !place ? target : place.from <= opening.body ? span(place.to) : span(opening.body, place.from);
      return [{ kind: "type", target: "search", value: value.replace(/^["“']|["”']$/g, "") }, { kind: "enter" }];
    }
  }
}

/** "…, put that in" and "reply … and post it" only say again what the part before them said. */
function repeatsLast(last: Step | undefined, step: Step | undefined, language: Language): boolean {
  const firm = (words: string): Unit[] => unitsOf(words, language).filter(({ loose }) => !loose);
  if (last && step?.kind === "set")
    return firm(step.text).every(({ written }) => last.kind === "set" && /^(form|out)$/i.test(written));
  if (last?.kind === "check" && step?.kind === "check") return firm(step.target).length === 0;
  if (last?.kind !== "click" || step?.kind !== "click" || !dictatedIn(last.target)) return false;
  const sends = (unit: Unit | undefined): boolean => deedsOf(unit).some((deed) => SENDING.includes(deed));
  return sends(firm(last.target)[0]) && firm(step.target).every(sends);
}

export interface Plan {
  steps: Step[];
  /** The user said not to commit: "đừng gửi". */
  heldBack: boolean;
  /** The verb that the request opens with, if it names a way of operating a page. */
  verb?: Verb;
  /** A part opens with a verb that means nothing but working a control, so the user's own words ask to prepare. */
  operates?: boolean;
}

/** Cuts a request into steps. It looks at no page: the words in a step are matched when its turn comes. */
export function parseRequest(text: string, language: Language): Plan {
  const plan: Plan = { steps: [], heldBack: false };
  for (const part of splitParts(tokenize(text, language))) {
    const first = openingAt(part, 0);
    const tokens = withoutClosers(
      text,
      part,
      first.verb !== undefined ? first.verb !== "type" : first.deed !== undefined,
    );
    const opening = openingAt(tokens, 0);
    const putOff =
      opening.deed !== undefined &&
      commits(opening) &&
      tokens.length - opening.from <= 4 &&
      endingAt(postponed, tokens, tokens.length) !== undefined;
    const whole = text.slice(tokens[0]?.start, tokens.at(-1)?.end);
    // "Được rồi, …" and "À nhầm, …" ask for nothing themselves.
    if (!opening.verb && !opening.deed && namesNothing(unitsOf(whole, language))) continue;
    const byUser = tokens.slice(0, opening.from).some(({ key }) => key === "tu");
    if (opening.negated || putOff || byUser) {
      const pressed = opening.verb === "click" ? openingAt(tokens, opening.body) : opening;
      plan.heldBack ||= commits(pressed);
      // "không nhận quảng cáo" is a box to leave empty, if the page has one.
      const target = text.slice(tokens[opening.body]?.start ?? text.length, tokens.at(-1)?.end);
      const isOnlyDeed = namesNothing(unitsOf(target, language), opening.deed ? 1 : 0);
      const mayBeBox = !isOnlyDeed && (!opening.deed || opening.negated);
      if (target && mayBeBox && (!opening.verb || opening.verb === "choose" || opening.verb === "on"))
        plan.steps.push({ kind: "check", target, on: false, ifThere: true, said: whole });
    } else if (opening.from < tokens.length) {
      if (plan.steps.length === 0) plan.verb = opening.verb;
      plan.operates ||= opening.verb === "click" || opening.verb === "on" || opening.verb === "off";
      const steps = stepsOf(text, tokens, opening, language);
      // "type X in the search box and search" means Enter.
      const bareSearch = opening.verb === "search" && opening.body >= tokens.length;
      if (!repeatsLast(plan.steps.at(-1), steps[0], language))
        plan.steps.push(...(bareSearch ? [{ kind: "enter" as const }] : steps));
    }
  }
  plan.steps = plan.steps.filter(({ kind }, at) => kind !== "enter" || plan.steps[at - 1]?.kind !== "enter");
  return plan;
}
