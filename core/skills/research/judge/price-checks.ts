import type { Product } from "@/core/page/products/product";
import type { Language } from "@/core/text/language";
import type { Plan } from "@/core/turn/blocks/research-plan";
import type { Budget } from "@/core/understand/spec";
import type { Kind } from "./kinds";
import { money, reasons, type Objection } from "./objection";

/** Orders of magnitude, for telling a phone from a phone's sticker. Never used to convert a price. */
const ROUGHLY_PER_USD: Record<string, number | undefined> = { USD: 1, EUR: 1, GBP: 1, VND: 25_000 };
const LEAST_PEERS = 4;
/** Of the usual price. One model costs about the same everywhere; a whole kind has a wide range. */
const TOO_CHEAP = { oneModel: 0.35, wholeKind: 0.1 };

export function checkBudget(product: Product, budget: Budget, language: Language): Objection | undefined {
  const say = reasons[language];
  const { price, currency = budget.currency } = product;
  if (price === undefined) return { reason: say.noPrice };
  if (currency !== budget.currency) return { reason: say.otherCurrency(currency) };
  const shown = (value: number): string => money({ price: value, currency }, language);
  if (budget.max !== undefined && price > budget.max)
    return { cause: "budget", reason: say.over(shown(price), shown(budget.max)) };
  if (budget.min !== undefined && price < budget.min)
    return { cause: "budget", reason: say.under(shown(price), shown(budget.min)) };
  return undefined;
}

/** Makes the test for a price too low to be the real thing. `peers` are the products that are of the right kind. */
export function cheapnessTest(peers: Product[], plan: Plan, kind: Kind | undefined): (product: Product) => boolean {
  const oneModel = kind?.role === "goods" && plan.validity_criteria.some(({ type }) => type === "model");
  const share = oneModel ? TOO_CHEAP.oneModel : TOO_CHEAP.wholeKind;
  const floors = new Map<string | undefined, number>();
  for (const [currency, products] of Map.groupBy(peers, ({ currency }) => currency)) {
    const prices = products.flatMap(({ price }) => price ?? []).sort((a, b) => a - b);
    const { usual_price: usual } = plan;
    const fromGuides = usual && usual.currency === currency ? usual.min : 0;
    const usualPrice = prices.length >= LEAST_PEERS ? (prices[prices.length >> 1] ?? 0) : fromGuides;
    const lowest = (kind?.lowestPrice ?? 0) * (ROUGHLY_PER_USD[currency ?? ""] ?? 0);
    floors.set(currency, Math.max(lowest, kind?.device || oneModel ? usualPrice * share : usualPrice * share * 0.5));
  }
  return ({ price, currency }) => price !== undefined && price < (floors.get(currency) ?? 0);
}
