import type { SkillContext } from "@/core/turn/ports";
import type { Block } from "@/core/turn/result";
import type { SkillRequest } from "@/core/turn/skill";
import { recall, remember } from "./cache";
import { cuesIn, dataFiles } from "./claim";
import type { Sources } from "./jobs";
import { messages } from "./messages";
import { AllPages, readAllPages } from "./pages";
import type { Session } from "./questions";

export interface Gathered {
  sources: Sources;
  /** Says so when the table has more pages than were read. */
  warnings: Block[];
  pagesId?: string;
}

/** The attached tables, or else the page's. Undefined when there are none. */
export async function gather(
  request: SkillRequest,
  { language, chosen, pagesId }: Session,
  context: SkillContext,
): Promise<Gathered | undefined> {
  const { tabId, input, resume } = request;
  const files = dataFiles(request).map(({ id, name }) => ({ id, name }));
  if (files.length > 0) return { sources: { files, grids: [], chosen }, warnings: [] };
  if (tabId === undefined) return undefined;
  const say = messages[language];
  const page = await context.tabs.call(tabId, "tables", {});
  if (page.grids.length === 0) return undefined;
  const hint: Sources["hint"] = /^(?:vi|de|fr|es|it|pt|ru|id)/.test(page.language)
    ? { decimal: ",", order: "dmy" }
    : { decimal: page.language ? "." : undefined };
  const key = (id: string): unknown => [id, input.page_context?.url];
  let all = pagesId ? await recall(context.store, key(pagesId), AllPages) : undefined;
  if (!all && (resume?.kind === "revision" || cuesIn(request).includes("allPages"))) {
    all = await readAllPages(tabId, page, context, (number) => context.progress.step(say.readingPage(number)));
    await remember(context.store, key((pagesId = input.input_id)), all);
  }
  const buttons = [{ label: say.readAll, command: { kind: "revise" as const, revision: { allPages: true } } }];
  const warnings: Block[] = all?.cut
    ? [{ kind: "notice", tone: "warning", text: say.pagesCut(all.pages) }]
    : !all && page.next
      ? [{ kind: "notice", tone: "info", text: say.morePages, buttons }]
      : [];
  return { sources: { files, grids: all?.grids ?? page.grids, hint, chosen }, warnings, pagesId: all && pagesId };
}
