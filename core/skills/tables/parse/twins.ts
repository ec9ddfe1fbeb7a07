import { numbersOf } from "@/core/table/table";
import { fold } from "@/core/text/fold";
import { keyOfText } from "../link/keys";
import { conceptsOf } from "../vocabulary/concepts";
import { isCounter, isRowNoun, spending } from "../vocabulary/cues";
import { flagLabels, isCode, isMeasure, isMoney, isRank, isTime, peopleColumn } from "./roles";
import type { Piece } from "../link/pieces";
import { is, isUnknown, type Sentence } from "./sentence";
import { PARTS, RANKING } from "./slots";

/** Phrases that come in two pieces: "ít đơn nhất", "placed first", "in the top three". */
function joinHalves(sentence: Sentence): void {
  const rank = sentence.table.columns.find(isRank);
  const isSlow = (piece: Piece): boolean => /^ch[aậ]m$/i.test(piece.text) && is(sentence.near(piece, -1), "sold");
  for (const piece of sentence.pieces) {
    const [before, next] = [sentence.near(piece, -1), sentence.near(piece, 1)];
    // After "who", "hay" is "often" and not "or".
    if (/^hay$/i.test(piece.text) && is(before, "which", "who")) piece.cues = ["many"];
    const half = /^nh[aấ]t$/i.test(piece.text)
      ? sentence
          .free()
          .findLast(
            (other) =>
              other.start < piece.start &&
              (is(other, "many", "few") ||
                (isUnknown(other) && /^(?:cao|th[aấ]p)$/i.test(other.text)) ||
                isSlow(other)),
          )
      : undefined;
    if (half)
      Object.assign(piece, {
        cues: [is(half, "few") || isSlow(half) || /^th[aấ]p/i.test(half.text) ? "min" : "max"],
        text: `${half.text} ${piece.text}`,
      });
    sentence.use(half);
    const degree = is(piece, "thanAny")
      ? sentence.free().findLast((other) => other.start < piece.start && is(other, "more", "less"))
      : undefined;
    if (degree) degree.cues = [is(degree, "more") ? "max" : "min"];
    if (piece.ordinal && is(next, "to") && is(sentence.near(next, 1), "last"))
      sentence.pieces.splice(sentence.pieces.indexOf(next), 1);
    // "total orders" and "tổng số đơn" count.
    const things =
      next?.lead.length === 0 &&
      (next.noun ||
        is(next, "rows") ||
        sentence.names(next, isCode) ||
        (sentence.names(next, ({ type }) => type === "text") && !sentence.names(next, isMeasure)));
    if (
      is(piece, "sum") &&
      !piece.columns &&
      things &&
      !sentence.pieces.some((other) => sentence.names(other, isMeasure))
    )
      piece.cues = ["count"];
    // In "by number of bedrooms" the column is the number.
    if (sentence.strict && is(piece, "count") && !piece.columns && is(before, "by") && sentence.names(next, isMeasure))
      sentence.pieces.splice(sentence.pieces.indexOf(piece), 1);
    // Before a name, "ba" is a title (bà) and not three.
    if (piece.text.toLowerCase() === "ba" && next?.partial && next.cells) sentence.use(piece);
    // In "what game was released next" the game is wanted, not its date of release.
    if (
      !sentence.strict &&
      piece.text.endsWith("ed") &&
      piece.columns?.every(isTime) &&
      before?.noun &&
      is(sentence.near(before, -1), "which") &&
      is(next, "after", "before")
    )
      sentence.use(piece);
    // "lọc mấy đơn này" asks for those orders, and not how many.
    if (
      /^m[aấ]y$/i.test(piece.text) &&
      is(before, "filter", "export", "sort", "not", "which") &&
      !piece.lead.includes("co") &&
      before === sentence.pieces[0]
    )
      sentence.pieces.splice(sentence.pieces.indexOf(piece), 1);
    // "A nhiều hay B nhiều"
    if (is(piece, "many") && sentence.says("or") && piece === sentence.pieces.at(-1)) piece.cues = ["more"];
    // "20+ seats"
    if (piece.text === "+" && before?.number !== undefined && before.end === piece.start && next?.start !== piece.end)
      piece.cues = ["orMore"];
    // A column of codes headed "Số phiếu" is spelled like "how many slips".
    if (
      /^s[oố] /i.test(piece.text) &&
      sentence.names(piece, isCode) &&
      !next?.cells?.some(({ column }) => column === piece.columns[0]!.name) &&
      !sentence.says("which")
    )
      Object.assign(piece, { cues: ["count", "rows"], columns: undefined });
    // "trung bình 1 đơn" is the mean for each order.
    if (piece.number === 1 && sentence.says("mean") && next) {
      if (next.noun || sentence.names(next, isCode) || is(next, ...PARTS))
        Object.assign(piece, { number: undefined, cues: ["each"], text: "mỗi" });
      else if (isRowNoun(next.text) && !sentence.names(next, (own) => own === peopleColumn(sentence.table)))
        sentence.use(piece, next);
    }
    if (piece.ordinal && piece.lead.includes("dung") && !rank && !sentence.says(...RANKING))
      sentence.pieces.splice(sentence.pieces.indexOf(piece) + 1, 0, {
        ...piece,
        ordinal: undefined,
        lead: [],
        cues: ["best"],
      });
    const placing =
      sentence.names(next, isRank) ||
      sentence.names(before, isRank) ||
      /(?:placed|came|come)(?:,in)?$/.test(piece.lead.join());
    if (
      rank &&
      placing &&
      /^first$/i.test(piece.text) &&
      sentence.pieces.length > 2 &&
      (piece.lead.length > 0 || sentence.says("howMany", "count") || numbersOf(rank).lastIndexOf(1) > 0)
    )
      Object.assign(piece, { cues: undefined, ordinal: 1 });
    if (
      rank &&
      is(piece, "best") &&
      next?.number &&
      piece.lead.join() === "in,the" &&
      sentence.says("howMany", "count")
    ) {
      Object.assign(piece, { cues: ["atMost"] });
      sentence.pieces.splice(sentence.pieces.indexOf(next) + 1, 0, {
        ...next,
        number: undefined,
        lead: [],
        columns: [rank],
      });
    }
  }
}

