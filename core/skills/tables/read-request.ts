import { z } from "zod";
import { readUtterance } from "@/core/language/utterance";
import { secretsIn } from "@/core/policy/redact";
import type { TableSettings } from "@/core/store/table-tools";
import { localDay } from "@/core/text/days";
import type { SkillContext } from "@/core/turn/ports";
import type { SkillRequest } from "@/core/turn/skill";
import { isAboutTable } from "./about";
import { intentFromModel } from "./ask-model";
import { recall, remember } from "./cache";
import { isPlainQuestion } from "./claim";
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
  wholeLinks: z.number(),
  followsUp: z.boolean(),
  isSum: z.boolean(),
  offers: z.array(z.never()),
  byModel: z.boolean().optional(),
});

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
  if (!isAboutTable(request, read, readUtterance(text, language, today), onPage)) return undefined;
  if (!settings.patternMatching)
    read = { ...read, doubts: [{ about: "task" }], offers: [], intent: { ...read.intent, filters: [] } };
  if (
    read.doubts.some(({ about }) => about === "words" || about === "task") &&
    !read.followsUp &&
    settings.modelFallback &&
    model
  ) {
    progress.step(messages[language].askingModel);
    const intent = await intentFromModel(model, read.intent, messages[language].names, signal);
    if (intent) read = { ...read, intent, doubts: [], offers: [], skipped: [], byModel: true };
  }
  if (key && read.doubts.length === 0) await remember(store, key, read);
  return read;
}
