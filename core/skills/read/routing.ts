import type { UnifiedInputCore } from "@/core/input/schema";
import { FIT, type Fit, type SkillRequest } from "@/core/turn/skill";
import { asksWhich } from "./compare";
import type { Memory } from "./memory";
import { documents } from "./sources/gather";
import { seemsPdf } from "./sources/tab";
import { wishOf, type Wish } from "./wish";

/** A longer question is not the bare name of a property. */
const LONGEST_FOR_LABEL = 14;
const BARE_LABEL = 3;
const FULL_QUESTION = 9;

export const memoryOf = ({ previous }: SkillRequest): Memory | undefined =>
  previous?.skill === "read" ? (previous.memory as Memory | undefined) : undefined;

export const isAcrossTabs = ({ spec, input }: SkillRequest): boolean =>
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
  if (given || spec.scope === "multi_page" || (documents(request).length > 0 && spec.scope !== "web"))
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

/**
 * What another skill would otherwise take: beside a table, a comparison of tabs or a property's value; beside an
 * article, a full question whose "which…" sounds like shopping.
 */
export function firstClaim(request: SkillRequest): "tabs" | "label" | "article" | undefined {
  const { spec, input, resume } = request;
  if (resume || spec.action_level !== "Act-0" || input.attachments.length > 0) return undefined;
  const { task, tokens, asks, points, given } = wishOf(request);
  if (given || points.has("table") || points.has("web")) return undefined;
  if (isAcrossTabs(request))
    return task === "compare" || task === "summary" || task === "question" || (asks && asksWhich(tokens))
      ? "tabs"
      : undefined;
  const has = input.page_context?.has;
  if (
    has?.article &&
    task === "question" &&
    spec.intent === "act" &&
    !spec.entities.budget &&
    tokens.length >= FULL_QUESTION
  )
    return "article";
  const isShort = tokens.length <= (asks ? LONGEST_FOR_LABEL : BARE_LABEL);
  return (has?.tables || has?.products) && isShort && task !== "summary" && !spec.context.follow_up
    ? "label"
    : undefined;
}
