import type { Language } from "@/core/text/language";
import { LOOK_ALIKES } from "@/core/turn/blocks/look-alikes";
import type { Criterion, Disqualifier, Plan } from "@/core/turn/blocks/research-plan";
import type { Entities } from "@/core/understand/spec";
import { criteriaOf, measureCriteria } from "./criteria";
import { findMentions } from "./judge/kinds";
import { covers } from "./judge/phrases";
import { signs } from "./judge/signs";
import { excerpt, readTitle, type Title } from "./judge/title";

/** The words without those that shops do not index, such as "budget" or "for sale". */
function withoutFillers(title: Title): string {
  const { mentions, neutral } = findMentions(title);
  const meant = [
    ...mentions,
    ...signs()
      .traits.all(title)
      .filter(({ from }) => from > 0),
  ];
  const fillers = [...signs().fillers.all(title), ...signs().least.all(title), ...signs().most.all(title)];
  const dropped = fillers.filter(
    ({ from, to, value }) => value !== "size" && !covers(meant, from) && (to - from > 1 || !covers(neutral, from)),
  );
  return title.words
    .map((word, at) => (covers(dropped, at) ? "" : `${word.glued ? "" : " "}${word.text}`))
    .join("")
    .trim();
}

/** Shops match every word, so a device's purpose ("cho gia đình 4 người") is left out unless a criterion came from it. */
function searchWords(title: Title, criteria: Criterion[]): string {
  const [first] = findMentions(title).mentions;
  const purpose = signs()
    .purpose.all(title)
    .find(({ from }) => first?.value.kind.device && !first.value.broad && from >= first.to);
  const rest = purpose && excerpt(title, purpose.from, Infinity);
  const needed = !rest || criteria.some((criterion) => "text" in criterion && rest.includes(criterion.text));
  return withoutFillers(needed ? title : { ...title, words: title.words.slice(0, purpose.from) });
}

function disqualifierOf(exclusion: string, language: Language): Disqualifier {
  const title = readTitle(exclusion, language);
  if (signs().used.all(title).length) return { type: "used" };
  return { type: "words", text: withoutFillers(title) || excerpt(title, 0, Infinity) || exclusion };
}

/** A size with a bound filters, wherever in the request it stands. */
export function boundsIn(preference: string, language: Language): Criterion[] {
  return measureCriteria(readTitle(preference, language)).filter(({ least, most }) => least ?? most);
}

/** Works out what would count. With no product named, the budget and the exclusions still filter. */
export function makePlan(entities: Entities, language: Language): Plan {
  const { product = "", budget, exclusions = [], preferences = [] } = entities;
  const title = readTitle(product, language);
  const criteria: Criterion[] = criteriaOf(product, language);
  criteria.push(...preferences.flatMap((preference) => boundsIn(preference, language)));
  const wantsUsed = signs().used.all(title)[0];
  if (wantsUsed) criteria.push({ type: "trait", text: excerpt(title, wantsUsed.from, wantsUsed.to) });
  if (budget) criteria.push({ type: "budget", budget });
  const wantsNew = title.words.some(({ key, marks }) => key === "new" || (key === "moi" && (marks || title.plain)));
  const ruledOut = exclusions.map((exclusion) => disqualifierOf(exclusion, language));
  const excludesUsed = ruledOut.some(({ type }) => type === "used") || (wantsNew && !wantsUsed);
  return {
    language,
    validity_criteria: criteria,
    disqualifiers: [
      ...LOOK_ALIKES.filter((type) => type !== "used" || excludesUsed).map((type) => ({ type })),
      ...ruledOut.filter(({ type }) => type === "words"),
    ],
    search_optimization: { primary_query: (searchWords(title, criteria) || product).slice(0, 200) },
  };
}
