import { explainError, inBoth, UserError } from "@/core/i18n/user-error";
import type { Attachment, OpenTab } from "@/core/input/schema";
import { LIMITS } from "@/core/limits";
import { foldedWords, squeeze } from "@/core/text/fold";
import { findNumbers } from "@/core/text/numbers";
import type { Block } from "@/core/turn/result";
import type { SkillRequest } from "@/core/turn/skill";
import { messages } from "../messages";
import type { Wish } from "../wish";
import { readAttachment } from "./file";
import { wholly, type Reader, type Reading } from "./reading";
import { readTab } from "./tab";

export interface Gathered {
  sources: Reading[];
  /** What was not read, and why. */
  notices: Block[];
}

/** A selection shorter than this is a word to explain or translate, not a text to summarise. */
const LEAST_SELECTION = 120;
const DATA_FILE = /\.(?:csv|tsv|tab|xls[xm]?|ods|(?:nd)?json|jsonl|parquet)$/i;
const TAB_NOUN = /^\s*(?:open |browser )?(?:tabs?|trang|pages?|bài|bai|articles?)(?![\p{L}])/iu;

export const documents = ({ input }: SkillRequest): Attachment[] =>
  input.attachments.filter(({ name }) => !DATA_FILE.test(name));
const warning = (text: string): Block => ({ kind: "notice", tone: "warning", text });
const refusal = (pick: (say: typeof messages.en) => string): UserError => new UserError(inBoth(messages, pick));

function textReading(text: string, title: string, place: { url?: string; tabId?: number } = {}): Reading {
  const paragraphs = text.split(/\n+/).flatMap((line) => (line.trim() ? { text: squeeze(line) } : []));
  return wholly({ title, ...place, paragraphs }, "text");
}

/** The tabs picked with @; else all, or for "these 3 tabs" the open one and those most like it. */
function chooseTabs({ input, spec, tabId }: SkillRequest): { chosen: OpenTab[]; leftOut: OpenTab[] } {
  const picked = input.tabs.filter(({ chosen }) => chosen);
  const withOpen = picked.length === 1 && spec.intent === "compare";
  if (picked.length > 0)
    return { chosen: input.tabs.filter(({ id, chosen }) => chosen || (withOpen && id === tabId)), leftOut: [] };
  const text = spec.context.normalized_text;
  const count = findNumbers(text).find(({ end }) => TAB_NOUN.test(text.slice(end)))?.value ?? Infinity;
  const at = input.tabs.findIndex(({ id }) => id === tabId);
  const wordsOf = (tab?: OpenTab): string[] => foldedWords(`${tab?.title} ${URL.parse(tab?.url ?? "")?.hostname}`);
  const open = new Set(wordsOf(input.tabs[at]));
  const likeness = (tab: OpenTab, place: number): number =>
    place === at ? Infinity : wordsOf(tab).filter((word) => open.has(word)).length - Math.abs(place - at);
  const ranked = input.tabs
    .map((tab, place) => ({ tab, likeness: likeness(tab, place) }))
    .sort((a, b) => b.likeness - a.likeness);
  const leftOut = ranked.slice(Math.max(count, 2)).map(({ tab }) => tab);
  return { chosen: input.tabs.filter((tab) => !leftOut.includes(tab)), leftOut };
}

/** One source that fails does not stop the others. */
async function readEach(
  wanted: { title: string; read(): Promise<Reading> }[],
  { language, signal }: Reader,
): Promise<Gathered> {
  const settled = await Promise.allSettled(wanted.map(({ read }) => read()));
  signal.throwIfAborted();
  const gathered: Gathered = { sources: [], notices: [] };
  settled.forEach((outcome, at) => {
    if (outcome.status === "rejected") {
      if (wanted.length === 1) throw outcome.reason;
      const why = explainError(outcome.reason)[language];
      return void gathered.notices.push(warning(messages[language].unread(wanted[at]!.title, why)));
    }
    gathered.sources.push(outcome.value);
    if (outcome.value.warning) gathered.notices.push(warning(outcome.value.warning));
  });
  return gathered;
}

function usesSelection({ input }: SkillRequest, { task, points }: Wish): boolean {
  const selection = input.page_context?.selection ?? "";
  if (!selection || points.has("selection")) return Boolean(selection);
  if (points.has("source")) return false;
  return task === "translate" || task === "rewrite" || (task === "summary" && selection.length >= LEAST_SELECTION);
}

/** Reads what the request is about: its own text, the selection, the files, the tabs, or else the open page. */
export async function gather(request: SkillRequest, wish: Wish, reader: Reader): Promise<Gathered> {
  const { input, spec, tabId } = request;
  const say = messages[reader.language];
  const page = input.page_context;
  if (wish.given) return { sources: [textReading(wish.given, say.typed)], notices: [] };
  if (page && usesSelection(request, wish))
    return {
      sources: [textReading(page.selection, page.title || say.selection, { url: page.url, tabId })],
      notices: [],
    };
  if (wish.points.has("selection") && wish.task !== "question") throw refusal(({ noSelection }) => noSelection);

  const how = {
    whole: wish.task === "question" || wish.task === "extract" || wish.task === "compare",
    pageOnly: wish.task === "opinions" || wish.task === "extract",
  };
  const ofTab = ({ id, title, url }: OpenTab): Parameters<typeof readEach>[0][number] => ({
    title: title || url,
    read: () => readTab(id, how, reader),
  });
  const files = wish.points.has("page")
    ? []
    : documents(request).map((file) => ({ title: file.name, read: () => readAttachment(file, reader) }));
  const picked = input.tabs.some(({ chosen }) => chosen);
  if (picked || (spec.scope === "multi_page" && files.length < 2)) {
    const { chosen, leftOut } = chooseTabs(request);
    if (chosen.length === 0) throw refusal(({ noTabs }) => noTabs);
    if (chosen.length > LIMITS.tabs) throw refusal(({ tooManyTabs }) => tooManyTabs(LIMITS.tabs));
    reader.progress.step(say.readingTabs(chosen.length));
    const gathered = await readEach([...files, ...chosen.map(ofTab)], reader);
    const titles = leftOut.map(({ title, url }) => title || url).join("; ");
    if (titles) gathered.notices.push({ kind: "notice", tone: "info", text: say.leftOut(titles) });
    return gathered;
  }
  if (files.length > 0) return readEach(files, reader);
  if (tabId === undefined) throw refusal(({ noPage }) => noPage);
  reader.progress.step(say.reading);
  return readEach([ofTab({ id: tabId, title: "", url: "" })], reader);
}
