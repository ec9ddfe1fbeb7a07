import type { Asked } from "../asked";
import { formOf } from "../form";
import { solveDates } from "./calendar";
import { solveExpression } from "./expression";
import { solveInterest } from "./interest";
import { solveList, solveWeightedMean } from "./lists";
import { solveConversion, solveJourney, solveShape } from "./measures";
import { solveNamed } from "./numbers";
import { solveOriginal, solvePercentage, solveProfit } from "./percent";
import { readProblem, type Problem } from "./problem";
import { solveProportion, solveQuotient, solveRate } from "./ratios";
import type { Solution, Solver } from "./solution";
import { solveStory } from "./story";

/** Each has one formula, and knows its kind of request for sure. The narrower come first. */
const NAMED_FORMULAS: Solver[] = [solveNamed, solveInterest, solveRate, solveWeightedMean];
const PLAIN_FORMULAS: Solver[] = [solveShape, solveJourney, solveConversion, solveExpression, solveList];
/** These guess what a sum told in words means. Their answer is one piece of evidence for the ranker. */
const GUESSES = { solvePercentage, solveOriginal, solveProfit, solveProportion, solveQuotient, solveStory };

export function guess(problem: Problem): { by: string; solution: Solution } | undefined {
  for (const [by, solver] of Object.entries(GUESSES)) {
    const solution = solver(problem);
    if (solution) return { by, solution };
  }
  return undefined;
}

const ABOUT_A_SOURCE =
  "this/the page/article/table/file/sheet, according to, column, rows, trang/bài/bảng/file/tệp này, trong bài/bảng/file, theo bài, translate, dịch sang/câu/đoạn/ra, remind, nhắc tôi/mình, type in/into, điền vào/form, vào ô, gõ vào";

const PICKING = "at least/most #, more/less/fewer than # %, trên/dưới # %, transactions, do i have on, giao dịch";

/** Undefined unless the words are a sum that can be worked out from them alone. */
export function solve(asked: Asked): Solution | undefined {
  if (asked.has(ABOUT_A_SOURCE) || asked.tokens.some(({ kind }) => kind === "address")) return undefined;
  // No sum has a phone number in it.
  if (/(?<![\d.,])0\d{8}/.test(asked.text)) return undefined;
  const problem = readProblem(asked);
  // These pick records out of something, or ask for a choice: neither is a sum.
  if (asked.has(PICKING) || (formOf(asked) === "yes_no" && !problem.has("ask", "howMany", "calculate")))
    return undefined;
  // Beside a file, a question with figures in it is about the file, unless it has no other words.
  if (asked.input.attachments.length > 0 && problem.unknown > 0) return undefined;
  const dated = solveDates(asked);
  // Beside a table, "how many scored over 20 in total" is about the table: a sum of the user's own has money or a percentage in it.
  const isOwn =
    problem.unknown <= problem.figures.length ||
    problem.figures.some(({ money, percent, unit }) => money || percent || unit);
  if (!dated && !isOwn && asked.input.page_context?.has.tables) return undefined;
  if (dated) return dated;
  // "từ 80 kg xuống 72 kg là mấy %" holds two weights, and converts neither.
  const isAboutPercent = [solvePercentage, solveOriginal, solveProfit].some((solver) => solver(problem));
  for (const solver of isAboutPercent ? NAMED_FORMULAS : [...NAMED_FORMULAS, ...PLAIN_FORMULAS]) {
    const solution = solver(problem);
    if (solution) return solution;
  }
  return undefined;
}
