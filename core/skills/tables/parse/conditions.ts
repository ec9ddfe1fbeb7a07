import type { Condition } from "@/core/table/plan";
import type { ValueLink } from "../link/reading";
import type { Piece } from "../link/pieces";
import { nearestColumn, readComparisons, testOf, type Found } from "./comparisons";
import { excludes, looksBack, readInclusions, readNegations } from "./negations";
import { flagLabels, isCode, isMeasure, isNumeric, means, NO, repeats, stockColumn, usualMeasures, YES } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";

/** "name starts with D", `note contains "late"`: the words after the cue are taken as they are. */
function readPatterns(sentence: Sentence): Found[] {
  return sentence.pieces.flatMap((cue) => {
    const word = sentence.near(cue, 1);
    if (cue.used || !is(cue, "starts", "ends", "contains") || !word) return [];
    // Without diacritics "chứa" (contains) is the commoner "chưa" (not yet).
    if (
      cue.cues?.includes("not") &&
      !word.quoted &&
      !sentence.names(sentence.near(cue, -1), (column) => !isCode(column) && !repeats(column, sentence.table))
    )
      return [];
    const words = sentence
      .free()
      .filter((piece) => piece === word || (word.quoted && piece.quoted && piece.start > word.start));
    const mention = nearestColumn(sentence, cue, ({ type }) => type === "text");
    const column = sentence.takeColumn(mention, ({ type }) => type === "text")?.name ?? word.cells?.[0]?.column;
    if (!column) return [];
    sentence.use(cue, ...words);
    const test = is(cue, "starts") ? "starts" : is(cue as Piece, "ends") ? "ends" : "has";
    return {
      conditions: [{ column, test, values: [words.map(({ text }) => text).join(" ")] }],
      first: cue,
      last: word,
    };
  });
}

function readEmpties(sentence: Sentence): Found[] {
  return sentence.pieces.flatMap((cue) => {
    if (cue.used || !is(cue, "empty", "not") || looksBack(sentence, cue)) return [];
    // "không tính khách sỉ" leaves some rows out, and asks for no empty cell.
    if (excludes(sentence, cue) && !sentence.says("empty")) return [];
    const after = [1, 2].map((offset) => sentence.near(cue, offset));
    const next = after[0] && (isUnknown(after[0]) || is(after[0], "which")) ? after[1] : after[0];
    const mention = is(cue, "empty") && !sentence.names(next) ? sentence.near(cue, -1) : next;
    const follower = sentence.near(mention, 1);
    // In "no rain at the harbour" the cell is not what is denied.
    const isAmountAlone =
      sentence.names(mention, isMeasure) && !!follower?.lead.length && /^(?:no|without|k\S* c[oó])$/i.test(cue.text);
    if (
      !sentence.names(mention) ||
      (mention === next &&
        ((isAmountAlone ? undefined : follower?.cells) ??
          follower?.number ??
          testOf(follower) ??
          is(follower, "empty")))
    )
      return [];
    if (
      /^(?:other|besides|apart|aside|except)/i.test(cue.text) ||
      mention.lead.some((word) => word === "cot" || word === "column")
    )
      return [];
    const column = sentence.takeColumn(mention)!;
    sentence.use(cue);
    // "did not score points" names the column twice.
    if (sentence.names(follower, (own) => own === column)) sentence.use(follower);
    const zero: Condition[] =
      isMeasure(column) && is(cue, "not") ? [{ column: column.name, test: "is", values: [0], or: true }] : [];
    return { conditions: [{ column: column.name, test: "empty", values: [] }, ...zero], first: cue, last: mention };
  });
}

