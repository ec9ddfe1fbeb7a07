import type { Product } from "@/core/page/products/product";
import { fold, foldedWords } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { ASPECTS, type Aspect } from "./vocabulary/aspects";

export interface Preference {
  label: string;
  /** What the shop says of it, and how good that is. Undefined when the shop does not say. */
  read(product: Product): { text: string; worth: number } | undefined;
}

const linesOf = ({ name, details = [] }: Product): string[] => [...details, ...name.split(/[,|/()]| - /)];

function readAspect(product: Product, { topic, signs, figure }: Aspect): ReturnType<Preference["read"]> {
  const lines = linesOf(product).map((line) => ({ line: line.trim(), plain: fold(line) }));
  const about = lines.filter(
    ({ plain }) =>
      topic.test(plain.split(":")[0] ?? "") &&
      !/^card man hinh/.test(plain) &&
      !topic.test(fold(product.name).slice(0, 9)),
  );
  const hinting = lines.filter(
    ({ plain }) => !plain.includes(":") && (figure?.pattern.test(plain) || signs.some(([sign]) => sign.test(plain))),
  );
  const chosen = (about.length ? about : hinting).slice(0, 3);
  if (!chosen.length) return undefined;
  const plain = chosen.map((each) => each.plain).join(" ");
  const amount = Number(figure?.pattern.exec(plain)?.[1]?.replace(",", ".") ?? 0);
  const byFigure = figure && amount ? (figure.per > 0 ? amount / figure.per : 10 / amount) : 0;
  const worth = signs.reduce((sum, [sign, points]) => sum + (sign.test(plain) ? points : 0), byFigure);
  return { text: [...new Set(chosen.map(({ line }) => line.replace(/^[^:]{1,40}: /, "")))].join(", "), worth };
}

/** A known aspect is read from the specification; any other preference counts where the shop uses its words. */
export function readPreferences(preferences: string[], language: Language): Preference[] {
  const read = preferences.map((preference): Preference => {
    const aspect = ASPECTS.find(({ asked }) => asked.test(fold(preference)));
    if (aspect) return { label: aspect.label[language], read: (product) => readAspect(product, aspect) };
    const wanted = foldedWords(preference);
    return {
      label: preference,
      read(product) {
        const worthOf = (line: string): number =>
          wanted.filter((word) => foldedWords(line).includes(word)).length / wanted.length;
        const [best] = linesOf(product)
          .map((text) => ({ text: text.trim(), worth: worthOf(text) }))
          .sort((a, b) => b.worth - a.worth);
        return best && best.worth > 0.6 ? best : undefined;
      },
    };
  });
  return [...new Map(read.map((preference) => [preference.label, preference])).values()];
}

/** Each value's place between the lowest and the highest, from 0 to 1. An unknown one is last. */
function spread(values: (number | undefined)[]): number[] {
  const known = values.filter((value) => value !== undefined);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  return values.map((value) =>
    value === undefined ? 0 : high === low ? 1 : 0.1 + (0.9 * (value - low)) / (high - low),
  );
}

/** How well each product suits the user, from 0 to 1: preferences first, then ratings and price. */
export function suitability(products: Product[], preferences: Preference[], wantsCheap: boolean): number[] {
  // A few five-star reviews say less than many of 4.7.
  const trusted = ({ rating = 4, reviews = 5 }: Product): number => (rating * reviews + 4 * 10) / (reviews + 10);
  const parts: [number, number[]][] = [
    ...preferences.map(({ read }): [number, number[]] => [4, spread(products.map((product) => read(product)?.worth))]),
    [1, spread(products.map(trusted))],
    [wantsCheap ? 5 : 0.5, spread(products.map(({ price }) => (price ? -Math.log(price) : undefined)))],
  ];
  const whole = parts.reduce((sum, [weight]) => sum + weight, 0);
  return products.map((_, at) => parts.reduce((sum, [weight, places]) => sum + weight * (places[at] ?? 0), 0) / whole);
}
