// npm run train:answers -- [FILE] [--validate]: fits the weights that pick a short answer, and writes them. It learns
// from scripts/questions and from FILE, whose lines are {input: {page, question}, expected: {answers}}. A third of
// FILE's articles are never learnt from. --validate cross-validates by page on the rest, and writes nothing.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { parseHTML } from "linkedom";
import { languageOf, type Source } from "@/core/answer/passages";
import { searchSources, type Search } from "@/core/answer/question";
import { answeredSigns, sentenceSigns, shortlist } from "@/core/answer/sentence-signs";
import { spansOf } from "@/core/answer/span-signs";
import { textBlocks } from "@/core/page/text-blocks";
import { fold, foldedWords } from "@/core/text/fold";
import { Choices, type Option } from "./train-choices";

interface Example {
  article: string;
  source: Source;
  question: string;
  /** Undefined when the page does not say. */
  answer?: string;
}

const FOLDS = 4;
/** Each question is also put to this many other pages, which do not answer it. */
const WRONG_PAGES = 2;
/** Refusing a question that the page answers costs this many times more than answering one that it does not. */
const COST_OF_REFUSING = 7;

const sourceOf = (texts: string[]): Source => ({ title: "", paragraphs: texts.map((text) => ({ text })) });

/** A file holds pages with a blank line between them; a page's lines that start with "? " are `question | answer`. */
function ownExamples(): Example[] {
  return readdirSync("scripts/questions").flatMap((file) =>
    readFileSync(`scripts/questions/${file}`, "utf8")
      .trim()
      .split("\n\n")
      .flatMap((page, at) => {
        const { asked = [], text = [] } = Object.groupBy(page.split("\n"), (line) =>
          line.startsWith("? ") ? "asked" : "text",
        );
        const source = sourceOf(text);
        return asked.map((line) => {
          const [question = "", answer] = line.slice(2).split(" | ");
          if (answer && !text.join(" ").includes(answer)) throw new Error(`Not on its page: ${line}`);
          return { article: `${file} ${at}`, source, question, answer };
        });
      }),
  );
}

function givenExamples(file: string): Example[] {
  const sources = new Map<string, Source>();
  const all = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line): Example => {
      const { input, expected } = JSON.parse(line);
      const path = resolve(dirname(file), input.page);
      if (!sources.has(path)) sources.set(path, sourceOf(textBlocks(parseHTML(readFileSync(path, "utf8")).document)));
      const article = basename(path).replace(/(?:\.\w\w)?\.html$/, "");
      return { article, source: sources.get(path)!, question: input.question, answer: expected.answers[0] };
    });
  const articles = [...new Set(all.map(({ article }) => article))].sort();
  return all.filter(({ article }) => articles.indexOf(article) % 3 !== 2);
}

function overlap(got: string, wanted: string): number {
  const [a, b] = [foldedWords(got), foldedWords(wanted)];
  return (2 * Math.min(a.filter((word) => b.includes(word)).length, b.length)) / (a.length + b.length);
}

function answeredChoice(search: Search, isAnswered: boolean): Option[] {
  return [
    { signs: answeredSigns(search), worth: Number(isAnswered) },
    { signs: {}, worth: Number(!isAnswered) },
  ];
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { validate: { type: "boolean" } } });
const examples = [...ownExamples(), ...positionals.flatMap(givenExamples)];
const articles = [...new Set(examples.map(({ article }) => article))];
const choices = {
  answered: new Choices({ rate: 1, shrink: 0.3 }),
  sentence: new Choices({ rate: 0.5, shrink: 2 }),
  span: new Choices({ rate: 0.25, shrink: 1 }),
};
const languages = new Map(examples.map(({ source }) => [source, languageOf(source.paragraphs)]));

examples.forEach(({ article, source, question, answer }, at) => {
  const language = languages.get(source);
  const part = articles.indexOf(article) % FOLDS;
  const label = `${article.includes(".txt") ? "own" : "given"} ${language}`;
  const search = searchSources(question, [source]);
  if (answer) {
    const options = shortlist(search).map((match) => ({
      signs: sentenceSigns(match, search),
      worth: Number(match.passage.text.includes(answer)),
    }));
    choices.sentence.add(options, part, label);
    const match = search.matches.find(({ passage }) => passage.text.includes(answer));
    const spans = match ? spansOf(match, search) : [];
    choices.span.add(
      spans.map(({ text, signs }) => ({ signs, worth: overlap(text, answer) })),
      part,
      label,
    );
  }
  choices.answered.add(
    answeredChoice(search, !!answer),
    part,
    `${label} ${answer ? "answered" : "silent"}`,
    answer ? COST_OF_REFUSING : 1,
  );
  const others = examples.filter((other) => other.article !== article && languages.get(other.source) === language);
  for (let wrong = 1; wrong <= WRONG_PAGES; wrong++) {
    const other = others[((at * 97 + 31) * wrong) % others.length]!;
    choices.answered.add(
      answeredChoice(searchSources(at % 3 === 0 ? fold(question) : question, [other.source]), false),
      part,
      `${label} wrong page`,
    );
  }
});

if (values.validate) {
  for (const [name, own] of Object.entries(choices)) console.log(name, own.validate(FOLDS));
} else {
  const weights = Object.fromEntries(Object.entries(choices).map(([name, own]) => [name, own.weights()]));
  writeFileSync("core/answer/answer-weights.json", `${JSON.stringify(weights, null, 2)}\n`);
}