/** Of the columns that hold a value: the one named beside it, the one of the values listed with it, or a choice. */
function linkOf(sentence: Sentence, piece: Piece): ValueLink {
  const links = piece.cells!;
  const named = (link: ValueLink, other: Piece | undefined): boolean =>
    sentence.names(other, ({ name }) => name === link.column);
  for (const other of [sentence.near(piece, -1), sentence.near(piece, 1), sentence.near(piece, -2)]) {
    const link = links.find((own) => named(own, other));
    if (link) return link;
  }
  const before = sentence.pieces[sentence.pieces.indexOf(piece) - 1];
  const leaves = is(before, "from") || /(?:out,of|leaving)$/.test(piece.lead.join());
  const arrives = is(before, "to") || /^(?:di|ve|vao|ra|into)$/.test(piece.lead.at(-1) ?? "");
  const end = links.find(
    ({ column }) => (leaves || arrives) && means(sentence.column(column), leaves ? "origin" : "destination"),
  );
  if (end) return end;
  const shared = links.filter((link) =>
    sentence.pieces.some((other) => other !== piece && other.cells?.some(({ column }) => column === link.column)),
  );
  const candidates = shared.length > 0 ? shared : links;
  const column = sentence.choose(
    candidates.map((link) => sentence.column(link.column)),
    piece.text,
  );
  return links.find((link) => link.column === column!.name)!;
}

/** "more gold than France", "the same price as the desk". */
function againstRow(sentence: Sentence, piece: Piece, link: ValueLink): Found | undefined {
  const earlier = sentence.free().filter(({ start }) => start < piece.start);
  const cue = earlier.findLast((other) => is(other, "more", "less", "same"));
  const direct = is(earlier.at(-1), "than") || is(earlier.at(-2), "than") || earlier.at(-1) === cue || is(cue, "same");
  const chooses = sentence.says("or") && !sentence.says("than");
  if (!cue || !direct || chooses || sentence.says("difference")) return undefined;
  if (is(sentence.near(cue, -1), "howMany", "howMuch") && sentence.pieces.filter(({ cells }) => cells).length > 1)
    return undefined;
  const differs =
    sentence.says("howMany", "howMuch") &&
    earlier.length <= 2 &&
    sentence.pieces.some(
      (other) => other.used && other !== piece && other.cells?.some(({ column }) => column === link.column),
    );
  if (differs) return undefined;
  // A value that many rows have names no one row to compare with.
  if (sentence.strict && repeats(sentence.column(link.column), sentence.table)) sentence.doubts.push({ about: "task" });
  const fits = is(cue, "same") ? ({ name }: { name: string }) => name !== link.column : isNumeric;
  const inner = earlier.findLast(
    (other) => other.start > cue.start && sentence.names(other, fits) && !is(other, "count"),
  );
  const column =
    sentence.takeColumn(inner ?? nearestColumn(sentence, cue, isNumeric), fits) ??
    sentence.choose(usualMeasures(sentence.table), cue.text, true);
  if (!column) return undefined;
  sentence.use(cue, ...earlier.filter((other) => other.start > cue.start && is(other, "count")));
  const test = is(cue, "same") ? "is" : testOf(cue)!;
  return {
    conditions: [{ column: column.name, test, values: link.values, against: { column: link.column } }],
    first: cue,
    last: piece,
  };
}

/** A column of yes and no is a condition by its name alone: "escalated". */
function readFlags(sentence: Sentence): Found[] {
  return sentence.free().flatMap((piece): Found[] => {
    const stock = is(piece, "soldOut") && stockColumn(sentence.table);
    const column = piece.columns?.[0];
    const values = (column && flagLabels(column, true)?.values) ?? [];
    const stated =
      is(sentence.near(piece, -1), "by", "each", "group", "sort", "and") ||
      YES.test(sentence.near(piece, 1)?.text ?? "") ||
      NO.test(sentence.near(piece, 1)?.text ?? "-");
    if (!stock && (values.length === 0 || stated)) return [];
    // "chưa đóng tiền": the money is the verb's object, not a column that is asked for.
    const object = sentence.near(piece, 1);
    sentence.use(piece, /^ti[eề]n$/i.test(object?.text ?? "") ? object : undefined);
    return [
      {
        conditions: [{ column: (stock || column!).name, test: "is", values: stock ? [0] : values }],
        first: piece,
        last: piece,
      },
    ];
  });
}

function readCells(sentence: Sentence): Found[] {
  return sentence.pieces.flatMap((piece) => {
    if (piece.used || !piece.cells) return [];
    const link = linkOf(sentence, piece);
    sentence.use(piece);
    const compared = againstRow(sentence, piece, link);
    if (compared) return compared;
    const [before, after] = [sentence.near(piece, -1), sentence.near(piece, 1)];
    const labels = (other: Piece | undefined): boolean =>
      sentence.names(other, ({ name }) => name === link.column) &&
      !is(sentence.near(other, -1), "which", "howMany", "count", "by", "each", "group") &&
      !is(sentence.near(other, 1), "which");
    const first = labels(before) ? before! : piece;
    sentence.use(first, labels(after) && after!.lead.length <= 2 ? after : undefined);
    return { conditions: [{ ...link }], first, last: piece };
  });
}

