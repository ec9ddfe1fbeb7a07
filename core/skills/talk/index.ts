import { withWriting } from "@/core/answer/write";
import type { Block } from "@/core/turn/result";
import { FIT, type Skill } from "@/core/turn/skill";
import { replyTo, smallTalkIn } from "./small-talk";

const NEEDS_MODEL = { en: "This takes a model.", vi: "Việc này cần có mô hình." };

const draw = (text: string): Block[] => [
  { kind: "text", form: "paragraph", byModel: true, claims: [{ text, citations: [] }] },
];

/** Greetings, and what no other skill could take from a page, a file or a source. */
export const talk: Skill = {
  name: "talk",

  serves({ spec: { intent, scope, policy }, input: { query } }) {
    if (smallTalkIn(query.text_normalized, query.language)) return FIT.certain;
    return scope === "general" && intent !== "act" && !policy.injection_risk ? FIT.lastResort : FIT.none;
  },

  async run({ spec, input: { query } }, context) {
    const { language, normalized_text: instruction } = spec.context;
    const kind = smallTalkIn(query.text_normalized, query.language);
    if (kind) return { kind: "result", result: replyTo(kind, query.language) };
    if (!context.model)
      return {
        kind: "pass",
        result: { status: "failed", blocks: [{ kind: "model_offer", text: NEEDS_MODEL[language] }] },
      };
    return {
      kind: "result",
      result: await withWriting({ status: "done", blocks: [] }, { instruction, language, draw }, context),
    };
  },
};
