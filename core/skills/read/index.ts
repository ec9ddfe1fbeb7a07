import { z } from "zod";
import { tokenize } from "@/core/text/tokens";
import type { SkillContext } from "@/core/turn/ports";
import { noticeResult, type Result } from "@/core/turn/result";
import { FIT, type Outcome, type Skill, type SkillRequest } from "@/core/turn/skill";
import { withWebOffer } from "@/core/turn/web-offer";
import { answer, answerFromLabels, explainSelection } from "./answer";
import { asksWhich } from "./attributes";
import { compare } from "./compare";
import { extract } from "./extract";
import { Memory, type Shape } from "./memory";
import { messages } from "./messages";
import { rework } from "./rework";
import { firstClaim, fitOf, hasProse, isTry, memoryOf, withLastTabs } from "./routing";
import { shapeOf } from "./shape";
import { gather } from "./sources/gather";
import { wholly, type Reader, type Reading } from "./sources/reading";
import { summarise, summariseThread } from "./summarise";
import { inReplyLanguage } from "./translator";
import { wishOf, type Wish } from "./wish";

const Continuation = z.object({ offset: z.number() });
/** Of each of several sources, unless a length is asked for. */
const EACH: Shape = { count: 2, form: "bullets" };
const EXPLAINS =
  /^(?:explain|what does (?:this|that|it) mean|what (?:is|s) (?:this|that)$|meaning|giai (?:thich|nghia)|(?:doan|cau|tu|cai) nay (?:co )?(?:nghia|la gi)|nghia la)/;

async function respond(request: SkillRequest, wish: Wish, sources: Reading[], reader: Reader): Promise<Result> {
  const { spec, input, resume, tabId } = request;
  const { normalized_text: text, follow_up: edit } = spec.context;
  const last = memoryOf(request);
  const { task, tokens } = wish;
  const [source] = sources as [Reading];
  const several = sources.length > 1;
  const quoted = async (result: Promise<Result>): Promise<Result> => inReplyLanguage(await result, tabId, reader);

  if (task === "translate" || task === "rewrite") {
    const offset = resume?.kind === "revision" ? Continuation.parse(resume.revision).offset : 0;
    return rework(request, wish, sources, offset, reader);
  }
  if (several && (task === "compare" || (task !== "summary" && wish.asks && asksWhich(edit ? tokenize(edit) : tokens))))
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
  const has = input.page_context?.has;
  const labelled = await answerFromLabels(question, sources, !has?.article || has.products, reader);
  return labelled ?? quoted(answer(question, sources, last?.asked, tabId, reader));
}

async function run(request: SkillRequest, context: SkillContext): Promise<Outcome> {
  const { spec } = request;
  const reader: Reader = { ...context, language: spec.context.language };
  const wish = wishOf(request);
  const tries = isTry(request, wish);
  const gathered = await gather(request, wish, reader).catch((error: unknown) => {
    if (!tries || context.signal.aborted) throw error;
  });
  if (!gathered) return { kind: "pass" };
  const { sources, notices } = gathered;
  if (sources.length === 0) return { kind: "result", result: { status: "failed", blocks: notices } };

  const found = await respond(request, wish, sources, reader);
  const sum = (part: "read" | "total"): number => sources.reduce((all, source) => all + source[part], 0);
  const memory: Memory = { ...Memory.safeParse(found.memory).data, tabs: sources.flatMap(({ tabId }) => tabId ?? []) };
  const result = {
    coverage: { read: sum("read"), total: sum("total") },
    ...found,
    blocks: [...found.blocks, ...notices],
    memory,
  };
  if (result.status !== "not_found" || wish.task === "extract") return { kind: "result", result };
  // A question on the subject of the open article was meant for it, and goes to the web only if the user says so.
  if (tries && !(result.citations?.length && hasProse(request))) return { kind: "pass", result };
  const mayAskWeb = (tries || spec.scope === "page") && !wish.points.has("source");
  return { kind: "result", result: mayAskWeb ? withWebOffer(result, spec) : result };
}

export const read: Skill = { name: "read", serves: fitOf, run };

/** Goes before the other skills, and keeps a request across tabs, or one that the page answers outright. */
export const readFirst: Skill = {
  name: read.name,
  serves: (request) => (firstClaim(withLastTabs(request)) ? FIT.certain : FIT.none),
  async run(given, context) {
    const request = withLastTabs(given);
    const { spec, input, tabId } = request;
    const claim = firstClaim(request);
    if (claim === "surely") return run(request, context);
    if (!claim || !input.page_context) return { kind: "pass" };
    const { title, url } = input.page_context;
    const page = wholly({ title, url, tabId, paragraphs: [] }, "page");
    const reader: Reader = { ...context, language: spec.context.language };
    const result = await answerFromLabels(spec.context.normalized_text, [page], false, reader).catch(() => undefined);
    if (result) return { kind: "result", result };
    if (claim === "label") return { kind: "pass" };
    // The rules alone decide, so that a model is not made to write what is then thrown away.
    const trial = await run(request, { ...context, model: undefined }).catch(() => undefined);
    const quote = trial?.kind === "result" && trial.result.status === "done" && trial.result.citations?.[0]?.quote;
    // A row of a table ends with no stop, and is better read by the tables skill.
    if (!trial || !quote || !/[.!?]["”')\]]*(?:\[\w+\])*$/.test(quote)) return { kind: "pass" };
    return context.model ? run(request, context) : trial;
  },
};
