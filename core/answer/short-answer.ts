import weights from "./answer-weights.json";
import type { Passage, Source } from "./passages";
import { searchSources, type Match, type Search } from "./question";
import { answeredSigns, leansBack, sentenceSigns, shortlist } from "./sentence-signs";
import { oddsOf } from "./signs";
import { spansOf } from "./span-signs";

export interface Answer {
  /** The name, date or figure, as it stands in the first passage. */
  short?: string;
  /** False when the short answer is only the likeliest of several. */
  sure: boolean;
  /** Best first. Empty when the sources do not say. */
  passages: Passage[];
}

const MOST_PASSAGES = 3;
/** A further sentence is shown when it is at least this likely, beside the first. */
const RUNNER_UP = 0.2;
const SURE = 0.3;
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

/** Likely sentences that stand together are one passage, and one that opens with "he" or "this" brings the one before. */
function asPassages(likely: Match[], { passages }: Search): Passage[] {
  const used = new Set<number>();
  return likely.flatMap(({ passage, at }) => {
    if (used.has(at)) return [];
    const { source, paragraph } = passage;
    let { text } = passage;
    for (const place of [at + 1, at - 1]) {
      const other = passages[place];
      const isWanted = likely.some((match) => match.at === place) || (place < at && leansBack(passage.text));
      if (!isWanted || used.has(place) || other?.source !== source || other.paragraph !== paragraph) continue;
      const joined = place < at ? `${other.text} ${text}` : `${text} ${other.text}`;
      if (joined.length > LONGEST_PASSAGE || !source.paragraphs[paragraph]?.text.includes(joined)) continue;
      text = joined;
      used.add(place);
    }
    used.add(at);
    return { ...passage, text };
  });
}

/** Decides whether the sources answer, then in which sentence, then in which of its words. */
export function findAnswer(question: string, sources: Source[]): Answer {
  const search = searchSources(question, sources);
  if (!search.matches[0]?.coverage || oddsOf(answeredSigns(search), weights.answered) < 1)
    return { sure: false, passages: [] };
  const weighed = shortlist(search)
    .map((match) => ({ match, odds: oddsOf(sentenceSigns(match, search), weights.sentence) }))
    .sort((a, b) => b.odds - a.odds);
  const first = weighed[0]!;
  const { wanted } = search.asking;
  const short = wanted === "yes_no" || wanted === "none" ? undefined : likeliestSpan(first.match, search);
  const likely = weighed.flatMap(({ match, odds }) => (odds >= first.odds * RUNNER_UP ? match : []));
  const passages = asPassages(likely, search);
  return {
    short: short?.text,
    sure: (short?.chance ?? 0) * first.odds > totalOdds(weighed) * SURE,
    passages: passages
      .filter(({ text }, at) => passages.findIndex((other) => other.text === text) === at)
      .slice(0, MOST_PASSAGES),
  };
}