/** Where months are plain numbers, "từ tháng 2 đến tháng 4" is put as "tháng từ 2 đến 4". */
function boundNumbered({ pieces }: Sentence): void {
  for (let at = 0; at < pieces.length - 2; at++) {
    const [cue, name, value] = pieces.slice(at) as [Piece, Piece, Piece];
    const isNumbered = name.columns?.every(
      (column) => column.type === "number" && !isMeasure(column) && !isTime(column),
    );
    if (!isNumbered || value.number === undefined) continue;
    if (is(cue, "to") && pieces[at - 1]?.number !== undefined) pieces.splice(at + 1, 1);
    else if (is(cue, "from", "before", "after", "atLeast", "atMost"))
      pieces.splice(at, 2, { ...name, start: cue.start }, { ...cue, start: name.start });
  }
}

/** In "scored below 60 on the final", a word for several columns means the one that is named outright. */
function narrowVagueNames({ pieces, strict }: Sentence): void {
  for (const piece of strict ? [...pieces] : []) {
    const vague = (piece.columns?.length ?? 0) > 1 && !piece.cues && piece.columns!.every(isMeasure);
    const isVerb = /ed$/.test(piece.text);
    const named = pieces.some(
      ({ columns, partial }) =>
        columns?.length === 1 && !partial && isMeasure(columns[0]!) && (isVerb || piece.columns?.includes(columns[0]!)),
    );
    if (vague && named && !pieces.some((other) => is(other, "and", "or", "versus")))
      pieces.splice(pieces.indexOf(piece), 1);
  }
}

/** "what did Kim pay" asks for an amount, and "what did Kim pay for" for things. */
function askAmount(sentence: Sentence): void {
  const { tokens } = sentence.said;
  const at = tokens.findIndex(
    ({ key }, own) => key === "what" && /^(?:did|do|does|have|has)$/.test(tokens[own + 1]?.key ?? ""),
  );
  const verb = spending.scan(tokens).find(({ from }) => from > at);
  const dangles = /^(?:for|on|with)$/.test(tokens.findLast(({ kind }) => kind !== "mark")?.key ?? "");
  const piece = sentence.pieceAt(at);
  const unknown = sentence.pieces.find(
    (own, place) =>
      /^costs?$/i.test(own.text) && isUnknown(own) && (verb ?? is(sentence.pieces[place + 1], "max", "min")),
  );
  // "cost" is a verb here, and names no column.
  if (unknown && (piece ?? sentence.says("which", "howMuch"))) Object.assign(unknown, { used: true, cues: ["paid"] });
  if (piece && verb && !dangles && !sentence.says(...RANKING) && sentence.table.columns.some(isMoney))
    Object.assign(piece, { cues: ["howMuch"], text: "how much" });
}

