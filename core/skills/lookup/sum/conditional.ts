import { z } from "zod";
import { bilingual } from "@/core/i18n/bilingual";
import { formatNumber } from "@/core/i18n/format";
import { COMPARE, conditionIn, type Condition } from "@/core/language/condition";
import { readUtterance } from "@/core/language/utterance";
import { callsOff } from "@/core/turn/call-off";
import { parseCursor } from "@/core/turn/cursor";
import { noticeResult } from "@/core/turn/result";
import { FIT, type Outcome, type Skill, type SkillRequest } from "@/core/turn/skill";
import { todayOf } from "@/core/understand/rules";
import { Asked } from "../asked";
import { sourceOf } from "./scene";
import { CELL, figuresFor } from "./source-figures";

const messages = bilingual({
  en: {
    checked: (quote: string, test: string, holds: boolean) =>
      `The page says “${quote}”: ${test} is ${holds ? "true" : "false"}.`,
    leftAlone: "So nothing was done.",
    which: "Which figure does the condition mean?",
    unknown: "The page shows no figure for that condition, so nothing was done.",
  },
  vi: {
    checked: (quote, test, holds) => `Trang ghi “${quote}”: ${test} là ${holds ? "đúng" : "sai"}.`,
    leftAlone: "Vì vậy finAI không làm gì.",
    which: "Điều kiện của bạn nói về con số nào?",
    unknown: "Trang không có con số nào cho điều kiện đó nên finAI không làm gì.",
  },
});

/** A figure is the one meant when it fits the condition's words by this much more than any other. */
const CLEAR_LEAD = 0.12;
const MOST_OFFERED = 3;
const LONGEST_QUOTE = 140;

const Figures = z.array(z.object({ value: z.number(), written: z.string(), quote: z.string() }));

function conditionOf({ input }: SkillRequest): Condition | undefined {
  const { text_normalized: text, language } = input.query;
  return conditionIn(readUtterance(text, language, todayOf(input)));
}

function decide(
  { comparison, limit, ifSo, ifNot }: Condition,
  figure: z.infer<typeof Figures>[number],
  { spec }: SkillRequest,
): Outcome {
  const { language } = spec.context;
  const say = messages[language];
  const holds = COMPARE[comparison](figure.value, limit.value);
  const test = `${formatNumber(figure.value, language)} ${comparison} ${formatNumber(limit.value, language)}`;
  const because = say.checked(figure.quote, test, holds);
  const text = holds ? ifSo : ifNot;
  return text && !callsOff(text)
    ? { kind: "narrowed", text, because }
    : { kind: "result", result: noticeResult("done", `${because} ${say.leftAlone}`) };
}

/** Settles a request's condition by a figure of the page. The page supplies the figure; both branches are the user's words. */
export const conditional: Skill = {
  name: "conditional",

  serves: (request) =>
    request.input.page_context &&
    request.input.attachments.length === 0 &&
    !request.spec.policy.injection_risk &&
    conditionOf(request)
      ? FIT.certain
      : FIT.none,

  async run(request, context) {
    const { input, spec, resume } = request;
    const say = messages[spec.context.language];
    const condition = conditionOf(request);
    if (!condition) return { kind: "pass" };
    if (resume) {
      const figure = parseCursor(Figures, resume.cursor).find(
        (_, at) => resume.kind === "answer" && resume.answer === `figure ${at}`,
      );
      return figure
        ? decide(condition, figure, request)
        : { kind: "result", result: noticeResult("cancelled", say.leftAlone) };
    }
    const { subject, limit } = condition;
    const { lines = [], hasPrice } = (await sourceOf(request, context)) ?? {};
    const fitting = figuresFor(new Asked(subject, spec.context.language, input), [], lines)
      .filter(({ quantity: { kind, currency } }) =>
        limit.isPercent
          ? kind === "percent"
          : kind !== "percent" &&
            (kind === "money") === limit.isMoney &&
            (!currency || !limit.currency || currency === limit.currency),
      )
      // The "1L" of a row's name is no stock or price.
      .filter(
        ({ quantity: { line, written } }) =>
          !lines[line!]!.includes(CELL) || lines[line!]!.split(CELL).slice(1).join().includes(written),
      )
      .map(({ quantity, fit, isNamed }) => ({
        // On a product's page, a price that names nothing else is that product's.
        fit: fit + Number(hasPrice === true && quantity.line === 0 && subject.split(" ").length <= 3),
        isNamed: isNamed || (hasPrice && quantity.line === 0),
        figure: {
          value: quantity.value * (limit.isPercent ? 100 : 1),
          written: quantity.written,
          quote: lines[quantity.line!]!.slice(0, LONGEST_QUOTE),
        },
      }))
      .sort((a, b) => b.fit - a.fit);
    const [best, next] = fitting;
    if (!best) return { kind: "result", result: noticeResult("not_found", say.unknown) };
    if (best.isNamed && best.fit - (next?.fit ?? 0) >= CLEAR_LEAD) return decide(condition, best.figure, request);
    const figures = fitting.slice(0, MOST_OFFERED).map(({ figure }) => figure);
    const choices = figures.map(({ written, quote }, at) => ({
      label: `${written} · “${quote}”`,
      value: `figure ${at}`,
    }));
    return { kind: "question", question: { text: say.which, choices, onlyChoices: true }, cursor: figures };
  },
};
