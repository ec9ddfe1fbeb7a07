import { fold, foldedWords, squeeze } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { findBudget } from "@/core/text/money";
import type { SkillRequest } from "@/core/turn/skill";
import type { Entities, TaskSpecV1 } from "@/core/understand/spec";
import { findHead, read } from "./judge/head";
import { holds } from "./judge/kind-check";
import { findMentions } from "./judge/kinds";
import { covers } from "./judge/phrases";
import { signs } from "./judge/signs";
import { excerpt, readTitle } from "./judge/title";

const LONGEST_BARE_NAME = 8;
/** The rules found neither a verb nor a question. */
const UNSURE = 0.5;

const WANTING = /^(?:(?:i (?:want|need|d like)|get me|buy) an?|(?:toi|minh|em) (?:can|muon) (?:mot|1|cai|chiec)) /;
const SEEKING = /^(?:t[iì]m|mua|find|buy) /i;

function withoutBudget(text: string, language: Language): string {
  const budget = findBudget(text, language);
  return budget ? squeeze(`${text.slice(0, budget.start)} ${text.slice(budget.end)}`) : text;
}

/** A request that only names some goods: "Syrian hamster starter kit", "kayak under $300". */
export function isBareProduct({ context, entities, scope, _rule_confidence }: TaskSpecV1): boolean {
  const { normalized_text: text, language } = context;
  const plain = foldedWords(text).join(" ");
  if ((_rule_confidence > UNSURE && !SEEKING.test(text)) || scope === "page" || entities.product || text.endsWith("?"))
    return false;
  const name = withoutBudget(text, language);
  const title = readTitle(name, language);
  if (title.words.length > LONGEST_BARE_NAME) return false;
  if (WANTING.test(plain)) return true;
  if (_rule_confidence <= UNSURE && (SEEKING.test(text) || (name && name !== text))) return true;
  const { mention } = findHead(read(title));
  if (!mention || mention.value.broad) return false;
  // One word may be a name or a greeting, and without diacritics almost anything.
  return title.vietnamese ? mention.to - mention.from > 1 || !title.plain : title.words.length > 1;
}

/** On a shop's page, a few words out of its title name goods, of whatever kind: "snowboard". */
export function namesPageGoods({ spec, input }: SkillRequest): boolean {
  const { normalized_text: text } = spec.context;
  const page = input.page_context;
  if (!page?.has.products || spec.intent !== "explain" || spec._rule_confidence > UNSURE || text.endsWith("?"))
    return false;
  const { words } = readTitle(page.title);
  return readTitle(text).words.every((word) => holds(words, word));
}

/** Hotels, jobs and films are looked for on the web, not in shops. */
export function isGoods({ entities, context }: TaskSpecV1): boolean {
  const title = readTitle(entities.product ?? context.normalized_text.replace(SEEKING, ""), context.language);
  const { mention } = findHead(read(title));
  return !signs()
    .notGoods.all(title)
    .some(
      ({ from, to }) =>
        !mention || (title.vietnamese ? from === 0 && to >= mention.to : to > mention.to && from <= mention.to),
    );
}

/** A kind's first word can pass for a function word, and so be missing from the product: "may" of "may loc nuoc". */
function withFirstWord(product: string, text: string, language: Language): string {
  const opening = text.slice(0, Math.max(0, fold(text).indexOf(fold(product))));
  const [before = "", verb] = opening.trim().split(" ").reverse();
  if (!/^\p{L}+$/u.test(before)) return product;
  const joined = `${before} ${product}`;
  const openingKind = (words: string): number => {
    const [first] = findMentions(readTitle(words, language)).mentions;
    return first?.from === 0 ? first.to : 0;
  };
  if (openingKind(joined) > 1) return joined;
  if (language !== "vi" || !SEEKING.test(`${verb} `)) return product;
  if (openingKind(joined)) return openingKind(product) > 1 ? product : joined;
  const isFiller = [signs().fillers, signs().purpose].some((list) => list.at(readTitle(before, language), 0));
  return isFiller || openingKind(product) ? product : joined;
}

/**
 * The spec's entities as a shopper means them. "For my HP printer" says what the thing must fit, so it joins the
 * product; "pin trâu" only ranks, so it leaves the product for the preferences.
 */
export function wishOf(spec: TaskSpecV1): Entities {
  const { entities, context } = spec;
  const { normalized_text: text, language } = context;
  // With no verb of searching, the whole request is the name, whether or not the vocabulary knows it.
  const isName = isBareProduct(spec) || spec.intent === "explain";
  let product = entities.product ?? (isName ? withoutBudget(text, language) : "");
  const plain = fold(text);
  // Without diacritics a name can read as anything else: "tim bon tam" is a bath, not four and eight.
  const isUnread = !product && language === "vi" && text === plain && !entities.budget && !context.follow_up;
  if (isUnread && spec.scope === "web" && SEEKING.test(text)) product = text.replace(SEEKING, "");

  if (product) product = withFirstWord(product, text, language);

  const preferences: string[] = [];
  for (const preference of entities.preferences ?? []) {
    const title = readTitle(preference, language);
    const names = findMentions(title).mentions.length + signs().traits.all(title).length > 0;
    const link = ["for", "cho"].find((word) => plain.includes(`${word} ${fold(preference)}`));
    if (product && names && link) product += ` ${link} ${preference}`;
    else preferences.push(preference);
  }

  const title = readTitle(product, language);
  const { mention } = findHead(read(title));
  const wishes = signs()
    .wishes.all(title)
    .filter(({ from }) => mention && !covers([mention], from));
  for (const { from, to } of wishes.toReversed()) {
    preferences.unshift(excerpt(title, from, to));
    product = title.text.slice(0, title.words[from]?.start) + product.slice(title.words[to]?.start ?? Infinity);
  }
  const { min, max, currency } = findBudget(text, language) ?? {};
  const budget = entities.budget ?? (currency && isBareProduct(spec) ? { min, max, currency } : undefined);
  return { ...entities, budget, product: squeeze(product), preferences };
}
