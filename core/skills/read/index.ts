import { z } from "zod";
import { tokenize } from "@/core/text/tokens";
import { noticeResult, type Block, type Result } from "@/core/turn/result";
import { FIT, type Fit, type Skill, type SkillRequest } from "@/core/turn/skill";
import { answer, explainSelection, type Asked } from "./answer";
import { asksWhich, compare } from "./compare";
import { extract } from "./extract";
import { messages } from "./messages";
import { rework } from "./rework";
import { shapeOf, type Shape } from "./shape";
import { documents, gather } from "./sources/gather";
import type { Reader, Reading } from "./sources/reading";
import { summarise, summariseThread } from "./summarise";
import { inReplyLanguage } from "./translator";
import { wishOf, type Wish } from "./wish";

interface Memory {
  asked?: Asked;
  shape?: Shape;
}

const Continuation = z.object({ offset: z.number() });
/** Of each of several sources, unless a length is asked for. */
const EACH: Shape = { count: 2, form: "bullets" };
const EXPLAINS =
  /^(?:explain|what does (?:this|that|it) mean|what (?:is|s) (?:this|that)$|meaning|giai (?:thich|nghia)|(?:doan|cau|tu|cai) nay (?:co )?(?:nghia|la gi)|nghia la)/;

function serves(request: SkillRequest): Fit {
  const { spec, input, previous } = request;
  const { task, points, given, kinds } = wishOf(request);
  const page = input.page_context;
  if (task === "translate") return FIT.certain;
  // In a page with a form, the draft of the act skill can be put back where the text came from.
  if (task === "rewrite") return page?.has.forms && page.selection && !given ? FIT.plausible : FIT.certain;
  if (!task || (points.has("web") && !points.has("source"))) return FIT.none;
  if (given) return FIT.likely;
  if (documents(request).length > 0 && spec.scope !== "web") return FIT.likely;
  if (spec.scope === "multi_page") return FIT.likely;
  if (spec.scope === "page" || spec.scope === "personal")
    return task === "extract" && kinds.length > 0 && !page?.has.products
      ? FIT.certain
      : task === "compare"
        ? FIT.lastResort
        : task === "extract"
          ? FIT.plausible
          : FIT.likely;
  if (task === "summary" || !page) return FIT.none;
  if (spec.context.follow_up && previous?.skill === "read") return FIT.likely;
  return task === "question" || task === "opinions" ? FIT.plausible : FIT.none;
}

async function respond(request: SkillRequest, wish: Wish, sources: Reading[], reader: Reader): Promise<Result> {
  const { spec, input, previous, resume, tabId } = request;
  const { normalized_text: text, follow_up: edit } = spec.context;
  const last = previous?.skill === "read" ? (previous.memory as Memory | undefined) : undefined;
  const { task, tokens } = wish;
  const [source] = sources as [Reading];
  const several = sources.length > 1;
  const quoted = async (result: Promise<Result>): Promise<Result> => inReplyLanguage(await result, tabId, reader);

  if (task === "translate" || task === "rewrite") {
    const offset = resume?.kind === "revision" ? Continuation.parse(resume.revision).offset : 0;
    return rework(request, wish, sources, offset, reader);
  }
  if (several && (task === "compare" || (task === "question" && asksWhich(tokens))))
    return compare(edit ?? text, edit ? tokenize(edit) : tokens, sources, reader);
  if (task === "compare" && spec.scope === "multi_page")
    return noticeResult("failed", messages[reader.language].needTwo);
  const table = task === "extract" ? await extract(text, wish.kinds, sources, reader) : undefined;
  if (table) return table;

  const hasPosts = !several && !!source.posts?.length;
  if (task === "summary" || (task === "opinions" && (hasPosts || spec.intent === "summarize"))) {
    const asked = shapeOf(wish.given ? tokens.map(({ word }) => word).join(" ") : text, several ? EACH : undefined);
    const shape = edit ? shapeOf(edit, last?.shape ?? asked) : asked;
    const isDebate = hasPosts && (task === "opinions" || (source.isThread && shape.form === "bullets"));
    const result = await quoted(isDebate ? summariseThread(source, shape, reader) : summarise(sources, shape, reader));
    return { ...result, memory: { shape } satisfies Memory };
  }
  const explains = EXPLAINS.test(tokens.flatMap(({ key, kind }) => (kind === "mark" ? [] : key)).join(" "));
  if (
    explains &&
    input.page_context?.selection &&
    (wish.points.has("part") || wish.points.has("selection") || tokens.length <= 3)
  ) {
    const other = await gather(
      request,
      { ...wish, points: new Set([source.kind === "text" ? "page" : "selection"]) },
      reader,
    );
    const [selection, page] = source.kind === "text" ? [source, other.sources[0]!] : [other.sources[0]!, source];
    return explainSelection(text, selection, page, reader);
  }
  // "Còn xe máy?" is a new question; "in English" is the last one again.
  const question = edit && /^(?:\S+ )?(?:c[oò]n|and|about) /i.test(edit) ? edit : text;
  return quoted(answer(question, sources, last?.asked, tabId, reader));
}

export const read: Skill = {
  name: "read",
  serves,
  async run(request, context) {
    const { spec } = request;
    const reader: Reader = { ...context, language: spec.context.language };
    const say = messages[reader.language];
    const wish = wishOf(request);
    // A general question is only tried on the page: one that cannot be read is no reason to stop.
    const isTry =
      (spec.scope === "general" || spec.scope === "web") &&
      (wish.task === "question" || wish.task === "opinions") &&
      documents(request).length === 0;
    const gathered = await gather(request, wish, reader).catch((error: unknown) => {
      if (!isTry || context.signal.aborted) throw error;
    });
    if (!gathered) return { kind: "pass" };
    const { sources, notices } = gathered;
    if (sources.length === 0) return { kind: "result", result: { status: "failed", blocks: notices } };

    const found = await respond(request, wish, sources, reader);
    const sum = (part: "read" | "total"): number => sources.reduce((all, source) => all + source[part], 0);
    const result = {
      coverage: { read: sum("read"), total: sum("total") },
      ...found,
      blocks: [...found.blocks, ...notices],
    };
    if (result.status !== "not_found" || wish.task === "extract") return { kind: "result", result };
    if (isTry) return { kind: "pass", result };
    if (spec.scope !== "page" || wish.points.has("source") || spec.policy.pii_risk !== "none")
      return { kind: "result", result };
    const buttons = [
      { label: say.searchWeb, command: { kind: "ask", text: say.onTheWeb(spec.context.normalized_text) } as const },
    ];
    const blocks = result.blocks.map((block, at): Block =>
      at === 0 && block.kind === "notice" ? { ...block, buttons } : block,
    );
    return { kind: "result", result: { ...result, blocks } };
  },
};
