import { z } from "zod";
import { marked, readUtterance } from "@/core/language/utterance";
import { parseCursor } from "@/core/turn/cursor";
import type { SkillContext } from "@/core/turn/ports";
import { noticeResult } from "@/core/turn/result";
import { FIT, type Outcome, type Skill, type SkillRequest } from "@/core/turn/skill";
import { askedOf } from "..";
import { Asked } from "../asked";
import { readProblem } from "../calculator/problem";
import { recognise } from "../registry";
import calculate from "../tools/calculator/calculate";
import { correctionsOf } from "./corrected";
import { Formula, formulaOf, operandsOf, withValues } from "./formula";
import { messages, offer, present } from "./present";
import { puzzleOf, type SumScene } from "./puzzle";
import { rank } from "./rank";
import { DOCUMENT, sourceOf } from "./scene";

const LONGEST_REQUEST = 400;
const MOST_WORDS_A_FIGURE = 3;
const MOST_OFFERED = 3;
const LEAST_OFFERED = 0.02;

const Cited = z.object({ title: z.string(), url: z.string().optional(), tabId: z.number().optional() });
/** `text` is every request that the sum was built from. */
const Memory = z.object({ formula: Formula, text: z.string(), cited: Cited.optional() });
const Cursor = Memory.omit({ formula: true }).extend({ formulas: z.array(Formula) });
type Cursor = z.infer<typeof Cursor>;

function wordsOf({ input, spec }: SkillRequest): Asked {
  return new Asked(input.query.text_normalized, spec.context.language, input);
}

/** The last answer, when it was one figure. */
function lastAnswer({ previous }: SkillRequest, asked: Asked): SumScene["last"] {
  const { request, text, value } = previous?.answer ?? {};
  const [figure, more] = text ? readProblem(asked.reworded(text)).figures : [];
  if (!request || !figure || more) return undefined;
  const exact = typeof value === "number" ? value : figure.value.toNumber();
  return { value: exact, request, written: figure.written, currency: figure.currency, isPercent: figure.percent };
}

function settle(
  { formulas, ...kept }: Cursor,
  isSure: boolean,
  { spec }: SkillRequest,
  { progress }: SkillContext,
): Outcome {
  const { language } = spec.context;
  const [formula] = formulas;
  if (!formula) return { kind: "pass" };
  progress.onlyAnswers();
  if (!isSure) return { kind: "question", question: offer(formulas, language), cursor: { formulas, ...kept } };
  return { kind: "result", result: { ...present(formula, language, kept.cited), memory: { formula, ...kept } } };
}

/** A sum told in words. Its figures are the request's, the last answer, and those of the page or document at hand. */
export const sum: Skill = {
  name: "sum",

  serves(request) {
    const { spec, input, previous } = request;
    if (input.query.text_normalized.length > LONGEST_REQUEST || spec.policy.injection_risk) return FIT.none;
    const asked = wordsOf(request);
    const problem = readProblem(asked);
    const hasFigures =
      problem.figures.length > 0 ||
      (problem.asks && (problem.has("saved", "difference") || (previous?.answer && problem.has("per"))));
    const asks =
      problem.has("ask", "howMany", "howLong") || asked.text.endsWith("?") || (problem.asks && spec.intent !== "act");
    const goesOn =
      previous?.answer &&
      (previous.skill === sum.name || problem.has("plus", "minus", "times", "divide", "split", "down"));
    // Beside a form, figures with no question are values for it.
    const fillsForm = input.page_context?.has.forms && !asks && !goesOn;
    // Text with figures in it, pasted to be translated or summarised, asks for no sum.
    const isSum = problem.asks || previous?.answer || problem.unknown <= problem.figures.length * MOST_WORDS_A_FIGURE;
    if (!hasFigures || fillsForm || !isSum || spec.intent === "summarize") return FIT.none;
    const known = recognise(askedOf(request) ?? asked).next().value;
    if (known && known.tool.order <= calculate.order) return FIT.none;
    // Beside a table, a figure more often picks its rows, unless it is a percentage or the last answer is pointed at.
    const mayPickRows = input.attachments.some(({ name }) => !DOCUMENT.test(name)) || previous?.skill === "tables";
    const pointsBack = marked(readUtterance(asked.text, asked.language, asked.today), "result").length > 0;
    return mayPickRows && !pointsBack && !problem.figures.some(({ percent }) => percent) ? FIT.likely : FIT.certain;
  },

  async run(request, context) {
    const { resume, previous, spec } = request;
    if (resume) {
      const cursor = parseCursor(Cursor, resume.cursor);
      const chosen = cursor.formulas.filter((_, at) => resume.kind === "answer" && resume.answer === `reading ${at}`);
      if (chosen.length === 0)
        return { kind: "result", result: noticeResult("cancelled", messages[spec.context.language].none) };
      return settle({ ...cursor, formulas: chosen }, true, request, context);
    }

    const asked = wordsOf(request);
    const memory = previous?.skill === sum.name ? Memory.safeParse(previous.memory).data : undefined;
    const edits = memory ? correctionsOf(asked, memory.text, operandsOf(memory.formula)) : [];
    if (memory && edits.length > 0) {
      const { formula, ...kept } = memory;
      return settle(
        { ...kept, formulas: edits.map((values) => withValues(formula, values)) },
        edits.length === 1,
        request,
        context,
      );
    }

    const source = await sourceOf(request, context);
    const puzzle = puzzleOf(asked, { last: lastAnswer(request, asked), lines: source?.lines });
    if (!puzzle) return { kind: "pass" };
    const { readings, isSure } = rank(puzzle);
    const formulas = readings
      .filter(({ chance }) => chance >= LEAST_OFFERED)
      .slice(0, MOST_OFFERED)
      .map(({ reading }) => formulaOf(reading.node!, puzzle, source?.lines, memory?.formula));
    const text = [memory?.text, asked.text].join(" ").slice(-LONGEST_REQUEST);
    return settle({ formulas, text, cited: source?.cited }, isSure, request, context);
  },
};
