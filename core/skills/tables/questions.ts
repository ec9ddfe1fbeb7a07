import { z } from "zod";
import { formatNumber } from "@/core/i18n/format";
import { readNumberCell } from "@/core/table/cells/numbers";
import { LANGUAGES, type Language } from "@/core/text/language";
import type { Question } from "@/core/understand/question";
import { ALL_TABLES, UserIntent } from "./intent";
import type { Profile, Understood } from "./jobs";
import { messages } from "./messages";

const unclear = { words: z.string(), start: z.number() };

/** A request with what the user has said about it so far. It is the cursor of a question, and a result's memory. */
export const Session = z.object({
  text: z.string(),
  language: z.enum(LANGUAGES),
  picked: z.array(z.string()),
  chosen: z.object({ decimal: z.enum([".", ","]).optional(), order: z.enum(["dmy", "mdy"]).optional() }),
  /** Names the cached rows of a table that was read across its pages. */
  pagesId: z.string().optional(),
  asked: z
    .discriminatedUnion("about", [
      z.object({ about: z.literal("words"), ...unclear }),
      z.object({ about: z.literal("meaning"), ...unclear, choices: z.array(z.string()) }),
      z.object({ about: z.enum(["pick", "order", "decimal"]) }),
    ])
    .optional(),
  /** What a follow-up edits. */
  last: UserIntent.optional(),
});
export type Session = z.infer<typeof Session>;

export interface Asking {
  question: Question;
  asked: Session["asked"];
}

const LEAVE_OUT = "∅";
const MOST_CHOICES = 8;
/** A typed answer of this many words is the request said again. */
const REPHRASED = 4;

const choicesOf = (names: string[]): Question["choices"] =>
  names.slice(0, MOST_CHOICES).map((name) => ({ label: name, value: name }));

export function askAboutRequest({ doubts, rivals }: Understood, language: Language): Asking | undefined {
  const say = messages[language];
  const doubt = doubts.find(({ about }) => about === "words") ?? doubts[0];
  if (doubt?.about === "words")
    return {
      asked: doubt,
      question: { text: say.unplaced(doubt.words), choices: [{ label: say.leaveOut, value: LEAVE_OUT }] },
    };
  if (doubt?.about === "meaning")
    return {
      asked: doubt,
      question: {
        text: say.whichMeaning(doubt.words, doubt.column),
        choices: [...choicesOf(doubt.choices), { label: say.leaveOut, value: LEAVE_OUT }],
      },
    };
  if (doubt?.about === "column")
    return {
      asked: { about: "pick" },
      question: { text: say.whichColumn(doubt.words), choices: choicesOf(doubt.choices) },
    };
  if (doubt || !rivals) return undefined;
  return {
    asked: { about: "pick" },
    question: { text: say.whichTable, choices: [...choicesOf(rivals), { label: say.allTables, value: ALL_TABLES }] },
  };
}

/** Only a column that the answer depends on is asked about. */
export function askAboutNotation(profiles: Profile[], intent: UserIntent, language: Language): Asking | undefined {
  const say = messages[language];
  const used = [...intent.required_columns, ...intent.optional_columns];
  const showsAll = intent.metrics.length === 0 && intent.select.length === 0;
  const column = profiles
    .flatMap(({ columns }) => columns)
    .find(({ name, notation }) => notation?.doubt && (showsAll || used.includes(name)));
  if (!column) return undefined;
  const example = column.notation!.example!;
  if (column.type === "date") {
    const choices = Object.entries(say.orders).map(([value, label]) => ({ value, label }));
    return { asked: { about: "order" }, question: { text: say.whichOrder(column.name, example), choices } };
  }
  const choices = ([".", ","] as const).map((value) => ({
    value,
    label: `${formatNumber(readNumberCell(example, value), language, 3).replace(language === "vi" ? "." : ",", " ")} (${say.decimals[value]})`,
  }));
  return { asked: { about: "decimal" }, question: { text: say.whichDecimal(column.name, example), choices } };
}

export function withAnswer({ asked, ...session }: Session, answer: string): Session {
  const { text, chosen, picked } = session;
  if (asked?.about === "order" && (answer === "dmy" || answer === "mdy"))
    return { ...session, chosen: { ...chosen, order: answer } };
  if (asked?.about === "decimal" && (answer === "." || answer === ","))
    return { ...session, chosen: { ...chosen, decimal: answer } };
  if (asked?.about !== "words" && asked?.about !== "meaning") return { ...session, picked: [...picked, answer] };
  const isChoice = asked.about === "meaning" && asked.choices.includes(answer);
  if (!isChoice && answer.split(/\s+/).length >= REPHRASED) return { ...session, text: answer };
  // The request was read without the names of its files, which may have moved the words.
  const at = text.startsWith(asked.words, asked.start) ? asked.start : text.lastIndexOf(asked.words);
  const words = isChoice ? `"${answer}"` : answer === LEAVE_OUT ? "" : answer;
  return { ...session, text: text.slice(0, at) + words + text.slice(at + asked.words.length) };
}
