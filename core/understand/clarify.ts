import { buildInput } from "@/core/input/build";
import type { UnifiedInputCore } from "@/core/input/schema";
import { findInjections } from "@/core/policy/injection";
import { applyOverrides } from "@/core/policy/overrides";
import { findPersonalData } from "@/core/policy/personal-data";
import { findDates, findTimes } from "@/core/text/dates";
import { detectLanguage } from "@/core/text/detect-language";
import { fold, squeeze } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { findBudget, findMoney } from "@/core/text/money";
import { findNumbers } from "@/core/text/numbers";
import { findPlaces } from "@/core/text/places";
import { defined } from "./entities";
import type { Question } from "./question";
import { runRules, todayOf, toSpec } from "./rules";
import { SLOT_QUESTIONS } from "./slot-questions";
import type { Entities, TaskSpecV1 } from "./spec";

export function questionFor(slot: string, { context, entities }: TaskSpecV1): Question {
  const questions = SLOT_QUESTIONS[context.language];
  const { text, choices } = questions[slot] ?? questions.other;
  const open = choices.filter((choice) => choice !== entities.origin && choice !== entities.destination);
  return { text, choices: open.map((label) => ({ label, value: label })) };
}

const NO_PREFERENCE =
  /^(?:(?:bao nhieu|sao|gi|nao|dau) cung (?:duoc|dc)|(?:khong|ko|k) (?:gioi han|quan trong|biet)|bo qua|tuy|skip|any|anything|whatever|no (?:limit|budget|preference)|(?:it )?(?:doesn't|does not) matter)\W*$/;
const LONGEST_ANSWER = 200;

function readPlace(answer: string): string | undefined {
  const name = answer.replace(/^(?:từ|đi|đến|tới|ở|from|to) /i, "");
  return (
    findPlaces(answer)[0]?.name ??
    (/^\p{L}[\p{L}.' -]{1,30}$/u.test(name) && name.split(" ").length <= 4 ? name : undefined)
  );
}

/** A bare figure is in the reply's usual money. In Vietnamese, a budget of "20" or "15-20" is in millions. */
function readBudget(answer: string, language: Language): Entities["budget"] {
  const isSmall = findNumbers(answer, language).every(({ value }) => value < 1000);
  const unit =
    language === "en" ? (isSmall || !/\d{6}|(?:[.,]\d{3}){2}/.test(answer) ? "usd" : "vnd") : isSmall ? "triệu" : "đ";
  const found = findBudget(answer, language) ?? findBudget(`${answer} ${unit}`, language);
  return found && defined({ min: found.min, max: found.max, currency: found.currency });
}

const READERS: Record<string, (answer: string, language: Language, today: string) => Entities[keyof Entities]> = {
  budget: readBudget,
  amount(answer, language) {
    const [money] = findMoney(
      /^[\d.,]+$/.test(answer) ? `${answer} ${language === "vi" ? "đ" : "usd"}` : answer,
      language,
    );
    return money && { value: money.value, currency: money.currency };
  },
  quantity: (answer, language) =>
    findNumbers(answer, language).find(({ value }) => Number.isInteger(value) && value > 0)?.value,
  date: (answer, language, today) => findDates(answer, today, language)[0]?.date,
  time: (answer, language) => findTimes(answer, language)[0]?.time,
  origin: readPlace,
  destination: readPlace,
  recipient: (answer) => answer,
  product: (answer) => answer,
};

/**
 * The spec with one slot answered, or edited on its chip. A null answer skips the slot, and an answer to `task` is a
 * new request. Undefined when the answer is not understood.
 */
export function fillSlot(
  spec: TaskSpecV1,
  input: UnifiedInputCore,
  slot: string,
  answer: string | null,
): TaskSpecV1 | undefined {
  const policy = { ...spec.policy, missing_slots: spec.policy.missing_slots.filter((missing) => missing !== slot) };
  if (answer === null) return { ...spec, policy };
  const text = squeeze(answer.normalize("NFC"));
  if (!text) return undefined;
  if (slot === "task") {
    const asked = buildInput({ ...input, text, fallbackLanguage: spec.context.language, previous: null });
    const reading = runRules(asked);
    return reading.task === "unclear" ? undefined : toSpec(asked, reading);
  }
  if (NO_PREFERENCE.test(fold(text)))
    return { ...spec, policy, entities: defined({ ...spec.entities, [slot]: undefined }) };
  if (text.length > LONGEST_ANSWER || findInjections(text).length > 0) return undefined;
  const read = (language: Language): unknown => READERS[slot]?.(text, language, todayOf(input));
  const value = read(detectLanguage(text) ?? spec.context.language) ?? read("vi");
  if (value === undefined) return undefined;
  if (policy.pii_risk === "none" && findPersonalData(text).length > 0) policy.pii_risk = "possible";
  return applyOverrides({ ...spec, entities: { ...spec.entities, [slot]: value }, policy });
}
