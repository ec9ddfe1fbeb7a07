import { fold, squeeze } from "@/core/text/fold";
import type { Entities, TaskSpecV1 } from "@/core/understand/spec";
import { findHead, read } from "./judge/head";
import { findMentions } from "./judge/kinds";
import { covers } from "./judge/phrases";
import { signs } from "./judge/signs";
import { excerpt, readTitle } from "./judge/title";

const LONGEST_BARE_NAME = 8;
/** The rules found neither a verb nor a question. */
const UNSURE = 0.5;

/** A request that is only the name of some goods: "Syrian hamster starter kit". */
export function isBareProduct({ context, entities, scope, _rule_confidence }: TaskSpecV1): boolean {
  const title = readTitle(context.normalized_text, context.language);
  if (
    _rule_confidence > UNSURE ||
    scope === "page" ||
    entities.product ||
    context.normalized_text.endsWith("?") ||
    title.words.length > LONGEST_BARE_NAME
  )
    return false;
  const { mention } = findHead(read(title));
  return (
    mention !== undefined &&
    !mention.value.broad &&
    (title.vietnamese ? mention.to > 1 || !title.plain : title.words.length > 1)
  );
}

/** Hotels, jobs and films are looked for on the web, not in shops. */
export function isGoods({ entities, context }: TaskSpecV1): boolean {
  const title = readTitle(entities.product ?? "", context.language);
  const { mention } = findHead(read(title));
  return !signs()
    .notGoods.all(title)
    .some(
      ({ from, to }) =>
        !mention || (title.vietnamese ? from === 0 && to >= mention.to : to > mention.to && from <= mention.to),
    );
}

/**
 * The spec's entities as a shopper means them. "For my HP printer" says what the thing must fit, so it joins the
 * product; "pin trâu" only ranks, so it leaves the product for the preferences.
 */
export function wishOf(spec: TaskSpecV1): Entities {
  const { entities, context } = spec;
  const { normalized_text: text, language } = context;
  let product = entities.product ?? (isBareProduct(spec) ? text : "");
  const plain = fold(text);

  // A kind's first word can pass for a function word: "may" of "may loc nuoc".
  const before =
    product && plain.includes(fold(product))
      ? text
          .slice(0, plain.indexOf(fold(product)))
          .trim()
          .split(" ")
          .at(-1)
      : undefined;
  const joined = findMentions(readTitle(`${before} ${product}`, language)).mentions[0];
  if (before && joined?.from === 0 && joined.to > 1) product = `${before} ${product}`;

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
  return { ...entities, product: squeeze(product), preferences };
}
