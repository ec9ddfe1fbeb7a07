import type { Passage, Source } from "./passages";
import { searchSources, type Match, type Search } from "./question";
import { spansOf, type Signs } from "./span-signs";
import { SPAN_WEIGHTS, type SpanSign } from "./span-weights";

export interface Answer {
  /** The name, date or figure, as it stands in the first passage. */
  short?: string;
  /** False when the short answer is only the likeliest of several. */
  sure: boolean;
  /** Best first. Empty when the sources do not say. */
  passages: Passage[];
}

const SENTENCES_WEIGHED = 5;
const MOST_PASSAGES = 3;
/** A further passage is shown when it is at least this likely, beside the first. */
const RUNNER_UP = 0.3;
const SURE = 0.3;
const LEAST_EVIDENCE = 0.8;

const oddsOf = (signs: Signs): number =>
  Math.exp(
    Object.entries(signs).reduce((sum, [sign, value]) => sum + SPAN_WEIGHTS[sign as SpanSign] * Number(value ?? 0), 0),
  );

/** The sources answer when they know the question's words, and one paragraph brings them together. */
function isAnswered({ matches, known }: Search): boolean {
  return matches.slice(0, SENTENCES_WEIGHED).some(({ coverage }) => coverage + known >= LEAST_EVIDENCE);
}

/** The short answer and its passage are chosen together: a sentence with no date does not say when. */
export function findAnswer(question: string, sources: Source[]): Answer {
  const search = searchSources(question, sources);
  if (!isAnswered(search)) return { sure: false, passages: [] };
  // A heading that asks the question is not its answer.
  const stating = search.matches.filter(({ passage }) => !passage.text.endsWith("?"));
  const matches = (stating.length > 0 ? stating : search.matches).slice(0, SENTENCES_WEIGHED);
  const { wanted } = search.asking;
  const hasShort = wanted !== "yes_no" && wanted !== "none";
  const weighed = matches.map((match: Match) => {
    const spans = hasShort ? spansOf(match, search).map(({ text, signs }) => ({ text, odds: oddsOf(signs) })) : [];
    const odds = hasShort ? spans.reduce((sum, span) => sum + span.odds, 0) : match.score ** 4;
    return { passage: match.passage, odds, best: spans.sort((a, b) => b.odds - a.odds)[0] };
  });
  const total = weighed.reduce((sum, { odds }) => sum + odds, 0);
  const [first] = weighed.sort((a, b) => b.odds - a.odds);
  const likely = weighed.filter(({ odds }) => odds >= (first?.odds ?? 0) * RUNNER_UP).map(({ passage }) => passage);
  return {
    short: first?.best?.text,
    sure: (first?.best?.odds ?? 0) > total * SURE,
    passages: likely
      .filter(({ text }, at) => likely.findIndex((other) => other.text === text) === at)
      .slice(0, MOST_PASSAGES),
  };
}
