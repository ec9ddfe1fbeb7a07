import type { Aggregate } from "@/core/table/plan";
import { type Column } from "@/core/table/table";
import type { Piece } from "../link/pieces";
import { keyOfHeader, keyOfText } from "../link/keys";
import { conceptsOf, isKind } from "../vocabulary/concepts";
import { isCounter, isRowNoun } from "../vocabulary/cues";
import { unitIn } from "../vocabulary/units";
import { isTopic } from "./leftovers";
import { adds, isCode, isMeasure, isMoney, means, repeats } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";
import { PARTS } from "./slots";

interface Asked {
  fn: Aggregate;
  column?: Column;
  piece: Piece;
}

/** "số dư", "how many calories" and "bao nhiêu tấn" ask for a figure that the table may lack, and not for its rows. */
const mayBeAmount = (sentence: Sentence, cue: Piece, noun: Piece): boolean =>
  !isTopic(sentence, noun) &&
  (/^s[oố]$/i.test(cue.text) ||
    !!unitIn(noun.text) ||
    conceptsOf(keyOfText(noun.text)).some((concept) => !isKind(concept)));

/** "how many urgent bugs", where only "Bug" is a cell. */
function describesCell({ pieces }: Sentence, cue: Piece, word: Piece): boolean {
  const next = pieces[pieces.indexOf(word) + 1];
  return /many|of$/i.test(cue.text) && !!next?.cells && next.lead.length === 0 && !word.text.endsWith("s");
}

/** Without one, "mấy cái" can only count rows. */
const hasQuantity = ({ table }: Sentence): boolean => table.columns.some((own) => adds(own) && !isMoney(own));

const namesGoods = (sentence: Sentence): boolean =>
  sentence.pieces.some(({ cells }) => cells?.some(({ column }) => means(sentence.column(column), "product")));

