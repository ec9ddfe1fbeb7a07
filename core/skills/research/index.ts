import { buildInput } from "@/core/input/build";
import { orderedSearch } from "@/core/policy/web-requests";
import { foldedWords } from "@/core/text/fold";
import { parseCursor } from "@/core/turn/cursor";
import { noticeResult } from "@/core/turn/result";
import { FIT, type Skill, type SkillRequest } from "@/core/turn/skill";
import { understand } from "@/core/understand/understand";
import { answerNews } from "./answers/news";
import { answerFromWeb } from "./answers/question";
import { ADVISING, DEFINING, NEWS, NOT_A_LOOKUP, plainText, says, wordsWithout } from "./answers/subject";
import { messages } from "./messages";
import { isPlainlyNews, isPlainlyPublic, isPlainlyShopping } from "./plainly";
import { researchProducts, revise } from "./products";
import { Session } from "./session";
import { isBareProduct, isGoods, namesPageGoods } from "./wish";

type Task = "products" | "news" | "question";

const PLAINLY = { products: isPlainlyShopping, news: isPlainlyNews, question: isPlainlyPublic };

const BUYING = /(?<!\p{L})(mua|buy|order|purchase|want|need|get me)(?!\p{L})/iu;
/** In words; a Vietnamese word is a syllable. */
const LONGEST_TERM = { vi: 4, en: 2 };

function taskOf(request: SkillRequest): Task | undefined {
  const { spec, input } = request;
  const { intent, scope, artifact, action_level, entities, context } = spec;
  if (scope === "personal" || scope === "multi_page") return undefined;
  if (action_level !== "Act-0") {
    // "Mua diều sáo", with no shop in view, starts with a search.
    const namesGoods = scope === "web" && (entities.product || isBareProduct(spec)) && isGoods(spec);
    return namesGoods && BUYING.test(context.normalized_text) ? "products" : undefined;
  }
  const plain = plainText(context.normalized_text, context.language);
  const finds = intent === "act" && artifact === "compare";
  if (namesPageGoods(request)) return "products";
  if (scope === "page") {
    const shop = input.page_context?.has.products && !input.attachments.length;
    const prices = /\b(so sanh gia|compare prices?)\b/.test(plain);
    return shop && (finds || prices || (intent === "extract" && entities.budget)) ? "products" : undefined;
  }
  if (isBareProduct(spec) && isGoods(spec) && !says(NEWS, plain)) return "products";
  // Neither a greeting nor the user's own text is something to look up.
  if (spec.policy.missing_slots.includes("task") || says(NOT_A_LOOKUP, plain)) return undefined;
  if (says(NEWS, plain) && !entities.budget) return "news";
  if (finds) return (entities.product || entities.budget) && isGoods(spec) ? "products" : "question";
  if (intent === "compare" && entities.product && /\b(so sanh gia|compare prices?)\b/.test(plain)) return "products";
  return intent === "act" ? undefined : "question";
}

/** "Lạm phát là gì" beside a page whose title and opening never name it: the page would only match by accident. */
function definesOffPage({ spec, input: { page_context: page } }: SkillRequest): boolean {
  const { normalized_text: text, language } = spec.context;
  if (!page || !says(DEFINING, plainText(text, language))) return false;
  const term = foldedWords(wordsWithout(text, language, DEFINING));
  const opening = foldedWords(`${page.title} ${page.selection} ${page.excerpt}`).join(" ");
  return term.length <= LONGEST_TERM[language] && !opening.includes(term.join(" "));
}

const orderIn = ({ spec: { context, action_level } }: SkillRequest): string | undefined =>
  context.follow_up || action_level === "Act-2" ? undefined : orderedSearch(context.normalized_text);

/** "Search the web for tram fares" is the request "tram fares", with nothing open. */
async function asOrdered(request: SkillRequest, text: string): Promise<SkillRequest> {
  const { timestamp, time_zone } = request.input;
  const input = buildInput({ text, timestamp, time_zone, fallbackLanguage: request.spec.context.language });
  const { task_spec: spec } = await understand(input);
  return {
    ...request,
    input,
    spec: { ...spec, context: { ...spec.context, language: request.spec.context.language } },
  };
}

export const research: Skill = {
  name: "research",

  serves(request) {
    if (orderIn(request)) return FIT.certain;
    const task = taskOf(request);
    if (task && request.spec.action_level !== "Act-0") return FIT.lastResort;
    if (task !== "question") return task ? FIT.likely : FIT.none;
    const { context, scope } = request.spec;
    if (says(ADVISING, plainText(context.normalized_text, context.language)) || definesOffPage(request))
      return FIT.likely;
    return scope === "web" ? FIT.plausible : FIT.lastResort;
  },

  needs(request) {
    const { spec, input } = request;
    // On a shop's page the prices are in view, and a filter is quick to run again.
    const asks =
      taskOf(request) === "products" &&
      !orderIn(request) &&
      !input.page_context?.has.products &&
      !spec.context.follow_up;
    return asks ? spec.policy.missing_slots.filter((slot) => slot === "budget") : [];
  },

  isForWeb(request) {
    const task = taskOf(request);
    return task !== undefined && PLAINLY[task](request.spec);
  },

  async run(given, context) {
    const ordered = orderIn(given);
    const request = ordered ? await asOrdered(given, ordered) : given;
    const { spec, resume } = request;
    if (resume?.kind === "revision") {
      return {
        kind: "result",
        result: await revise(parseCursor(Session, resume.cursor), resume.revision, request, context),
      };
    }
    const task = taskOf(request) ?? (ordered ? "question" : undefined);
    if (!task) return { kind: "pass" };
    if (task === "products") return researchProducts(request, context);
    if (spec.policy.pii_risk !== "none") {
      return { kind: "pass", result: noticeResult("failed", messages[spec.context.language].personal) };
    }
    const result = await (task === "news" ? answerNews : answerFromWeb)(request, context);
    // A term that the web could not define may still be explained further down the page.
    return { kind: result.status !== "done" && definesOffPage(request) ? "pass" : "result", result };
  },
};