/** "above average" */
function readAgainstMean(sentence: Sentence): Found[] {
  return sentence.pieces.flatMap((mean) => {
    const cue = sentence.near(mean, is(sentence.near(mean, -1), "than") ? -2 : -1);
    const test = is(cue, "from", "after", "before") ? undefined : testOf(cue);
    if (mean.used || !is(mean, "mean") || mean.columns || /^on /i.test(mean.text) || !test) return [];
    const column =
      sentence.takeColumn(nearestColumn(sentence, mean, isMeasure), isMeasure) ??
      sentence.choose(usualMeasures(sentence.table), mean.text, true);
    sentence.use(cue, mean);
    return column
      ? { conditions: [{ column: column.name, test, values: [], against: "mean" as const }], first: cue!, last: mean }
      : [];
  });
}

/** "cost is higher than revenue": two cells of one row. */
function readAgainstColumn(sentence: Sentence): Found[] {
  return sentence.pieces.flatMap((cue) => {
    // Or "better on the final than the midterm".
    const places = is(sentence.near(cue, 2), "than") ? [1, 3] : [-1, is(sentence.near(cue, 1), "than") ? 2 : 1];
    const [left, right] = places.map((offset) => sentence.near(cue, offset));
    const test = is(cue, "more", "less", "over", "under", "above", "below", "atLeast", "atMost") && testOf(cue);
    // "doanh thu trên số lượng" divides, and "cao hơn chi phí bao nhiêu" subtracts.
    const asksGap = is(sentence.near(right, 1), "howMany", "howMuch") || is(sentence.pieces[0], "howMuch");
    if (cue.used || !test || asksGap || /^tr[eê]n$/i.test(cue.text)) return [];
    // "below the reorder point" is said of the stock.
    const stock = stockColumn(sentence.table);
    const isBound =
      sentence.strict &&
      is(cue, "above", "below", "under") &&
      !sentence.names(left, isMeasure) &&
      sentence.names(right, isMeasure);
    if (isBound && (!stock || right.columns.includes(stock))) sentence.doubt(cue);
    else if (isBound) {
      sentence.use(cue);
      const against = { other: sentence.takeColumn(right, isMeasure)!.name };
      return { conditions: [{ column: stock!.name, test, values: [], against }], first: cue, last: right };
    }
    if (!sentence.names(left, isMeasure) || !sentence.names(right, isMeasure)) return [];
    if (left.columns[0] === right.columns[0] || sentence.near(right, 1)?.number !== undefined) return [];
    const [column, other] = [left, right].map((piece) => sentence.takeColumn(piece, isMeasure)!.name);
    sentence.use(cue);
    return {
      conditions: [{ column: column!, test, values: [], against: { other: other! } }],
      first: left,
      last: right,
    };
  });
}

/** Every condition of a request, in its order. */
export function readConditions(sentence: Sentence): Found[] {
  const found = [readPatterns, readFlags, readAgainstMean, readAgainstColumn, readComparisons, readEmpties, readCells]
    .flatMap((read) => read(sentence))
    .sort((a, b) => a.first.start - b.first.start);
  readNegations(sentence, found);
  readInclusions(sentence, found);
  return found;
}

const sameSubject = (a: Condition, b: Condition): boolean =>
  a.column === b.column && a.part === b.part && a.test === b.test && a.not === b.not && !a.against && !b.against;

/** No cell is two things, so values of one column are alternatives, however they were joined. */
export function mergeConditions(conditions: Condition[]): Condition[] {
  const merged: Condition[] = [];
  for (const condition of conditions) {
    const twin = merged.find((other) => sameSubject(other, condition));
    if (twin && condition.test === "is") twin.values = [...new Set([...twin.values, ...condition.values])];
    else if (twin && condition.test === "between" && !condition.not)
      merged.splice(merged.indexOf(twin) + 1, 0, { ...condition, or: true });
    else merged.push({ ...condition });
  }
  return merged;
}