/** "How many" counts rows, unless it asks for a column of numbers or for different values. */
export function takeCount(sentence: Sentence): Asked | undefined {
  const cues = sentence.free().filter((piece) => is(piece, "count", "howMany"));
  const cue = cues.at(-1);
  if (!cue) return undefined;
  sentence.use(...cues);
  const distinct = sentence.take("distinct");
  const after = sentence
    .free()
    .filter(
      ({ start, cues: own, columns }) =>
        start > cue.start && !(own && !columns && !own.includes("rows") && !PARTS.some((part) => own.includes(part))),
    );
  const noun = after[0];
  const direct =
    noun &&
    noun.lead.every((word) => /^(?:of|the|these|those|other|cac|nhung)$/.test(word)) &&
    sentence.pieces.slice(sentence.pieces.indexOf(cue), sentence.pieces.indexOf(noun)).every(({ cells }) => !cells);
  const next = sentence.pieces[sentence.pieces.indexOf(cue) + 1];
  // "bán được bao nhiêu", of no goods, is the takings.
  const countsSales =
    sentence.says("sold") &&
    (!!next ||
      isCounter(cue.tail) ||
      sentence.pieces.some(({ columns, noun }) => columns ?? noun) ||
      namesGoods(sentence));
  // With nothing to count after it, "bao nhiêu" is "how much".
  const opensSentence =
    (sentence.pieces[0] === cue && !cue.lead.some((word) => /^(?:het|xai|tieu|ton|mat|thu|tra|kiem)$/.test(word))) ||
    (isCounter(cue.tail) && !hasQuantity(sentence)) ||
    cue.lead.includes("co") ||
    // "bao nhiêu nữ", where no column holds amounts of goods.
    (!!next?.cells &&
      (!next.amount || !!next.noun) &&
      next.lead.length === 0 &&
      !sentence.table.columns.some((own) => isMeasure(own) && means(own, "quantity", "weight", "stock"))) ||
    (sentence.strict && /many/i.test(cue.text));
  if (is(cue, "howMany") && !direct && !distinct && !opensSentence && !countsSales) {
    cue.cues = ["howMuch"];
    return undefined;
  }
  // "mấy giờ" asks for a time, and counts no rows.
  const unit =
    sentence.strict &&
    next?.lead.length === 0 &&
    next.cues &&
    !next.columns &&
    !is(next, ...PARTS) &&
    unitIn(next.text);
  if (unit) sentence.doubt(next);
  const measured = sentence.free().some((piece) => sentence.names(piece, isMeasure));
  const measureFollows = after
    .slice(0, 2)
    .some(
      (piece, at) =>
        sentence.names(piece, isMeasure) &&
        (at === 0 ||
          (isUnknown(noun!) &&
            !(sentence.strict && noun!.noun && piece.partial) &&
            sentence.near(noun, 1) === piece &&
            piece.lead.length === 0)),
    );
  if (
    !distinct &&
    (measureFollows || (measured && (!direct || !sentence.strict) && !is(noun, "rows") && !sentence.names(noun)))
  )
    return undefined;
  if (
    !noun &&
    !distinct &&
    is(cue, "howMany") &&
    !isCounter(cue.tail) &&
    sentence.pieces.some(
      ({ columns, used, noun, partial }) =>
        columns &&
        !used &&
        !noun &&
        !(sentence.strict && columns.every(isCode)) &&
        !(sentence.strict && partial && !columns.some(isMeasure)),
    )
  )
    return undefined;
  const spansTime = direct && is(noun, "year", "month", "day") && !noun.columns && !sentence.strict;
  if (spansTime && !sentence.says("difference")) sentence.doubts.push({ about: "task" });
  const counted = distinct
    ? (sentence.free().find((piece) => sentence.names(piece) && piece.start > cue.start) ??
      sentence.free().find((piece) => piece.columns))
    : direct
      ? noun
      : undefined;
  const column = sentence.takeColumn(counted);

  if (!column && direct && (isUnknown(noun) || is(noun, "rows"))) {
    const second = sentence.near(noun, 1);
    // A strange word may narrow the rows: it does before their noun, and where a column of codes calls them otherwise.
    const narrows =
      isUnknown(noun) &&
      !noun.noun &&
      !isTopic(sentence, noun) &&
      (describesCell(sentence, cue, noun) ||
        isRowNoun(sentence.table.name) ||
        (second?.lead.length === 0 && (!!second.noun || sentence.names(second, isCode))) ||
        sentence.table.columns.some(
          (own) => isCode(own) && !repeats(own, sentence.table) && keyOfHeader(own.name).includes(" "),
        ));
    if (
      sentence.strict &&
      (narrows ||
        (!noun.noun && isUnknown(noun) && mayBeAmount(sentence, cue, noun)) ||
        (distinct && !is(noun, "rows")))
    )
      sentence.doubt(noun);
    sentence.use(
      noun,
      second &&
        isUnknown(second) &&
        !(sentence.strict && (noun.noun ?? noun.cues)) &&
        second.lead.length === 0 &&
        /[^ -~]/.test(noun.text + second.text) &&
        second.text === second.text.toLowerCase()
        ? second
        : undefined,
    );
  }
  const isCategory =
    column?.type === "text" &&
    repeats(column, sentence.table) &&
    !counted!.partial === !isCode(column) &&
    // "bao nhiêu ca đêm" and "how many guests came from Korea" count the rows of one value, not the values.
    !sentence.pieces.some(
      ({ cells }, at) =>
        cells?.some((link) => link.column === column.name) &&
        !is(sentence.pieces[at - 1], "not") &&
        (sentence.pieces[at - 1] === counted || cells[0]!.values.length === 1),
    ) &&
    (sentence.strict || sentence.pieces.every(({ cells, number }) => !cells && number === undefined));
  return column && (distinct || isCategory || (sentence.strict && column.type === "date" && is(counted, "day")))
    ? { fn: "distinct", column, piece: cue }
    : { fn: "count", piece: cue };
}
