import { marked, type Utterance } from "@/core/language/utterance";
import { phraseList } from "@/core/text/phrases";
import type { SkillRequest } from "@/core/turn/skill";
import { computes, cuesIn, dataFiles, isPlainQuestion, namesTable } from "./claim";
import type { Understood } from "./jobs";

const fileWords = phraseList("file, files, tệp, data, dữ liệu");
const addressee = phraseList("you, your, bạn là/tên/làm/giúp, finai");

const asksFigure = (request: SkillRequest): boolean =>
  computes(request) || cuesIn(request).some((cue) => cue === "howMuch" || cue === "max" || cue === "min");

/** Whether a request that names nothing in the attached file can still be about nothing else. */
function isOnlyForFile(request: SkillRequest, said: Utterance): boolean {
  const { input, spec } = request;
  if (spec.intent === "act" || spec.scope === "web" || input.attachments.length > dataFiles(request).length)
    return false;
  if (input.page_context) return computes(request) && !input.page_context.has.article;
  const hasName = said.tokens.some(({ start }, at) => at > 0 && /\p{Lu}/u.test(said.text[start]!));
  const asks = said.clauses.some(({ question }) => question) && !hasName && addressee.scan(said.tokens).length === 0;
  return asks || asksFigure(request);
}

/** The page's text or its controls may answer what its table cannot. */
function isForPage(
  request: SkillRequest,
  { doubts, links, wholeLinks, followsUp, isSum, offers }: Understood,
  text: string,
): boolean {
  const { spec, input } = request;
  if (input.page_context?.has.article || isSum || (spec.intent === "act" && !text.endsWith("?"))) return true;
  const strange = doubts.filter(({ about }) => about === "words").length;
  const isOnlyTable = isPlainQuestion(request) && !input.page_context?.excerpt && !input.page_context?.has.forms;
  if (isOnlyTable) return false;
  if (offers.every(({ fresh }) => fresh) && !computes(request) && !followsUp) return true;
  if (strange === 0) return false;
  return wholeLinks === 0 || strange > links || (!asksFigure(request) && !followsUp);
}

/** Whether the request is about the table, or is some other skill's and only happens to have one at hand. */
export function isAboutTable(request: SkillRequest, read: Understood, said: Utterance, onPage: boolean): boolean {
  const { spec, resume, previous } = request;
  const { links, wholeLinks, doubts, followsUp, intent, isSum } = read;
  const named = namesTable(said.text) || (!onPage && fileWords.scan(said.tokens).length > 0);
  if (resume || (named && spec.intent !== "act")) return true;
  // "lấy 5% số đó" computes on the last answer, and "à nhầm" corrects the skill that gave it.
  if (isSum && (wholeLinks === 0 || (previous && (followsUp || marked(said, "result").length > 0)))) return false;
  if (onPage && previous && previous.skill !== "tables" && marked(said, "correction").length > 0 && !computes(request))
    return false;
  if (
    onPage &&
    previous &&
    previous.skill !== "tables" &&
    links === 0 &&
    !said.clauses.some(({ question }) => question) &&
    !cuesIn(request).some((cue) => cue === "export" || cue === "chart")
  )
    return false;
  // "từ chối đơn NP-4" is not answered by showing that row.
  const onlyShows = intent.metrics.length === 0 && !computes(request) && !said.clauses.some(({ question }) => question);
  if (onPage && spec.intent === "act" && spec.action_level !== "Act-0" && onlyShows && !namesTable(said.text))
    return false;
  if (doubts.length === 0)
    return (
      links > 0 ||
      followsUp ||
      computes(request) ||
      intent.metrics.length + intent.filters.length > 0 ||
      intent.limit !== undefined
    );
  if (onPage) return links > 0 && !isForPage(request, read, said.text);
  return links > 0 || isOnlyForFile(request, said);
}
