import { z } from "zod";
import { formatNumber } from "@/core/i18n/format";
import { readNumberCell } from "@/core/table/cells/numbers";
import { fold } from "@/core/text/fold";
import { LANGUAGES, type Language } from "@/core/text/language";
import type { Question } from "@/core/understand/question";
import { computesIn } from "./claim";
import { ALL_TABLES, Offer, UserIntent } from "./intent";
import type { Profile, Understood } from "./jobs";
import { messages } from "./messages";
import { reword } from "./reword";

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
      /** `unclear` are the words, and `columns` the names, that a short typed reply may stand for. */
      z.object({
        about: z.literal("reading"),
        offers: z.array(Offer),
        unclear: z.object(unclear).optional(),
        columns: z.array(z.string()),
      }),
      // A turn that an earlier version left waiting may have asked these two.
      z.object({ about: z.literal("words"), ...unclear }),
      z.object({ about: z.literal("meaning"), ...unclear, choices: z.array(z.string()) }),
      z.object({ about: z.enum(["pick", "order", "decimal"]), choices: z.array(z.string()).optional() }),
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

function offerReadings({ doubts, offers }: Understood, language: Language): Asking {
  const say = messages[language];
  const unclear = doubts.find((doubt) => doubt.about === "words" || doubt.about === "meaning");
  const columns = doubts.flatMap((doubt) => (doubt.about === "column" ? doubt.choices : []));
  const isFresh = offers[0]!.fresh;
  const why = unclear?.about === "words" ? say.unplaced(unclear.words) : isFresh ? say.cannot : "";
  return {
    asked: { about: "reading", offers, unclear, columns },
    question: {
      text: `${why} ${isFresh ? say.canDo : say.whichReading}`.trim(),
      choices: choicesOf(offers.map(({ label }) => label)),
    },
  };
}

export function askAboutRequest(read: Understood, language: Language): Asking | undefined {
  const say = messages[language];
  const { doubts, offers, rivals } = read;
  if (offers.length > 0) return offerReadings(read, language);
  if (doubts.length > 0 || !rivals) return undefined;
  return {
    asked: { about: "pick", choices: rivals },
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

/** A tapped reading, a word in place of the unclear ones, or else a new request. */
function withReading(
  session: Session,
  asked: Extract<Session["asked"], { about: "reading" }>,
  answer: string,
): Session {
  const offer = asked.offers.find(({ label }) => label === answer);
  if (offer)
    return { ...session, text: offer.text, picked: offer.picked, last: offer.fresh ? undefined : session.last };
  const isShort = answer.split(/\s+/).length < REPHRASED;
  const [column, rival] = asked.columns.filter(
    (name) => fold(answer).includes(fold(name)) || fold(name).includes(fold(answer)),
  );
  if (isShort && column && !rival) return { ...session, picked: [...session.picked, column] };
  const corrects = isShort && asked.unclear && !asked.offers[0]?.fresh && !computesIn(answer);
  return corrects
    ? { ...session, text: reword(session.text, asked.unclear!, answer) }
    : { ...session, text: answer, picked: [] };
}

export function withAnswer({ asked, ...session }: Session, answer: string): Session {
  const { text, chosen, picked } = session;
  if (asked?.about === "reading") return withReading(session, asked, answer);
  if (asked?.about === "order" && (answer === "dmy" || answer === "mdy"))
    return { ...session, chosen: { ...chosen, order: answer } };
  if (asked?.about === "decimal" && (answer === "." || answer === ","))
    return { ...session, chosen: { ...chosen, decimal: answer } };
  const isChoice = !!asked && "choices" in asked && !!asked.choices?.includes(answer);
  const isRequest = answer.split(/\s+/).length >= REPHRASED || computesIn(answer);
  // An earlier version stored no choices for a pick.
  if (!isChoice && isRequest && (asked?.about !== "pick" || asked.choices)) return { ...session, text: answer };
  if (asked?.about !== "words" && asked?.about !== "meaning") return { ...session, picked: [...picked, answer] };
  return { ...session, text: reword(text, asked, isChoice ? `"${answer}"` : answer === LEAVE_OUT ? "" : answer) };
}
