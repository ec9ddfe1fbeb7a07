import { noticeResult } from "@/core/turn/result";
import { FIT, type Skill, type SkillRequest } from "@/core/turn/skill";
import { answerNews } from "./answers/news";
import { answerFromWeb } from "./answers/question";
import { NEWS, NOT_A_LOOKUP, plainText, says } from "./answers/subject";
import { messages } from "./messages";
import { researchProducts, revise } from "./products";
import type { Session } from "./session";
import { isBareProduct, isGoods } from "./wish";

type Task = "products" | "news" | "question";

function taskOf({ spec, input }: SkillRequest): Task | undefined {
  const { intent, scope, artifact, action_level, entities, context } = spec;
  if (scope === "personal" || scope === "multi_page" || action_level !== "Act-0") return undefined;
  const plain = plainText(context.normalized_text, context.language);
  const finds = intent === "act" && artifact === "compare";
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

export const research: Skill = {
  name: "research",

  serves(request) {
    const task = taskOf(request);
    if (task === "question") return request.spec.scope === "web" ? FIT.plausible : FIT.lastResort;
    return task === "products" ? FIT.likely : task ? FIT.plausible : FIT.none;
  },

  needs(request) {
    const { spec, input } = request;
    // On a shop's page the prices are in view, and a filter is quick to run again.
    const asks = taskOf(request) === "products" && !input.page_context?.has.products && !spec.context.follow_up;
    return asks ? spec.policy.missing_slots.filter((slot) => slot === "budget") : [];
  },

  async run(request, context) {
    const { spec, resume } = request;
    if (resume?.kind === "revision") {
      return { kind: "result", result: await revise(resume.cursor as Session, resume.revision, request, context) };
    }
    const task = taskOf(request);
    if (!task) return { kind: "pass" };
    if (task === "products") return researchProducts(request, context);
    if (spec.policy.pii_risk !== "none") {
      return { kind: "pass", result: noticeResult("failed", messages[spec.context.language].personal) };
    }
    return { kind: "result", result: await (task === "news" ? answerNews : answerFromWeb)(request, context) };
  },
};