/** In "điểm cuối kỳ" the first word only says what kind of figure the header is. */
function dropKindOfFigure(sentence: Sentence): void {
  const { pieces } = sentence;
  for (const piece of sentence.strict ? [...pieces] : []) {
    const next = sentence.near(piece, 1);
    const isHeader = next?.lead.length === 0 && !next.partial && !next.cues && sentence.names(next, isMeasure);
    if (isHeader && piece.partial && !piece.cues && piece.columns?.every(isMeasure)) {
      next.lead = piece.lead;
      pieces.splice(pieces.indexOf(piece), 1);
    }
  }
}

/** A cell may read like a word of the language: a grade of "Trung bình", a unit of "hộp". */
function settleCells(sentence: Sentence): void {
  const { pieces } = sentence;
  for (const piece of pieces.filter(({ cells }) => cells)) {
    const [before, after] = [sentence.near(piece, -1), sentence.near(piece, 1)];
    const isLabelled = sentence.names(before, ({ name }) => name === piece.cells![0]!.column);
    const besideFigure = [before, after].some((other) => sentence.names(other, isMeasure));
    if (is(before, "howMany") && isCounter(fold(piece.text))) pieces.splice(pieces.indexOf(piece), 1);
    else if (is(piece, "mean") && besideFigure && !isLabelled) piece.cells = undefined;
    else if (is(piece, "mean")) piece.cues = undefined;
  }
}

/** What is counted may only happen to be part of some cells: "how many nights" beside a "Night market". */
function doubtParts(sentence: Sentence): void {
  sentence.pieces.forEach((piece, at) => {
    const { cells, partial, quoted, text, start, lead } = piece;
    if (!sentence.strict || !cells || !partial || quoted || !/^\p{Ll}+$/u.test(text)) return;
    const before = sentence.pieces[at - 1];
    const isCounted =
      is(before, "howMany") &&
      lead.length === 0 &&
      conceptsOf(keyOfText(text)).length > 0 &&
      text.endsWith("s") &&
      cells.every(({ values }) => values.every((value) => !keyOfText(String(value)).endsWith(keyOfText(text))));
    if (isCounted)
      sentence.doubts.push({ about: "meaning", words: text, start, column: cells[0]!.column, choices: [text] });
  });
}

/** A header such as "Total" or "Average" is the word of the language where another measure goes with it. */
export function settleTwins(sentence: Sentence): void {
  dropKindOfFigure(sentence);
  settleCells(sentence);
  doubtParts(sentence);
  askAmount(sentence);
  joinHalves(sentence);
  boundNumbered(sentence);
  narrowVagueNames(sentence);
  for (const piece of sentence.pieces) {
    if (!piece.columns || !piece.cues) continue;
    const next = sentence.near(piece, 1);
    const others = sentence.pieces.some((other) => other !== piece && !other.cues && sentence.names(other, isMeasure));
    if (is(piece, ...PARTS)) continue;
    if (flagLabels(piece.columns[0]!, true) && !piece.partial) {
      piece.cues = undefined;
      continue;
    }
    if (is(piece, "count")) {
      // In "số lượng màu đỏ" the next word starts a condition, and is not what is counted.
      const startsCondition = sentence
        .near(next, 1)
        ?.cells?.some(({ column }) => next?.columns?.some(({ name }) => name === column));
      const counts =
        next &&
        !startsCondition &&
        !next.cells &&
        !next.cues &&
        (next.lead.length === 0 || / of$/.test(piece.text)) &&
        (isUnknown(next) || sentence.names(next, (column) => !isMeasure(column)));
      if (counts || is(next, "rows") || / of$/.test(piece.text)) piece.columns = undefined;
      else piece.cues = undefined;
    } else if (is(piece, "sum", "mean", "share", "max", "min")) {
      const exact = piece.columns.some(({ name }) => name.toLowerCase() === piece.text.toLowerCase());
      const countsRows =
        is(next, "count") && !sentence.says("which", "who")
          ? true
          : is(next, "count") && !sentence.pieces.some(({ cells }) => cells) && !sentence.says(...RANKING);
      if (others || !exact || countsRows) piece.columns = undefined;
      else piece.cues = undefined;
    } else if (
      (sentence.strict && is(piece, "last") && piece.synonym) ||
      is(piece, "rows", "change", "difference", "group", "sold", "beyond", "growth", "where", "same") ||
      (sentence.strict &&
        is(piece, "first", "last", "range", "export", "join", "empty") &&
        piece.columns.some(({ name }) => name.toLowerCase() === piece.text.toLowerCase())) ||
      (is(piece, "sort") && piece !== sentence.pieces[0]) ||
      (is(piece, "which") && piece !== sentence.pieces[0])
    )
      piece.cues = undefined;
    else piece.columns = undefined;
  }
}
