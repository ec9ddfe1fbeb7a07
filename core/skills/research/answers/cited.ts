import { cite, type Passage } from "@/core/answer/passages";
import { formatDay } from "@/core/i18n/format";
import type { Block, Citation, Result } from "@/core/turn/result";
import type { SkillRequest } from "@/core/turn/skill";
import type { Hit } from "@/core/web/markup";
import { messages } from "../messages";
import { failureNotices, type Failure } from "../sources/failure";
import { provenance } from "../sources/pages";

export interface Section {
  title?: string;
  lines: { text: string; source: Citation }[];
}

export const quoting = (passages: Passage[]): Section["lines"] =>
  passages.map((passage) => ({ text: passage.text, source: cite(passage) }));

/** Lines with their citations, closed by where they came from and when. */
export function cited({ spec, input }: SkillRequest, sections: Section[]): Result & { citations: Citation[] } {
  const { language } = spec.context;
  const citations: Citation[] = [];
  const blocks = sections.flatMap(({ title, lines }): Block[] => {
    const claims = lines.map(({ text, source }) => ({ text, citations: [citations.push(source) - 1] }));
    const oneSource = new Set(lines.map(({ source }) => source.url)).size === 1;
    return claims.length ? [{ kind: "text", form: oneSource && !title ? "paragraph" : "bullets", title, claims }] : [];
  });
  const today = new Date(input.timestamp).toLocaleDateString("sv", { timeZone: input.time_zone });
  const unnamed = sections.flatMap(({ lines }) =>
    lines.flatMap(({ text, source: { locator = "" } }) => (text.includes(locator) ? [] : locator)),
  );
  const text = [...new Set(unnamed), messages[language].retrieved(formatDay(today, language))].join(" · ");
  return {
    status: "done",
    blocks: [...blocks, { kind: "text", form: "paragraph", claims: [{ text, citations: [] }] }],
    citations,
  };
}

/** Says why there is no answer: the sources do not say, or which of them failed. */
export function unanswered(request: SkillRequest, hits: Hit[], failures: Failure[]): Result {
  const { language } = request.spec.context;
  const say = messages[language];
  if (!hits.length && failures.length) {
    const buttons = [{ label: say.searchSettings, command: { kind: "settings", section: "search" } as const }];
    return {
      status: "failed",
      blocks: [{ kind: "notice", tone: "error", text: say.noSource, buttons }, ...failureNotices(failures, language)],
    };
  }
  const lines = hits.slice(0, 3).map((hit) => ({
    text: hit.title,
    source: { quote: hit.snippet || hit.title, title: hit.title, url: hit.url, locator: provenance(hit, language) },
  }));
  const { blocks, citations } = cited(request, [{ title: say.closest, lines }]);
  return { status: "not_found", blocks: [{ kind: "notice", tone: "info", text: say.noAnswer }, ...blocks], citations };
}
