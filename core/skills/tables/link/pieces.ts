import { readQuantity } from "@/core/table/cells/numbers";
import { measureOf, type Column, type Table } from "@/core/table/table";
import { detectLanguage } from "@/core/text/detect-language";
import type { Language } from "@/core/text/language";
import { findMoney } from "@/core/text/money";
import { findNumbers } from "@/core/text/numbers";
import type { Hit } from "@/core/text/phrases";
import { findPlaces } from "@/core/text/places";
import { tokenize, type Span, type Token } from "@/core/text/tokens";
import { cues, fillers, rowNouns, weakFillers, type Cue } from "../vocabulary/cues";
import { ratios } from "../vocabulary/ratios";
import { flagLabels, isCode, ratioColumns } from "../parse/roles";
import { isNounPlace, isUnlikelyCue, mayBeKind, mayBeName } from "./homographs";
import { keyOfHeader, keyOfText } from "./keys";
import { Lexicon, type ValueLink } from "./lexicon";
import { findPeriods, type Period } from "./periods";

interface Meaning {
  cues?: Cue[];
  columns?: Column[];
  cells?: ValueLink[];
  /** The words are only part of the header or the cell. */
  partial?: boolean;
  number?: number;
  money?: boolean;
  /** "the 1980s" */
  decade?: boolean;
  ordinal?: number;
  period?: Period;
  /** "density": a figure that two of the table's columns give. */
  ratio?: { top?: Column; bottom: Column; percent?: boolean };
  filler?: boolean;
  /** It names no column, and is a word for the rows themselves. */
  noun?: boolean;
}

/** A run of the request's words with one meaning, or with none. */
export interface Piece extends Meaning, Span {
  text: string;
  /** The fillers and marks just before it, without diacritics. */
  lead: string[];
  quoted: boolean;
  used: boolean;
}

/** Of two readings of the same words, the lower rank wins. */
const RANK = {
  header: 0,
  period: 1,
  cell: 2,
  phrase: 3,
  number: 4,
  cue: 5,
  filler: 6,
  inHeader: 7,
  synonym: 8,
  noun: 8.7,
  inCell: 9,
  weakFiller: 10,
};
type Reading = { from: number; to: number; rank: number } & Meaning;

const LONGEST = 12;
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const VIETNAMESE_ORDINALS = ["", "hai", "ba", "tu", "nam"];

function ordinalAt(tokens: Token[], at: number): Reading | undefined {
  const [{ key }, next] = [tokens[at]!, tokens[at + 1]?.key ?? ""];
  const spelled = key === "nhi" ? 2 : ORDINALS.indexOf(key) + 1;
  if (spelled > 1) return { from: at, to: at + 1, rank: RANK.number, ordinal: spelled };
  const ordinal = /^(?:st|nd|rd|th)$/.test(next)
    ? +key
    : key === "thu" && tokens[at - 1]?.key !== "doanh" && next
      ? +next || VIETNAMESE_ORDINALS.indexOf(next) + 1
      : 0;
  return ordinal ? { from: at, to: at + 2, rank: RANK.number, ordinal } : undefined;
}

function rankOfCue(tokens: Token[], at: number, cue: Hit<Cue>): number {
  // "Rate" is a share only in a table with no such column.
  return tokens[at]!.word === "rate" ? RANK.noun : isUnlikelyCue(tokens, at, cue) ? RANK.weakFiller : RANK.cue;
}

