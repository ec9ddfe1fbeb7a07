import type { PersonalData } from "@/core/policy/personal-data";
import type { ScopeName, Task } from "./labels";
import type { Parse } from "./parse";
import type { Entities } from "./spec";

/** A search that names a model ("iphone 15", "galaxy s24") has its price range already. */
const NAMES_A_MODEL = /(?:iphone|ipad|macbook|galaxy|pixel|redmi|xiaomi|oppo|thinkpad|xps) ?(?:[a-z]{1,6} ?){0,2}\d/;

/** The slots that a task cannot do without. */
export function neededSlots(
  task: Task,
  scope: ScopeName,
  { concepts, clauses }: Parse,
  entities: Entities,
  personal: PersonalData[],
): string[] {
  if (task === "unclear") return ["task"];
  if (task !== "find" && task !== "commit") return [];
  if (scope === "web" && concepts.has("flight")) return ["origin", "destination", "date"];
  if (task === "find") {
    // "ốp điện thoại" and "laptop bag" are not costly: the kind of goods comes first in Vietnamese and last in English.
    const kinds = clauses.flatMap(({ mentions, tokens }) =>
      mentions.flatMap(({ concept, from }) =>
        (concept === "costly" || concept === "goods") && entities.product?.includes(tokens[from]!.word)
          ? [concept]
          : [],
      ),
    );
    const isCostly =
      kinds[0] === "costly" &&
      !/ (?:bag|case|stand|sleeve|charger|cover|mount|holder|backpack|cable)s?\b/.test(entities.product ?? "");
    return scope === "web" && isCostly && !NAMES_A_MODEL.test(entities.product ?? "") ? ["budget"] : [];
  }
  const orders = (verb: string): boolean =>
    clauses.some((clause) => !clause.negated && !clause.content && clause.verb?.concept === verb);
  if (scope !== "personal" || concepts.has("this") || concepts.has("page")) return [];
  const recipient = personal.some(({ kind }) => kind === "account") || concepts.has("records") ? [] : ["recipient"];
  if (orders("transfer") && !personal.some(({ kind }) => kind === "code")) return ["amount", ...recipient];
  return orders("send") ? recipient : [];
}
