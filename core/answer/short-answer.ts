import weights from "./answer-weights.json";
import { sideOfChange } from "./changed-figure";
import type { Passage, Source } from "./passages";
import { searchSources, type Match, type Search } from "./question";
import { answeredSigns, lacksSubject, leansBack, sentenceSigns, shortlist } from "./sentence-signs";
import { oddsOf } from "./signs";
import { spansOf } from "./span-signs";

export interface Answer {
  /** The name, date or figure, as it stands in the first passage. */
  short?: string;
  /** False when the short answer is only the likeliest of several. */
  sure: boolean;
  /** Best first. Empty when the sources do not say. */
  passages: Passage[];
  /** With no passages: one that touches on the subject, so that the question was probably meant for these sources. */
  closest?: Passage;
}

const MOST_PASSAGES = 3;
/** A further sentence is shown when it is at least this likely, beside the first. */
const RUNNER_UP = 0.2;
/** And one beside a shown sentence, when it is this likely. */
const NEIGHBOUR = 0.01;
const MOST_SENTENCES = 3;
const SURE = 0.3;
/** The share of a question that a paragraph holds when it is on the same subject. */
const NEAR = 0.33;
const SPANS_COMPARED = 20;
const LONGEST_PASSAGE = 500;

const totalOdds = (all: { odds: number }[]): number => all.reduce((sum, { odds }) => sum + odds, 0);

/** Spans that overlap back each other: the one that agrees most with the rest is the safest to give. */
function likeliestSpan(match: Match, search: Search): { text: string; chance: number } | undefined {
  const all = spansOf(match, search).map(({ signs, ...span }) => ({ ...span, odds: oddsOf(signs, weights.span) }));
  const spans = all.sort((a, b) => b.odds - a.odds).slice(0, SPANS_COMPARED);
  const backed = spans.map(({ text, start, end }) => {
    const odds = spans.reduce((sum, other) => {
      const shared = Math.max(0, Math.min(end, other.end) - Math.max(start, other.start));
      return sum + other.odds * ((2 * shared) / (end - start + other.end - other.start)) ** 3;
    }, 0);
    return { text, chance: odds / totalOdds(all) };
  });
  return backed.sort((a, b) => b.chance - a.chance)[0];
}

/** The part of an overlong sentence that lies round its answer. */
function clipped(text: string, short = ""): string {
  if (text.length <= LONGEST_PASSAGE) return text;
  const middle = text.indexOf(short) + short.length / 2;
  const from = Math.max(0, Math.min(text.length - LONGEST_PASSAGE, middle - LONGEST_PASSAGE / 2));
  const part = text.slice(from, from + LONGEST_PASSAGE);
  return part.slice(from > 0 ? part.indexOf(" ") + 1 : 0, text.endsWith(part) ? undefined : part.lastIndexOf(" "));
}

/** A sentence, with those near it in its paragraph that may hold the answer instead, or say who its "he" is. */
function passageAt({ passage, at }: Match, wanted: number[], used: Set<number>, { passages }: Search): Passage {
  const { source, paragraph } = passage;
  let [from, to, text] = [at, at, passage.text];
  for (const place of leansBack(text) ? [...wanted, at - 1] : wanted) {
    const [start, end] = [Math.min(from, place), Math.max(to, place)];
    if (start < 0 || end - start >= MOST_SENTENCES || used.has(place)) continue;
    const joined = passages
      .slice(start, end + 1)
      .map((own) => own.text)
      .join(" ");
    if (joined.length <= LONGEST_PASSAGE && source.paragraphs[paragraph]?.text.includes(joined))
      [from, to, text] = [start, end, joined];
  }
  for (let place = from; place <= to; place++) used.add(place);
  return { ...passage, text };
}

/** A paragraph holds a fair share of the question, or a sentence holds every name in it. */
function isOnSubject({ matches, sentences, asking: { named } }: Search): boolean {
  const hasNames = (at: number): boolean =>
    named.length > 0 && named.every((name) => sentences[at]?.some(({ key }) => key === name));
  return matches.some(({ coverage, at }) => coverage >= NEAR || hasNames(at));
}

/** Decides whether the sources answer, then in which sentence, then in which of its words. */
export function findAnswer(question: string, sources: Source[]): Answer {
  const search = searchSources(question, sources);
  const isAnswered =
    !!search.matches[0]?.coverage && !lacksSubject(search) && oddsOf(answeredSigns(search), weights.answered) >= 1;
  if (!isAnswered && !isOnSubject(search)) return { sure: false, passages: [] };
  const weighed = shortlist(search)
    .map((match) => ({ match, odds: oddsOf(sentenceSigns(match, search), weights.sentence) }))
    .sort((a, b) => b.odds - a.odds);
  const first = weighed[0]!;
  const { wanted } = search.asking;
  const short = wanted === "yes_no" || wanted === "none" ? undefined : likeliestSpan(first.match, search);
  const likelierThan = (share: number): Match[] =>
    weighed.flatMap(({ match, odds }) => (odds >= first.odds * share ? match : []));
  const [near, used] = [likelierThan(NEIGHBOUR).map(({ at }) => at), new Set<number>()];
  const passages = likelierThan(RUNNER_UP)
    .flatMap((match) => (used.has(match.at) ? [] : passageAt(match, near, used, search)))
    .map((passage) => ({ ...passage, text: clipped(passage.text, short?.text) }));
  if (!isAnswered) return { sure: false, passages: [], closest: passages[0] };
  return {
    short: short && sideOfChange(short.text, first.match.passage.text, question),
    sure: (short?.chance ?? 0) * first.odds > totalOdds(weighed) * SURE,
    passages: passages
      .filter(({ text }, at) => passages.findIndex((other) => other.text === text) === at)
      .slice(0, MOST_PASSAGES),
  };
}
