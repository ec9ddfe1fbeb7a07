import type { Language } from "@/core/text/language";
import { rank } from "@/core/text/rank";
import { termReader, type Term } from "@/core/text/terms";
import { readQuestion, type Asking } from "./asking";
import { languageOf, passagesOf, type Passage, type Source } from "./passages";

/** A sentence often leans on its paragraph for its subject. */
const PARAGRAPH_WEIGHT = 0.35;
/** Under this share of the question's words, a paragraph is about something else. */
const LEAST_COVERAGE = 0.3;
const RUNNER_UP = 0.72;
const MOST_MATCHES = 200;

export interface Match {
  passage: Passage;
  score: number;
  /** The score of the sentence alone, and of the one before it in its paragraph. */
  own: number;
  before: number;
  /** The share of the question's words that the sentence holds, and that its paragraph does. */
  sentenceCoverage: number;
  coverage: number;
}

export interface Search {
  asking: Asking;
  language: Language;
  /** Best first. */
  matches: Match[];
  /** How much each of the question's words tells sentences apart. */
  rarity: Map<string, number>;
  /** The share of the question's words that are anywhere in the sources. */
  known: number;
}

/** The sentences that share words with a question. */
export function searchSources(question: string, sources: Source[]): Search {
  const passages = passagesOf(sources);
  const language = languageOf(passages);
  const asking = readQuestion(question, language);
  const read = termReader(language);
  const sentences = passages.map(({ text }) => read(text));

  const paragraphs: Term[][] = [];
  const paragraphOf = passages.map((passage, at) => {
    const before = passages[at - 1];
    if (before?.source !== passage.source || before.paragraph !== passage.paragraph) paragraphs.push([]);
    paragraphs.at(-1)?.push(...(sentences[at] ?? []));
    return paragraphs.length - 1;
  });

  const bySentence = rank(asking.terms, sentences);
  const byParagraph = rank(asking.terms, paragraphs);
  const matches = passages.flatMap((passage, at): Match | [] => {
    const paragraph = paragraphOf[at] ?? 0;
    const own = bySentence.scores[at] ?? 0;
    if (own === 0) return [];
    const sentenceCoverage = bySentence.coverage[at] ?? 0;
    return {
      passage,
      score: own + PARAGRAPH_WEIGHT * (byParagraph.scores[paragraph] ?? 0),
      own,
      before: paragraphOf[at - 1] === paragraph ? (bySentence.scores[at - 1] ?? 0) : 0,
      sentenceCoverage,
      coverage: Math.max(byParagraph.coverage[paragraph] ?? 0, sentenceCoverage),
    };
  });
  matches.sort((a, b) => b.score - a.score);
  return {
    asking,
    language,
    matches: matches.slice(0, MOST_MATCHES),
    rarity: bySentence.rarity,
    known: bySentence.known,
  };
}

/** The best passages, best first. Empty when the sources do not say. */
export function answerQuestion(question: string, sources: Source[], most = 3): { passages: Passage[] } {
  const ranked = searchSources(question, sources).matches.filter(({ coverage }) => coverage >= LEAST_COVERAGE);
  const top = ranked[0]?.score ?? 0;
  return { passages: ranked.slice(0, most).flatMap(({ passage, score }) => (score >= top * RUNNER_UP ? passage : [])) };
}
