import type { Utterance } from "@/core/language/utterance";
import { measureOf, type Table } from "@/core/table/table";
import type { Span } from "@/core/text/tokens";
import { isSyllable } from "@/core/text/vi/syllable";
import { personColumn } from "../parse/roles";
import { cues } from "../vocabulary/cues";
import { boardReadings } from "./board";
import { dueReadings } from "./dues";
import { grammarReadings } from "./grammar-readings";
import { isFalseFriend } from "./homographs";
import { moveReadings } from "./ledger";
import { RANK, type Locale, type Meaning, type Reading } from "./reading";
import { languageReadings } from "./language-readings";
import { ledgerReadings, tableReadings } from "./table-readings";
import { titleReadings } from "./title";

/** A run of the request's words with one meaning, or with none. */
export interface Piece extends Meaning, Span {
  text: string;
  /** The fillers and marks just before it, without diacritics. */
  lead: string[];
  /** The word just after it, without diacritics. */
  tail: string;
  quoted: boolean;
  used: boolean;
}

/** Cuts a request into pieces. The longest readings are placed first; fillers become the `lead` of what follows. */
export function linkWords(said: Utterance, table: Table, locale: Locale): Piece[] {
  const { text, tokens } = said;
  const ledger = ledgerReadings(tokens, table);
  // There "tổng chi" is more than a name for the amounts.
  const hidesFlow = ({ from, to, rank }: Reading): boolean =>
    rank === RANK.phrase && ledger.some((flow) => from < flow.to && flow.from < to);
  const own = tableReadings(text, tokens, table, locale);
  // Jun and April are people where a cell reads so, unless a preposition makes them a time.
  const isPerson = ({ from, to, period }: Reading): boolean =>
    !!period &&
    to === from + 1 &&
    locale.strict &&
    !/^(?:in|since|during|before|after|until|of|from|to|through)$/.test(tokens[from - 1]?.key ?? "") &&
    own.some(
      (other) =>
        other.from === from &&
        other.to === to &&
        other.cells?.some(({ column }) => column === personColumn(table)?.name),
    );
  // In a Vietnamese request, "view" and "order" are borrowed nouns.
  const isLoanword = ({ from, to, filler }: Reading): boolean =>
    !!filler &&
    locale.language === "vi" &&
    !isSyllable(tokens[from]!.word) &&
    own.some((other) => other.from === from && other.to === to && other.columns);
  // In "tổng tiền điện" the money is that of the next header, though a column is headed "Tổng tiền".
  const isOverrun = ({ from, to, columns }: Reading): boolean =>
    !!columns &&
    own.some(
      (other) =>
        (other.rank === RANK.header || other.rank === RANK.cell) &&
        from < other.from &&
        other.from < to &&
        to < other.to &&
        cues.at(tokens.slice(from, other.from), 0)?.to === other.from - from,
    );
  const readings = [
    ...titleReadings(said, table).filter(
      ({ from, to }) => !own.some((other) => !other.noun && other.from <= from && to <= other.to),
    ),
    ...ledger,
    ...moveReadings(tokens, table),
    ...boardReadings(tokens, table),
    ...dueReadings(tokens, table, own),
    ...own,
    ...grammarReadings(said, own),
    ...languageReadings(text, tokens, table, locale),
  ]
    .filter(
      (reading) =>
        !isFalseFriend(tokens, reading, table, locale.language) &&
        !hidesFlow(reading) &&
        !isOverrun(reading) &&
        !isPerson(reading) &&
        !isLoanword(reading),
    )
    .sort((a, b) => b.to - b.from - (a.to - a.from) || a.rank - b.rank || a.from - b.from);
  const owners = Array<Reading | undefined>(tokens.length).fill(undefined);
  for (const reading of readings)
    if (!owners.slice(reading.from, reading.to).some(Boolean)) owners.fill(reading, reading.from, reading.to);

  const pieces: Piece[] = [];
  let lead: string[] = [];
  tokens.forEach(({ key, start, quoted }, at) => {
    const owner = owners[at];
    if (owner?.filler || (owner?.cues && tokens[at]!.glued && tokens[at + 1]?.glued && /^[-/]$/.test(key)))
      return void lead.push(key);
    if (owner && owner.from !== at) return;
    // In "gold medals" the second word only says what the first counts.
    const before = owners[at - 1];
    if (
      owner?.rank === RANK.synonym &&
      owner.columns!.every(measureOf) &&
      before?.rank === RANK.header &&
      before.columns!.every(({ type }) => type === "number") &&
      !pieces.at(-1)!.cues
    )
      return;
    const { end } = tokens[(owner?.to ?? at + 1) - 1]!;
    const twins = readings.filter(({ from, to }) => from === owner?.from && to === owner.to);
    // A header or a cell can be a word of the language too: "Total", "Month", "1st".
    const also = {
      cues: twins.find(
        (twin) =>
          twin.rank === RANK.cue &&
          !ledger.includes(owner!) &&
          (owner?.columns ? twin.cues : owner?.cells && twin.cues?.includes("mean")),
      )?.cues,
      columns: owner?.cues ? twins.find((twin) => twin.columns)?.columns : undefined,
      ordinal: twins.find((twin) => twin.ordinal)?.ordinal,
      noun: locale.strict && owner?.partial && owner.columns ? twins.find((twin) => twin.noun)?.noun : undefined,
    };
    const tail = tokens[owner?.to ?? at + 1]?.key ?? "";
    pieces.push({ ...also, ...owner, start, end, text: text.slice(start, end), lead, tail, quoted, used: false });
    lead = [];
  });
  return pieces;
}
