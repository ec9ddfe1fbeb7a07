import type { UnifiedInputCore } from "@/core/input/schema";
import { FIT, type Fit, type SkillRequest } from "@/core/turn/skill";
import { asksWhich } from "./attributes";
import { Memory } from "./memory";
import { documents } from "./sources/gather";
import { seemsPdf } from "./sources/tab";
import { wishOf, type Wish } from "./wish";

/** A longer question is not the bare name of a property. */
const LONGEST_FOR_LABEL = 14;
const BARE_LABEL = 3;
const FULL_QUESTION = 9;
/** Up to this confidence, the rules only guess that a question is a search: "du cho may nguoi" has "máy" in it. */
const UNSURE = 0.6;

const LEAST_PROSE = 300;

export const hasProse = ({ input }: SkillRequest): boolean => (input.page_context?.excerpt.length ?? 0) >= LEAST_PROSE;

export const memoryOf = ({ previous }: SkillRequest): Memory | undefined =>
  previous?.skill === "read" ? Memory.safeParse(previous.memory).data : undefined;

const isAcrossTabs = ({ spec, input }: SkillRequest): boolean =>
  spec.scope === "multi_page" || input.tabs.some(({ chosen }) => chosen);

/** After a comparison, "which is lighter?" is about the same tabs. */
export function withLastTabs(request: SkillRequest): SkillRequest {
  const ids = memoryOf(request)?.tabs ?? [];
  if (ids.length < 2 || isAcrossTabs(request)) return request;
  const { tokens, points, asks } = wishOf(request);
  if (!asks || !asksWhich(tokens) || points.has("source") || points.has("web")) return request;
  const tabs: UnifiedInputCore["tabs"] = request.input.tabs.map((tab) => ({ ...tab, chosen: ids.includes(tab.id) }));
  return { ...request, input: { ...request.input, tabs } };
}

/** A question that does not point at the page may still be answered by it. If it is not, another skill goes on. */
export const isTry = (request: SkillRequest, { task, asks }: Wish): boolean =>
  (request.spec.scope === "general" || request.spec.scope === "web") &&
  (task === "question" || task === "opinions" || (task === "compare" && asks)) &&
  documents(request).length === 0 &&
  !isAcrossTabs(request);

export function fitOf(request: SkillRequest): Fit {
  const { spec, input } = request;
  const wish = wishOf(request);
  const { task, points, given, kinds, asks } = wish;
  const page = input.page_context;
  if (task === "translate") return FIT.certain;
  // In a page with a form, the draft of the act skill can be put back where the text came from.
  if (task === "rewrite") return page?.has.forms && page.selection && !given ? FIT.plausible : FIT.certain;
  if (!task || (points.has("web") && !points.has("source"))) return FIT.none;
  if (spec.action_level !== "Act-0") return page && asks ? FIT.lastResort : FIT.none;
  if (
    given ||
    (wish.isBare && documents(request).length > 0) ||
    spec.scope === "multi_page" ||
    (documents(request).length > 0 && spec.scope !== "web")
  )
    return FIT.likely;
  if (spec.scope === "page" || spec.scope === "personal") {
    if (task === "extract") return kinds.length > 0 && !page?.has.products ? FIT.certain : FIT.plausible;
    return task === "compare" ? FIT.lastResort : FIT.likely;
  }
  const isPdf = !page && input.tabs.some((tab) => tab.id === request.tabId && seemsPdf(tab));
  if (task === "summary") return isPdf && spec.scope === "general" ? FIT.plausible : FIT.none;
  if (!page && !isPdf && documents(request).length === 0) return FIT.none;
  if (spec.context.follow_up && memoryOf(request)) return FIT.likely;
  return task === "question" || isTry(request, wish) ? FIT.plausible : FIT.none;
}

/** A table is summarised or filtered "by" a column; a text is not. */
function isAboutText(request: SkillRequest, { task, tokens, points, kinds }: Wish): boolean {
  if (task === "translate" || task === "rewrite") return fitOf(request) === FIT.certain;
  const isPlain = !points.has("sum") && !tokens.some(({ key }) => /^(?:by|per|theo|where|with|of|cua)$/.test(key));
  if (!isPlain || !(points.has("source") || points.has("selection"))) return false;
  return (
    task === "summary" ||
    (task === "extract" && kinds.length > 0 && kinds.every((kind) => kind !== "price" && kind !== "date"))
  );
}

/**
 * What another skill would otherwise take. `surely`: a request across tabs, a bare one, or one on the text beside a
 * table. `label`: a property's value, beside a table. `prose`: a question that the text may answer, though there is a
 * table or it sounds like an order.
 */
export function firstClaim(request: SkillRequest): "surely" | "label" | "prose" | undefined {
  const { spec, input, resume, previous } = request;
  if (resume || input.attachments.length > 0 || (spec.action_level === "Act-2" && !input.query.text_raw.endsWith("?")))
    return undefined;
  const wish = wishOf(request);
  const { task, tokens, asks, points, given, isBare } = wish;
  if (given || points.has("table") || points.has("web")) return undefined;
  const page = input.page_context;
  const looks = spec.action_level === "Act-0";
  if (isAcrossTabs(request)) {
    const reads = task === "compare" || task === "summary" || task === "question" || (asks && asksWhich(tokens));
    return looks && reads ? "surely" : undefined;
  }
  if (!page || spec.context.follow_up) return undefined;
  if (isBare) return spec.action_level === "Act-2" ? undefined : "surely";
  if (looks && page.has.tables && isAboutText(request, wish)) return "surely";
  if (task === "question" && asks && hasProse(request) && !spec.entities.budget) {
    const isFull = tokens.length >= FULL_QUESTION && (looks || tokens.at(-1)?.key === "?") && !points.has("helper");
    const isGuess = looks && spec._rule_confidence <= UNSURE;
    if (spec.intent === "act" && (isFull || isGuess)) return "prose";
    if (looks && page.has.tables && !points.has("sum") && previous?.skill !== "tables") return "prose";
  }
  const isShort = tokens.length <= (asks ? LONGEST_FOR_LABEL : BARE_LABEL);
  return looks && (page.has.tables || page.has.products) && isShort && task !== "summary" ? "label" : undefined;
}
