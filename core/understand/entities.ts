import { findPersonalData } from "@/core/policy/personal-data";
import { findDates, findTimes } from "@/core/text/dates";
import { fromIso, toIso } from "@/core/text/days";
import { findBudget, findMoney } from "@/core/text/money";
import { findPlaces } from "@/core/text/places";
import type { Span } from "@/core/text/tokens";
import type { Task } from "./labels";
import type { Parse } from "./parse";
import { findQuantity, findWish } from "./product";
import { findRoute } from "./route";
import type { Entities } from "./spec";

const VEHICLE = /^(?:train|bus|taxi|cab|ride|uber|grab|tau|xe|chuyen|di)$/;
const KIN = "anh|chị|chi|em|cô|chú|bác|thằng|thg|bạn|sếp|sep|phòng|phong|my|the|our";
const PERSON = `((?:(?:${KIN}) )?\\p{L}+(?: \\p{Lu}\\p{L}+){0,2})`;
const RECIPIENTS = [
  new RegExp(
    `(?:^|\\s)(?:cho|tới|đến|to) (?!(?:tôi|toi|mình|minh|t|mk|me|say|tell|ask|send|pay|account|số|so|tài)(?!\\p{L}))${PERSON}`,
    "u",
  ),
  new RegExp(
    `^(?:[Pp]lease )?(?:[Tt]ext|[Ee]?[Mm]ail|[Mm]essage|[Tt]ell|[Ss]end|[Pp]ay|[Nn]h[aắ]n|[Gg][uử]i|[Bb][aá]o) ((?:${KIN}) \\p{L}+|\\p{Lu}\\p{L}+|m[eẹ]|b[oố]|v[oợ]|ch[oồ]ng|mom|mum|dad)`,
    "u",
  ),
];

/** A bare weekday in a question about the past is the last one: "who won on Sunday". */
function looksBack(text: string, { start, end }: Span): boolean {
  const isBareWeekday =
    /^(?:[a-z]{3,6}day|thứ \S+|chủ nhật)$/i.test(text.slice(start, end)) &&
    !/^(?:to|yester)day$/i.test(text.slice(start, end));
  return (
    isBareWeekday &&
    /^(?:who|what|how|did|was|were)\b.{0,60}\b(?:won|was|were|did|happened|scored)\b|^did |(?:^| )(?:ai thắng|hôm (?:thứ|chủ))/i.test(
      text,
    )
  );
}

function findRecipient(text: string): string | undefined {
  const address = findPersonalData(text).find(({ kind }) => kind === "email" || kind === "phone");
  if (address) return text.slice(address.start, address.end);
  return RECIPIENTS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
}

/** Leaves out what was not found, so that one set of entities can be laid over another. */
export function defined<T extends object>(values: T): T {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as T;
}

/** The values that a request states. `today` is the user's own day, as YYYY-MM-DD. */
export function findEntities(
  text: string,
  { language, concepts, clauses }: Parse,
  task: Task,
  today: string,
): Entities {
  const dates = findDates(text, today, language);
  const times = findTimes(text, language);
  const money = findMoney(text, language);
  const commits = task === "commit";
  const movesMoney =
    commits && (["transfer", "pay", "send"] as const).some((verb) => concepts.has(verb)) && !concepts.has("find");
  const shops =
    task === "find" ||
    (commits &&
      !movesMoney &&
      (["buy", "book", "find", "ticket", "flight"] as const).some((concept) => concepts.has(concept)));
  const stated =
    movesMoney || (task === "draft" && concepts.has("mail")) || concepts.has("remind")
      ? undefined
      : findBudget(text, language);
  // Outside a search, a sum is a limit only when words make it one: "dưới 500k".
  const isBare = money.some(({ start, end }) => start === stated?.start && end === stated.end);
  const limit = shops || (!isBare && money.length > 0) ? stated : undefined;
  const taken = [...dates, ...times, ...money, ...(limit ? [limit] : [])];
  const quantity =
    shops ||
    (task === "prepare" && !concepts.has("remind")) ||
    (commits && !movesMoney && (concepts.has("cart") || concepts.has("this")))
      ? findQuantity(text, language, taken)
      : undefined;
  const isTravel =
    concepts.has("flight") ||
    (concepts.has("ticket") && clauses.some(({ tokens }) => tokens.some(({ key }) => VEHICLE.test(key))));
  const stops = isTravel ? findPlaces(text, language) : [];
  return defined({
    budget: limit && defined({ min: limit.min, max: limit.max, currency: limit.currency }),
    amount: movesMoney && money[0] ? { value: money[0].value, currency: money[0].currency } : undefined,
    quantity: quantity?.value,
    date: dates[0] && (looksBack(text, dates[0]) ? toIso(fromIso(dates[0].date) - 7) : dates[0].date),
    time: times[0]?.time,
    ...(shops || concepts.has("live") || isTravel ? findRoute(text, language, isTravel) : {}),
    recipient: movesMoney || task === "draft" || (commits && concepts.has("reply")) ? findRecipient(text) : undefined,
    ...(shops && !concepts.has("click")
      ? findWish(text, language, [...taken, ...(quantity ? [quantity] : []), ...stops])
      : {}),
  });
}
