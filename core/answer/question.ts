import { rank } from "@/core/text/rank";
import { proseLanguage, questionTerms, termReader, type Term } from "@/core/text/terms";
import { passagesOf, type Passage, type Source } from "./passages";

/** A sentence often leans on its paragraph for its subject. */
const PARAGRAPH_WEIGHT = 0.35;
/** Under this share of the question's words, a paragraph is about something else. */
const LEAST_COVERAGE = 0.3;
const RUNNER_UP = 0.72;

export interface Answer {
  /** Best first. Empty when the sources do not say. */
  passages: Passage[];
}

export function answerQuestion(question: string, sources: Source[], most = 3): Answer {
  const passages = passagesOf(sources);
  const language = proseLanguage(
    passages
      .slice(0, 60)
      .map(({ text }) => text)
      .join(" "),
  );
  const asked = questionTerms(question, language);
  const read = termReader(language);
  const sentences = passages.map(({ text }) => read(text));

  const paragraphs: Term[][] = [];
  const paragraphOf = passages.map((passage, at) => {
    const before = passages[at - 1];
    if (before?.source !== passage.source || before.paragraph !== passage.paragraph) paragraphs.push([]);
    paragraphs.at(-1)?.push(...(sentences[at] ?? []));
    return paragraphs.length - 1;
  });

  const bySentence = rank(asked, sentences);
  const byParagraph = rank(asked, paragraphs);
  const ranked = passages
    .map((passage, at) => {
      const paragraph = paragraphOf[at] ?? 0;
      const own = bySentence.scores[at] ?? 0;
      const score = own && own + PARAGRAPH_WEIGHT * (byParagraph.scores[paragraph] ?? 0);
      return { passage, score, coverage: Math.max(byParagraph.coverage[paragraph] ?? 0, bySentence.coverage[at] ?? 0) };
    })
    .filter(({ score, coverage }) => score > 0 && coverage >= LEAST_COVERAGE)
    .sort((a, b) => b.score - a.score);
  const top = ranked[0]?.score ?? 0;
  return { passages: ranked.slice(0, most).flatMap(({ passage, score }) => (score >= top * RUNNER_UP ? passage : [])) };
}
