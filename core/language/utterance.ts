import type { Language } from "@/core/text/language";
import { tokenize, type Token } from "@/core/text/tokens";
import { clausesOf, marksIn, type Clause, type Mark, type Range } from "./clauses";
import type { GrammarWord } from "./grammar-words";
import { valuesIn, type Value } from "./values";

/** A request, read once. It is plain data, so a worker can be given it. */
export interface Utterance {
  text: string;
  language: Language;
  /** YYYY-MM-DD, where the user is. */
  today: string;
  tokens: Token[];
  values: Value[];
  marks: Mark[];
  clauses: Clause[];
}

export function readUtterance(text: string, language: Language, today: string): Utterance {
  const tokens = tokenize(text, language);
  const values = valuesIn(tokens, text, language, today);
  const marks = marksIn(tokens, values);
  return { text, language, today, tokens, values, marks, clauses: clausesOf(tokens, marks, values) };
}

export const marked = ({ marks }: Utterance, ...kinds: GrammarWord[]): Mark[] =>
  marks.filter(({ values }) => values.some((kind) => kinds.includes(kind)));

/** The words of a range as the user typed them. */
export const wordsOf = ({ text, tokens }: Utterance, { from, to }: Range): string =>
  from < to ? text.slice(tokens[from]!.start, tokens[to - 1]!.end) : "";
