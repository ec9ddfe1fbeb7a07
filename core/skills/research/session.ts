import type { Product } from "@/core/page/products/product";
import type { Verdict } from "@/core/turn/blocks/candidates";
import type { Plan } from "@/core/turn/blocks/research-plan";
import type { Findings } from "./learn/findings";
import type { Shop } from "./shops/shops";
import type { Failure } from "./sources/failure";

export interface Listing extends Product {
  id: string;
  shop: string;
  /** Its own page has been read for its specification. */
  detailed?: boolean;
  /** It ranks the product, and is not used to judge it: a product's page also tells of other products. */
  specification?: string[];
}

/** All that one product search has gathered. It is the result's memory, so a revision needs no new search. */
export interface Session {
  plan: Plan;
  listings: Listing[];
  /** The shops that were searched. Empty when the products are the open page's. */
  shops: Shop[];
  /** How many to show; undefined shows all that fit. */
  wanted?: number;
  countWasAsked: boolean;
  preferences: string[];
  wantsCheap: boolean;
  findings?: Findings;
  findingsWereCached?: boolean;
  failures: Failure[];
  /** The user's and the model's decisions, by listing. */
  overrides: Record<string, Verdict>;
}

export function toListings(products: Product[], shop: string): Listing[] {
  return products.map((product, at) => ({ ...product, id: `${shop} ${at}`, shop }));
}