function languageReadings(text: string, tokens: Token[], table: Table, { language, today, strict }: Locale): Reading[] {
  const covering = ({ start, end }: Span): { from: number; to: number } => ({
    from: tokens.findIndex((token) => token.end > start),
    to: tokens.findLastIndex((token) => token.start < end) + 1,
  });
  const hasDates = table.columns.some((column) => measureOf(column) === "date");
  const readings: Reading[] = [
    ...(hasDates ? findPeriods(text, today, language) : []).map(({ period, ...span }) => ({
      ...covering(span),
      rank: RANK.period,
      period,
    })),
    ...findMoney(text, language)
      .filter(
        ({ start, end }) => /\d|tri[eệ]u|t[yỷỉ]/.test(text.slice(start, end)) && !/won/.test(text.slice(start, end)),
      )
      .map((found) => ({ ...covering(found), rank: RANK.number, number: found.value, money: true })),
    ...[...text.matchAll(/\b\d+(?::\d\d){1,2}(?:\.\d+)?|\b(\d{3}0|(?<=their )\d0)['’]?s\b/g)].map(
      ({ 0: all, 1: decade, index }) => ({
        ...covering({ start: index, end: index + all.length }),
        rank: RANK.number,
        number: decade ? Number(decade) : readQuantity(all, "."),
        decade: decade !== undefined,
      }),
    ),
    ...findNumbers(text, language).map((found) => {
      const spelled = !/\d/.test(text.slice(found.start, found.end));
      const counted = /(?:than|least|only|exactly|just|hơn|hon) $/.test(text.slice(0, found.start));
      return { ...covering(found), rank: spelled && !counted ? RANK.filler + 0.5 : RANK.number, number: found.value };
    }),
  ];
  tokens.forEach((token, at) => {
    const [cue, filler, ordinal] = [cues.at(tokens, at), fillers.at(tokens, at), ordinalAt(tokens, at)];
    // A long phrase may lose to a header that overlaps it, so its first word is a reading too.
    const short = cue && cue.to > at + 1 ? cues.at([token], 0) : undefined;
    // In "the biggest order by revenue", an order is a thing.
    const isNoun = token.key === "order" && /est$|^(?:top|each|per|average)$/.test(tokens[at - 1]?.key ?? "");
    // In "under 25 or over 60", "or over" does not end the first bound.
    const opensBound = /^(?:or|and)$/.test(token.key) && !!short && /^[\d$]/.test(tokens[cue!.to]?.key ?? "");
    if (cue && !isNoun && !opensBound)
      readings.push({ from: at, to: cue.to, rank: rankOfCue(tokens, at, cue), cues: cue.values });
    if (short)
      readings.push({
        from: at,
        to: at + 1,
        rank: rankOfCue(tokens, at, { ...short, to: at + 1 }),
        cues: short.values,
      });
    const named = ratios.at(tokens, at);
    // A ratio that the table cannot give stays one unknown piece, and is asked about.
    if (named && strict)
      readings.push({
        from: at,
        to: named.to,
        rank: RANK.inHeader + 0.1,
        ratio: ratioColumns(table, named.values[0]!),
      });
    const weak = weakFillers.at(tokens, at);
    if (filler) readings.push({ from: at, to: filler.to, rank: RANK.filler, filler: true });
    const noun = rowNouns.at(tokens, at);
    if (noun) readings.push({ from: at, to: noun.to, rank: RANK.noun, noun: true });
    // What closes a request after "at" or "by" is a place or a means: "sửa tại chỗ".
    const isObject =
      weak && !tokens[weak.to]?.key.match(/\w/) && /^(?:tai|o|bang|at|on|in|via)$/.test(tokens[at - 1]?.key ?? "");
    if (weak && !(strict && isObject)) readings.push({ from: at, to: weak.to, rank: RANK.weakFiller, filler: true });
    if (ordinal) readings.push(ordinal);
    if (token.kind === "mark") readings.push({ from: at, to: at + 1, rank: RANK.filler, filler: true });
    if (token.kind === "digits")
      readings.push({
        from: at,
        to: at + 1,
        rank: RANK.inHeader - 0.5,
        number: findNumbers(token.word, language)[0]?.value,
      });
  });
  return readings;
}

function tableReadings(text: string, tokens: Token[], table: Table, { language, strict }: Locale): Reading[] {
  const lexicon = new Lexicon(table);
  const places = findPlaces(text, language);
  const counts = !strict && /how many|number of/i.test(text) && !/ (?:than|between|after|before) /.test(text);
  const isFiller = (token: Token): boolean => !!fillers.at([token], 0);
  const common = tokens.map((token) => token.kind === "mark" || isFiller(token) || !!cues.at([token], 0));
  const keys = tokens.map(({ key }, at) => (common[at] ? keyOfText(key) : lexicon.respell(keyOfText(key))));
  const readings: Reading[] = [];
  tokens.forEach((first, from) => {
    for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST) && first.kind !== "mark"; to++) {
      const last = tokens[to - 1]!;
      if (last.kind === "mark" && last.key !== ")") continue;
      const typed = text.slice(first.start, last.end);
      const single = to === from + 1;
      const stressed = first.quoted || (from > 0 && /^\p{Lu}/u.test(typed) && typed !== "I");
      const plain = common.slice(from, to).every(Boolean) && !stressed;
      // After "at least", "5 kW" is an amount and not the cell that reads so.
      const compared =
        first.kind === "digits" &&
        /^(?:than|least|most|over|under|above|below|hon|tren|duoi)$/.test(tokens[from - 1]?.key ?? "") &&
        !/thang|month/.test(last.key);
      const digits = /^[\d.,]+$/.test(typed);
      const loose =
        !plain &&
        !digits &&
        ((single && stressed) || (!isFiller(first) && !isFiller(last))) &&
        !compared &&
        !/[,;] /.test(typed);
      const follows = (column: string): boolean =>
        keyOfHeader(column)
          .split(" ")
          .includes(keys[from - 1]!);
      const isName = strict && single && plain && mayBeName(tokens, from);
      const isNoun =
        strict &&
        single &&
        plain &&
        !first.exact &&
        isNounPlace(tokens, from) &&
        !/^(?:so|ngay|thang|nam|quy|dong|lan|luot|tong|co|la|cac|moi|tung|the|khi|luc|trong)$/.test(first.key);
      const add = (rank: number, meaning: Meaning): void => {
        const cells = meaning.cells?.filter(
          ({ column }) =>
            !namesRows ||
            keyOfHeader(column)
              .split(" ")
              .includes(keys[from - 1]!),
        );
        if ((meaning.columns ?? cells)!.length > 0) readings.push({ from, to, rank, ...meaning, cells });
      };
      // A word for the rows is a cell only after its column's name: "đơn" is an order, "phòng đơn" a single room.
      const namesRows =
        strict &&
        single &&
        !stressed &&
        !!rowNouns.at([first], 0) &&
        (/^(?:don|ca|ve|xe|ho|people)$/.test(first.key) || lexicon.columnsMeaning(keys[from]!).some(isCode));
      const sameToken = tokens[from - 1]?.start === first.start || tokens[to]?.start === last.start;
      for (const key of new Set([sameToken ? "" : keyOfText(typed), keys.slice(from, to).filter(Boolean).join(" ")])) {
        if (!key) continue;
        const tiny = single && plain && key.length < 3;
        if (!tiny && !/, /.test(typed)) add(RANK.header, { columns: lexicon.columnsNamed(key, typed) });
        if (single && !plain && first.kind === "word")
          add(RANK.inCell + 0.5, { columns: lexicon.columnsAbbreviated(first.key) });
        if (!digits && !compared) {
          // An everyday word is a cell just after its column's name: "ca đêm", "priority high".
          const cells = lexicon
            .cellsNamed(key, typed)
            .filter(
              ({ column }) => !(single && plain) || isName || (strict && (follows(column) || mayBeKind(tokens, from))),
            );
          add(RANK.cell, { cells: lexicon.withLists(cells, key, counts && key.length > 4) });
        }
        // "inactive" and "unverified" are the other side of a column of yes and no.
        const opposite = strict && single && /^(?:in|un|non)(.{4,})/.exec(first.key)?.[1];
        const flags = opposite ? lexicon.columnsWith(keyOfText(opposite), opposite) : [];
        add(RANK.inCell + 0.3, { cells: flags.flatMap((column) => flagLabels(column, false) ?? []) });
        if (isName) {
          add(RANK.cue - 0.5, { cells: lexicon.cellsEnding(key, typed), partial: true });
          if (key === "nam") add(RANK.cue - 0.5, { cells: lexicon.cellsMeaning("male", typed) });
        }
        const headed = isNoun ? lexicon.columnsWith(key, typed) : [];
        if (headed.length > 0)
          readings.push({
            from,
            to,
            rank: RANK.header - 1,
            columns: headed,
            partial: keyOfHeader(headed[0]!.name) !== key,
            cues: undefined,
          });
        if (strict && !plain && lexicon.isTopic(key)) readings.push({ from, to, rank: RANK.inCell + 0.2, noun: true });
        if (!tiny) add(single ? RANK.synonym : RANK.phrase, { columns: lexicon.columnsMeaning(key) });
        if (loose && !(single && key.length < 2))
          add(RANK.inHeader, { columns: lexicon.columnsWith(key, typed), partial: true });
        if (loose && !strict) add(RANK.inCell - 0.1, { columns: lexicon.columnsFullOf(key), partial: true });
        if (loose && (key.length > 2 || stressed))
          add(stressed && common[from] ? RANK.cue + 0.5 : RANK.inCell, {
            cells: lexicon.cellsWith(key, typed),
            partial: true,
          });
        const place = places.find(({ start, end }) => start === first.start && end === last.end)?.name;
        if (!plain)
          add(place || stressed ? RANK.cell + 0.5 : RANK.synonym + 0.5, {
            cells: lexicon.cellsMeaning(key, typed, place),
          });
      }
      if (loose && (stressed || /[\d@]/.test(typed)) && to - from <= 5)
        add(RANK.cell, { cells: lexicon.cellsTyped(typed) });
    }
  });
  return readings;
}

