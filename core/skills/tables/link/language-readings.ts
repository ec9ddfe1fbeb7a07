import { readQuantity } from "@/core/table/cells/numbers";
import { measureOf, type Table } from "@/core/table/table";
import { findMoney } from "@/core/text/money";
import { findNumbers } from "@/core/text/numbers";
import type { Hit } from "@/core/text/phrases";
import type { Span, Token } from "@/core/text/tokens";
import { cues, fillers, rowNouns, weakFillers, type Cue } from "../vocabulary/cues";
import { unitIn } from "../vocabulary/units";
import { ratios } from "../vocabulary/ratios";
import { isMeasure, peopleColumn, ratioColumns } from "../parse/roles";
import { isPersonWord, isUnlikelyCue, isVocative, mayBeStatus } from "./homographs";
import { keyOfHeader, keyOfText } from "./keys";
import { findPeriods } from "./periods";
import { RANK, type Locale, type Reading } from "./reading";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const VIETNAMESE_ORDINALS = ["", "hai", "ba", "tu", "nam"];

function ordinalAt(tokens: Token[], at: number): Reading | undefined {
  const [{ key }, next] = [tokens[at]!, tokens[at + 1]?.key ?? ""];
  const spelled = key === "nhi" ? 2 : ORDINALS.indexOf(key) + 1;
  if (spelled > 1) return { from: at, to: at + 1, rank: RANK.number, ordinal: spelled };
  const ordinal = /^(?:st|nd|rd|th)$/.test(next)
    ? +key
    : key === "thu" && tokens[at - 1]?.key !== "doanh" && next
      ? +next || (next === "nhi" ? 2 : 0) || VIETNAMESE_ORDINALS.indexOf(next) + 1
      : 0;
  return ordinal ? { from: at, to: at + 2, rank: RANK.number, ordinal } : undefined;
}

function rankOfCue(tokens: Token[], at: number, cue: Hit<Cue>): number {
  // "Rate" is a share only in a table with no such column.
  return tokens[at]!.word === "rate" ? RANK.noun : isUnlikelyCue(tokens, at, cue) ? RANK.weakFiller : RANK.cue;
}

/** What the words may mean in any table: cues, numbers, periods and fillers. */
export function languageReadings(
  text: string,
  tokens: Token[],
  table: Table,
  { language, today, strict }: Locale,
): Reading[] {
  const covering = ({ start, end }: Span): { from: number; to: number } => ({
    from: tokens.findIndex((token) => token.end > start),
    to: tokens.findLastIndex((token) => token.start < end) + 1,
  });
  const hasDates = table.columns.some((column) => measureOf(column) === "date");
  // In "ca 3 tháng 4" the 3 is a shift and no day.
  const isNumbered = (span: Span): boolean => {
    const { from } = covering(span);
    const before = keyOfText(tokens[from - 1]?.key ?? "");
    return (
      tokens[from]!.kind === "digits" &&
      /^thang$/.test(tokens[from + 1]?.key ?? "") &&
      tokens[from + 2]?.kind === "digits" &&
      table.columns.some((own) => !isMeasure(own) && measureOf(own) !== "date" && keyOfHeader(own.name) === before)
    );
  };
  // "100m2" is an area, and so is "100m" a length where a column is in metres; elsewhere "m" is a million.
  const inMetres = table.columns.some(({ name }) => unitIn(name) === unitIn("m"));
  const isMetres = ({ start, end }: Span): boolean =>
    (inMetres ? /\d ?m[2²]?$/ : /\d ?m[2²]$/).test(text.slice(start, text[end] === "²" ? end + 1 : end));
  const readings: Reading[] = [
    ...(hasDates ? findPeriods(text, today, language) : [])
      .filter((span) => !isNumbered(span))
      .map(({ period, ...span }) => ({
        ...covering(span),
        rank: RANK.period,
        period,
      })),
    ...findMoney(text, language)
      .filter(
        ({ start, end }) => /\d|tri[eệ]u|t[yỷỉ]/.test(text.slice(start, end)) && !/won/.test(text.slice(start, end)),
      )
      .filter((span) => !isMetres(span))
      .map((found) => ({ ...covering(found), rank: RANK.number, number: found.value, money: true })),
    ...[...text.matchAll(/\b\d+(?::\d\d){1,2}(?:\.\d+)?|\b(\d{3}0|(?<=their )\d0)['’]?s\b/g)].map(
      ({ 0: all, 1: decade, index }) => ({
        ...covering({ start: index, end: index + all.length }),
        rank: RANK.number,
        number: decade ? Number(decade) : readQuantity(all, "."),
        decade: decade !== undefined,
      }),
    ),
    ...findNumbers(text, language)
      .filter((span) => !isMetres(span))
      .map((found) => {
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
    const ratio = named && ratioColumns(table, named.values[0]!);
    // A ratio that the table cannot give is asked about, unless it may be the share of some rows: "tỷ lệ lỗi".
    if (named && strict && (ratio ?? !cue?.values.includes("share")))
      readings.push({ from: at, to: named.to, rank: RANK.inHeader + 0.1, ratio });
    // In "bao nhiêu tiền điện" the money belongs to a column's name.
    const rest = cue?.values.includes("howMuch") && tokens[cue.to] ? `tien ${tokens[cue.to]!.key}` : undefined;
    if (rest && table.columns.some(({ name }) => keyOfHeader(name).startsWith(rest)))
      Object.assign(
        readings.findLast(({ from, to }) => from === at && to === cue!.to)!,
        { to: cue!.to - 1, cues: ["howMany"] },
      );
    const weak = weakFillers.at(tokens, at);
    if (filler) readings.push({ from: at, to: filler.to, rank: RANK.filler, filler: true });
    const noun = rowNouns.at(tokens, at);
    if (isPersonWord(tokens, at)) readings.push({ from: at, to: at + 1, rank: RANK.cue - 0.1, noun: true });
    // In "mấy ca" the word is what is counted, and no filler (cả).
    const isCounted = /^(?:may|nhieu)$/.test(tokens[at - 1]?.key ?? "") && token.word === "ca";
    if (noun) readings.push({ from: at, to: noun.to, rank: isCounted ? RANK.filler - 0.1 : RANK.noun, noun: true });
    // What closes a request after "at" or "by" is a place or a means: "sửa tại chỗ".
    const isObject =
      weak && !tokens[weak.to]?.key.match(/\w/) && /^(?:tai|o|bang|at|on|in|via)$/.test(tokens[at - 1]?.key ?? "");
    if (weak && !(strict && (isObject || mayBeStatus(tokens, at, table))))
      readings.push({ from: at, to: weak.to, rank: RANK.weakFiller, filler: true });
    if (ordinal) readings.push(ordinal);
    if (
      /^an?$/.test(token.key) &&
      /^(?:than|over|under|least)$/.test(tokens[at - 1]?.key ?? "") &&
      unitIn(tokens[at + 1]?.key ?? "")
    )
      readings.push({ from: at, to: at + 1, rank: RANK.number, number: 1 });
    if (strict && isVocative(tokens, at)) readings.push({ from: at, to: at + 1, rank: RANK.header - 1, filler: true });
    const people =
      strict && noun?.to === at + 1 && /^(?:nguoi|people|persons?)$/.test(token.key) && peopleColumn(table);
    if (people) readings.push({ from: at, to: at + 1, rank: RANK.noun - 0.1, columns: [people] });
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
