import { TAKES_CONTENT, type Clause } from "./clause";
import type { Concept } from "./vocabulary/concepts";

/** What follows their colon is the text to work on. */
const TAKES_TEXT: Concept[] = [...TAKES_CONTENT, "summarize", "add"];

/** Quoted words, and words that follow "saying" or a colon, are content: a verb among them asks for nothing. */
export function markContent(clauses: Clause[]): void {
  let inContent = false;
  for (const [i, clause] of clauses.entries()) {
    const resumes =
      clause.verb?.leads &&
      (clause.negated ||
        /^(?:roi|xong|sau|then)$/.test(clause.tokens[0]!.key) ||
        (clause.verb.concept === "send" && clause.tokens.length < 7 && clauses[i - 1]?.tokens.at(-1)!.word !== ":"));
    clause.content = inContent && !resumes;
    const { verb } = clause;
    if (!verb?.leads || clause.negated) continue;
    inContent ||= clause.tokens.at(-1)!.word === ":" && TAKES_TEXT.includes(verb.concept);
    if (!TAKES_CONTENT.includes(verb.concept)) continue;
    const saying = clause.mentions.find(({ concept, from }) => concept === "saying" && from > verb.to);
    if (saying && verb.concept !== "explain")
      clause.mentions = clause.mentions.filter(({ from }) => from <= saying.from);
    if (verb.concept === "remind" || (saying && verb.concept !== "explain")) clause.question = false;
    inContent ||= verb.concept === "remind" || (!!saying && verb.concept !== "fill");
  }
}

export function linkClauses(clauses: Clause[]): void {
  // "chuyển nhầm thì lấy lại bằng cách nào" and "nộp xong bao lâu có kết quả" only suppose their first verb.
  for (const [i, { tokens, question, mentions, verb }] of clauses.entries()) {
    const before = clauses[i - 1];
    if (!before) continue;
    const how = mentions.find(({ concept }) => concept === "howTo");
    const isAskedFor = before.tokens.some(({ key }) => /^(?:giup|ho|hay|luon|please|you)$/.test(key));
    const asksWhatFollows =
      question &&
      (!verb?.leads || tokens[1]?.key === "co") &&
      /^(?:xong|roi)$/.test(tokens[0]!.key) &&
      before.tokens.length < 5;
    const asksOnlyHow =
      how && tokens.length - (how.to - how.from) < 4 && before.mentions.some(({ concept }) => concept === "want");
    before.question ||=
      tokens[0]!.key === "thi" ? question || !!how : !isAskedFor && (asksWhatFollows || !!asksOnlyHow);
  }
  // "so sánh ví điện tử và chuyển khoản" names a way to pay, and no sum.
  for (const [i, { verb, tokens }] of clauses.entries()) {
    const isCompared = clauses[i - 1]?.verb?.concept === "compare" && tokens[0]!.key === "va";
    if (isCompared && verb?.concept === "transfer" && !tokens.some(({ kind }) => kind === "digits")) verb.leads = false;
  }
  // In "the company, location and pay", the last item of a list is no order.
  for (const [i, { verb, tokens }] of clauses.entries()) {
    const item = clauses[i - 1];
    const endsList =
      i > 1 &&
      tokens[0]!.word === "and" &&
      !item!.verb &&
      item!.tokens.length <= 2 &&
      clauses[i - 2]!.verb?.concept === "extract";
    if (verb && endsList) verb.leads = false;
  }
}
