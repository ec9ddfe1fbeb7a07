import { kindOfQuestion } from "@/core/answer/asking";
import { fold, foldedWords, squeeze } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { findBudget } from "@/core/text/money";
import type { SkillRequest } from "@/core/turn/skill";
import type { Entities, TaskSpecV1 } from "@/core/understand/spec";
import { findHead } from "./judge/head";
import { read } from "./judge/reading";
import { holds } from "./judge/kind-check";
import { findMentions } from "./judge/kinds";
import { covers } from "./judge/phrases";
import { signs } from "./judge/signs";
import { excerpt, readTitle } from "./judge/title";
import { SEEKING, withFirstWord, withLastWords } from "./whole-name";

const LONGEST_BARE_NAME = 8;
/** The rules found neither a verb nor a question. */
const UNSURE = 0.5;

const WANTING =
  /^(?:(?:i (?:want|need|d like|a?m after)|get me|buy) an?|(?:toi|minh|em) (?:can|muon) (?:mot|1|cai|chiec)) /;

const FILTERING = /^(?:l[oọ]c|li[eệ]t k[eê]|ch[iỉ] (?:hi[eệ]n|xem|l[aấ]y)|filter|list|(?:only )?show|extract) /i;
const ON_PAGE = / (?:(?:tr[eê]n|trong|[oở]) )?(?:trang n[aà]y|[oở] [dđ][aâ]y)| (?:(?:on|from) this page|here)\b/i;

function withoutBudget(text: string, language: Language): string {
  const budget = findBudget(text, language);
  return budget ? squeeze(`${text.slice(0, budget.start)} ${text.slice(budget.end)}`) : text;
}

/** "How many books were lost" has goods in it and no question mark. A question of price is still for the shops. */
const asksFact = (plain: string, language: Language): boolean =>
  /^(?:number|time|place|reason|manner)$/.test(kindOfQuestion(plain, language)) &&
  !/\b(?:how much|gia|tien)\b/.test(plain);

/** A request that only names some goods: "Syrian hamster starter kit", "kayak under $300". */
export function isBareProduct({ context, entities, scope, _rule_confidence }: TaskSpecV1): boolean {
  const { normalized_text: text, language } = context;
  const plain = foldedWords(text).join(" ");
  if ((_rule_confidence > UNSURE && !SEEKING.test(text)) || scope === "page" || entities.product || text.endsWith("?"))
    return false;
  if (!SEEKING.test(text) && asksFact(plain, language)) return false;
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

/** "Lọc nồi cơm điện" keeps one kind of the page's products; "lọc sản phẩm" keeps any. */
function filteredKind(name: string, language: Language): string {
  if (!FILTERING.test(name)) return "";
  const title = readTitle(name.replace(FILTERING, "").replace(ON_PAGE, ""), language);
  const [mention] = findMentions(title).mentions;
  return mention && !mention.value.broad ? title.text.slice(title.words[mention.from]?.start) : "";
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
  const bareName = withoutBudget(text, language).replace(SEEKING, "");
  let product = entities.product ?? (isName ? bareName : "");
  const plain = fold(text);
  // Without diacritics a name can read as anything else: "tim bon tam" is a bath, not four and eight.
  const isUnread = !product && language === "vi" && text === plain && !context.follow_up;
  if (isUnread && spec.scope === "web" && SEEKING.test(text)) product = bareName;

  if (!product || spec.scope === "page") product = filteredKind(bareName, language) || product;
  // With nothing else to go by, the words are the name: "ping pong table" exports no table here.
  if (!product && !context.follow_up && !entities.budget && !entities.preferences && !entities.exclusions)
    product = bareName;

  if (product) product = withLastWords(withFirstWord(product, text, language), text, language);

  const preferences: string[] = [];
  for (const preference of entities.preferences ?? []) {
    if (fold(product).endsWith(` ${fold(preference)}`)) continue;
    const title = readTitle(preference, language);
    const names = findMentions(title).mentions.length + signs().traits.all(title).length > 0;
    const link = ["for", "cho", "để"].find((word) => plain.includes(fold(`${word} ${preference}`)));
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
