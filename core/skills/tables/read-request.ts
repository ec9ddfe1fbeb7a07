import { z } from "zod";
import { secretsIn } from "@/core/policy/redact";
import type { TableSettings } from "@/core/store/table-tools";
import { localDay } from "@/core/text/days";
import type { SkillContext } from "@/core/turn/ports";
import type { SkillRequest } from "@/core/turn/skill";
import { intentFromModel } from "./ask-model";
import { recall, remember } from "./cache";
import { computes, isPlainQuestion, namesTable } from "./claim";
import { UserIntent } from "./intent";
import type { Sources, Understood } from "./jobs";
import { messages } from "./messages";
import type { Session } from "./questions";

export type Read = Understood & { byModel?: boolean };

/** Only a reading with no doubts is kept. */
const Cached: z.ZodType<Read> = z.object({
  intent: UserIntent,
  rivals: z.array(z.string()).optional(),
  doubts: z.array(z.never()),
  skipped: z.array(z.string()),
  links: z.number(),
  followsUp: z.boolean(),
  byModel: z.boolean().optional(),
});

/** Whether the request is about the table, or is some other skill's and only happens to have one at hand. */
function isAboutTable(
  request: SkillRequest,
  { links, doubts, followsUp, intent }: Understood,
  text: string,
  onPage: boolean,
): boolean {
  const { spec, input, resume } = request;
  const named = namesTable(text) || (!onPage && /\b(?:file|t[eệ]p|data|d[uữ] li[eệ]u)\b/i.test(text));
  if (resume || (named && spec.intent !== "act")) return true;
  if (doubts.length === 0)
    return (
      links > 0 ||
      followsUp ||
      intent.metrics.length > 0 ||
      computes(request) ||
      intent.limit !== undefined ||
      intent.filters.length > 0
    );
  // An article's own text, or the page's controls, may answer what its table cannot.
  const elsewhere = onPage && (input.page_context?.has.article || (spec.intent === "act" && !text.endsWith("?")));
  return links > 0 && !elsewhere;
}

/** The request's intent: from the cache, by patterns, and then by the model. Undefined when it is not about the table. */
export async function readRequest(
  request: SkillRequest,
  { text, language, picked, last }: Session,
  sources: Sources,
  settings: TableSettings,
  { store, compute, model, progress, signal }: SkillContext,
): Promise<Read | undefined> {
  const { input } = request;
  const onPage = sources.files.length === 0;
  const strict = !isPlainQuestion(request) || !onPage || !!input.page_context?.has.article;
  const today = localDay(input.timestamp, input.time_zone);
  const args = { sources, text, options: { language, today, strict, picked, last, lastTables: last?.input_files } };
  // An intent holds the request's words, and the cache is not masked.
  const key =
    settings.intentCache && !onPage && secretsIn(`${last?.original_query}\n${text}`).length === 0
      ? [args, settings.patternMatching]
      : undefined;
  const cached = key && (await recall(store, key, Cached));
  if (cached) return cached;

  let read: Read = await compute.run("readTableRequest", args, {
    signal,
    onProgress: (done) => progress.fraction(done),
  });
  if (!isAboutTable(request, read, text, onPage)) return undefined;
  if (!settings.patternMatching)
    read = { ...read, doubts: [{ about: "task" }], intent: { ...read.intent, filters: [] } };
  if (
    read.doubts.some(({ about }) => about === "words" || about === "task") &&
    !read.followsUp &&
    settings.modelFallback &&
    model
  ) {
    progress.step(messages[language].askingModel);
    const intent = await intentFromModel(model, read.intent, messages[language].names, signal);
    if (intent) read = { ...read, intent, doubts: [], skipped: [], byModel: true };
  }
  if (key && read.doubts.length === 0) await remember(store, key, read);
  return read;
}