export interface Locale {
  language: Language;
  /** Whether every word must be placed. */
  strict: boolean;
  /** YYYY-MM-DD */
  today: string;
}

/** Cuts a request into pieces. The longest readings are placed first; fillers become the `lead` of what follows. */
export function linkWords(text: string, table: Table, locale: Locale): Piece[] {
  // Words of no clear language are read as Vietnamese, which lets them lack diacritics.
  const tokens = tokenize(text, detectLanguage(text) ? locale.language : "vi");
  const readings = [...tableReadings(text, tokens, table, locale), ...languageReadings(text, tokens, table, locale)]
    // Without diacritics, an opening "tính" (work out) or "đếm" (count) looks like "tỉnh" (province) or "đêm" (night).
    .filter(
      ({ from, to, columns, cells }) =>
        !(
          (columns ?? cells) &&
          from === 0 &&
          to === 1 &&
          /^(?:tinh|dem)$/.test(tokens[0]!.word) &&
          !/^(?:nao|co)$/.test(tokens[1]?.key ?? "")
        ),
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
      cues: owner?.columns ? twins.find((twin) => twin.cues && twin.rank === RANK.cue)?.cues : undefined,
      columns: owner?.cues ? twins.find((twin) => twin.columns)?.columns : undefined,
      ordinal: twins.find((twin) => twin.ordinal)?.ordinal,
      noun: locale.strict && owner?.partial && owner.columns ? twins.find((twin) => twin.noun)?.noun : undefined,
    };
    pieces.push({ ...also, ...owner, start, end, text: text.slice(start, end), lead, quoted, used: false });
    lead = [];
  });
  return pieces;
}
