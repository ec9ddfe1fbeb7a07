import { phraseTable, type Hit } from "@/core/text/phrases";
import type { Token } from "@/core/text/tokens";
import { GRAMMAR_WORDS, type GrammarWord } from "./grammar-words";

/** Tokens `from` up to `to`. */
export interface Range {
  from: number;
  to: number;
}

export type Mark = Hit<GrammarWord>;

export interface Clause extends Range {
  /** The word that opens it, which `from` is past. */
  opener?: "if" | "unless" | "else" | "then" | "but";
  /** `scope` is what is ruled out, before or after the negating `word`. */
  negations: { word: Range; scope: Range }[];
  question: boolean;
}

const grammar = phraseTable(GRAMMAR_WORDS);
const OPENERS = ["if", "unless", "else", "then", "but"] as const;

export const contains = ({ from, to }: Range, at: number): boolean => at >= from && at < to;

/** Quoted words and those of a value are the user's text, and shape nothing. */
export function marksIn(tokens: Token[], values: Range[]): Mark[] {
  return grammar
    .scan(tokens)
    .filter(({ from }) => !tokens[from]!.quoted && !values.some((value) => contains(value, from)));
}

function negationsIn(clause: Range, tokens: Token[], marks: Mark[]): Clause["negations"] {
  const own = marks.filter(({ from }) => contains(clause, from));
  const isSaid = (at: number): boolean =>
    tokens[at]!.kind !== "mark" && !own.some((mark) => mark.values.includes("courtesy") && contains(mark, at));
  const end = tokens.findLastIndex((_, at) => contains(clause, at) && isSaid(at)) + 1;
  const negating = own.filter(({ values }) => values.includes("not") || values.includes("notAfter"));
  return negating.flatMap((word, at) => {
    if (word.to >= end)
      // A "không" that closes a clause asks; only words such as "không tính" look back.
      return word.values.includes("notAfter")
        ? { word, scope: { from: negating[at - 1]?.to ?? clause.from, to: word.from } }
        : [];
    return word.values.includes("not") ? { word, scope: { from: word.to, to: negating[at + 1]?.from ?? end } } : [];
  });
}

/** Cuts a request at its stops and joining words. A comma inside a value or a quotation cuts nothing. */
export function clausesOf(tokens: Token[], marks: Mark[], values: Range[]): Clause[] {
  const parts: (Range & Pick<Clause, "opener">)[] = [];
  let part: (typeof parts)[number] = { from: 0, to: 0 };
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at];
    const mark = marks.find(({ from }) => from === at);
    const opener = OPENERS.find((kind) => mark?.values.includes(kind));
    // "đơn hủy thì khỏi tính" is one clause.
    const looksBack =
      opener === "then" && marks.some(({ from, values }) => from === mark?.to && values.includes("notAfter"));
    const isStop =
      token?.kind === "mark" &&
      !token.quoted &&
      /^[,;.?!]$/.test(token.word) &&
      !values.some((value) => contains(value, at));
    if (token && !isStop && (!opener || looksBack)) continue;
    const isEmpty = at === part.from;
    if (!isEmpty) parts.push({ ...part, to: at + Number(token?.word === "?") });
    const from = opener ? mark!.to : at + 1;
    part = { from, to: from, opener: opener ?? (isEmpty ? part.opener : undefined) };
    at = from - 1;
  }
  return parts.map((clause) => ({
    ...clause,
    negations: negationsIn(clause, tokens, marks),
    question:
      tokens[clause.to - 1]?.word === "?" ||
      marks.some(({ from, values }) => values.includes("question") && contains(clause, from)),
  }));
}
