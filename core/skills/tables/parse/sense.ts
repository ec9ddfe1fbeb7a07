import { runPlan } from "@/core/table/run";
import { toBlock, type Table } from "@/core/table/table";
import { shortAnswers } from "../answers";
import type { Draft } from "../intent";
import { planFor } from "../plan";
import { conceptsIn, isKind } from "../vocabulary/concepts";
import { keyOfText } from "../link/keys";
import { isMeasure, isNumeric, labelColumn, pairsIn, repeats } from "./roles";
import { is, type Sentence } from "./sentence";

function answersOf(draft: Draft, table: Table): ReturnType<typeof shortAnswers> | undefined {
  try {
    return shortAnswers(toBlock(runPlan(planFor(draft), [table])), draft);
  } catch {
    return undefined;
  }
}

/** True of every row of a table of results. */
const TAKES_PART = /^(?:competed?|participated?|raced|entered|featured)$/;

/** In "the number of radio stations listed", the word left out is the end of the rows' name. */
function endsCountedNoun({ pieces }: Sentence, word: string): boolean {
  const last = pieces.at(-1)!;
  return last.text === word && /^\w+s$/.test(word) && last.lead.length === 0 && is(pieces.at(-3), "count", "howMany");
}

/** Each guess is often right, but a reading that rests on this many is wrong more often than not. */
const TOO_MANY_GUESSES = 3;

function countGuesses(sentence: Sentence, draft: Draft, skipped: string[]): number {
  const { pieces } = sentence;
  const conditions = draft.filters.filter(({ test }) => test !== "empty");
  const figures = [...draft.metrics, ...conditions.filter(({ test }) => /^[<>]/.test(test))].flatMap(
    ({ column }) => sentence.column(column!) ?? [],
  );
  const ranked = draft.sort_by && sentence.column(draft.sort_by.column);
  const guesses = [
    skipped.length > 0,
    skipped.length > 1,
    skipped.some((words) => conceptsIn(keyOfText(words)).some(isKind)),
    pieces.some(({ cells, partial }) => cells && partial),
    conditions.length > 1,
    // A figure that the question never named.
    [...figures, ranked].some((own) => own && isMeasure(own) && !pieces.some(({ columns }) => columns?.includes(own))),
    // Of a score such as "3–1", only the first number is read.
    figures.some((own) => pairsIn(own).length > 0),
  ];
  return guesses.filter(Boolean).length;
}

/** Where words may be left out, the plan is tried, and must give the kind of answer that the question asks for. */
export function makesSense(sentence: Sentence, draft: Draft, skipped: string[]): boolean {
  const { pieces, table } = sentence;
  const answers = answersOf(draft, table);
  if (!answers || countGuesses(sentence, draft, skipped) >= TOO_MANY_GUESSES) return false;
  // The question expects one winner, so a tie shows that the wrong thing was ranked.
  if (answers.length > 1 && draft.position?.tiesOn && (draft.metrics.length > 0 || skipped.length > 0)) return false;
  // No plan counts the rows between two others, or answers "before or after".
  const liesBetween = sentence.free().some((piece) => is(piece, "between") && pieces[pieces.indexOf(piece) + 1]?.cells);
  const asksSide = pieces.some(
    (piece, at) =>
      is(piece, "or") &&
      /^(?:after|before|less|below)$/i.test(pieces[at + 1]?.text ?? "") &&
      !/^\d/.test(pieces[at + 1]!.tail),
  );
  if (asksSide || (liesBetween && draft.metrics[0]?.fn === "count" && draft.group_by.length === 0)) return false;
  // "Which" and "who" are not answered by a total.
  const isTotal = draft.metrics.length > 0 && draft.group_by.length === 0;
  // With a word left out, a figure of the whole table may be of something else on the page.
  if (isTotal && draft.filters.length === 0 && skipped.length > 0 && draft.metrics[0]!.fn !== "count") return false;
  if (isTotal && /^(?:which|who)$/i.test(pieces[0]!.text)) return false;
  const said = (...words: string[]): boolean =>
    pieces.some(({ lead, text }) => words.some((word) => lead.includes(word) || text === word));
  const column = table.columns.find(({ name }) => name === draft.answer);
  // "what warranty has the lamp" is not answered by the lamp's full name.
  const namesItself =
    answers.length === 1 &&
    draft.limit === undefined &&
    !draft.neighbour &&
    draft.filters.length === 1 &&
    draft.filters[0]!.column === draft.answer;
  if (namesItself && skipped.length > 0) return false;
  const wantsFigure = is(pieces[0], "howMany", "howMuch");
  const isList = draft.group_by.length > 0 && !draft.answer && !draft.mean && draft.compare?.how !== "difference";

  if (pieces.some((piece) => piece.partial && (piece.columns?.length ?? 0) > 3 && piece.used)) return false;
  if (isList) return !wantsFigure || said("each", "per", "every", "by");
  if (answers.length === 0)
    return !sentence.says("which", "who", "when", "howMany", "howMuch") || said("are", "were", "rows");
  if (draft.metrics[0]?.fn === "count" && draft.group_by.length === 0) {
    // A condition that every row meets was put on the wrong column.
    if (answers[0] === table.length && draft.filters.some(({ test }) => /^[<>]/.test(test))) return false;
    if (draft.filters.length === 0 && !draft.neighbour)
      return (
        skipped.length === 0 ||
        (skipped.length === 1 && TAKES_PART.test(skipped[0]!)) ||
        (skipped.length === 1 && endsCountedNoun(sentence, skipped[0]!)) ||
        (skipped.length === 1 && /ed$/.test(skipped[0]!) && !said("that", "have", "had", "with", "did", "during"))
      );
    // A count of one named row is seldom the question: it asks for something in that row.
    const namesRow = draft.filters.some(({ column: name, test, not, against, values }) => {
      const own = sentence.column(name);
      return (
        test === "is" &&
        !not &&
        !against &&
        values.length === 1 &&
        own?.type === "text" &&
        !repeats(own, table) &&
        (own === labelColumn(table) || own.labels.length > table.length)
      );
    });
    return (
      (answers[0] !== 0 || skipped.length + draft.filters.length === 1) &&
      !(answers[0] === 1 && namesRow && !said("times"))
    );
  }
  if (wantsFigure && column && (answers.length > 1 || !(isNumeric(column) || /^\d/.test(String(answers[0])))))
    return false;
  const echoes =
    !sentence.says("or") &&
    pieces.some(
      ({ cells, partial }) =>
        !partial && answers.length === 1 && cells?.some(({ values }) => values.includes(answers[0] as string)),
    );
  const wantsMany =
    draft.limit !== undefined ||
    said("are", "were", "all", "list", "s") ||
    pieces.slice(0, 4).some(({ text, cells }) => !cells && /[^s]s$/.test(text));
  return !echoes && (answers.length === 1 || wantsMany);
}
