import type { Source } from "@/core/answer/passages";
import { fold } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { termReader } from "@/core/text/terms";
import { tokenize } from "@/core/text/tokens";

/** Two to four consonants: no word, so a short form. */
const INITIALS = /^[b-df-hj-np-tv-xzđ]{2,4}$/;
const AROUND = 16;
const MOST_SEARCHED = 300_000;

/** The run of words in the text that has these initials: "hợp tác xã" for "htx". One near the question's words wins. */
function expansionOf(initials: string, text: string, asked: Set<string>, language: Language): string | undefined {
  const opening = [...fold(initials)].map((letter) => `${letter === "d" ? "[dđ]" : letter}\\p{L}+`);
  const read = termReader(language);
  const worth = new Map<string, number>();
  for (const { 1: run = "", index } of text.matchAll(new RegExp(`(?<!\\p{L})(?=(${opening.join(" ")}))`, "gu"))) {
    const terms = read(run);
    if (terms[0]!.stop || terms.at(-1)!.stop || (language === "en" && terms.length < 3)) continue;
    const around = read(text.slice(Math.max(0, index - AROUND), index + run.length + AROUND));
    const near = new Set(around.flatMap(({ key, stop }) => (!stop && asked.has(key) ? key : []))).size;
    worth.set(run, Math.max(worth.get(run) ?? 0, near * 100) + 1);
  }
  return [...worth].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Chat spelling written out, since a page has "không" and never "ko". Other short forms are read from the sources. */
export function spelledOut(question: string, language: Language, sources: Source[] = []): string {
  const tokens = tokenize(question, language);
  const mayShorten = tokens.some(({ start, end }) => INITIALS.test(question.slice(start, end)));
  const text = (mayShorten ? sources : [])
    .map(({ paragraphs }) =>
      paragraphs
        .map((own) => own.text)
        .join("\n")
        .slice(0, MOST_SEARCHED),
    )
    .join("\n")
    .toLowerCase();
  const read = termReader(language);
  const asked = new Set(read(question).map(({ key }) => key));
  return [...Map.groupBy(tokens, ({ start }) => start).values()]
    .map((parts) => {
      const { start, end, glued } = parts[0]!;
      const typed = question.slice(start, end);
      const word = parts.map((part) => part.word).join(" ");
      const space = glued ? "" : " ";
      // A name keeps its letters: Rolf is not Telex.
      if (/^\p{Lu}|['’]/u.test(typed) && !read(word).every(({ stop }) => stop)) return space + typed;
      const isShortForm =
        text &&
        !glued &&
        INITIALS.test(typed) &&
        !read(word).some(({ stop }) => stop) &&
        !new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, "u").test(text);
      return space + ((isShortForm && expansionOf(typed, text, asked, language)) || word);
    })
    .join("")
    .trim();
}
