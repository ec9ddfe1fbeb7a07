import { marked } from "@/core/language/utterance";
import { phraseList } from "@/core/text/phrases";
import type { Piece } from "../link/pieces";
import type { Found } from "./comparisons";
import { isMeasure } from "./roles";
import { is, type Sentence } from "./sentence";

const asking = phraseList("không, chưa, hay/hoặc không/chưa, phải không, no, not");
const particles = phraseList(
  "please, though, either, too, here, out, ra, đi, vào, nhé, nha, nhá, ạ, à, vậy, thế, nhỉ, hả, ta, đâu, nữa, thôi, luôn, giúp, giùm, dùm, hộ, cho, em, anh, chị, bạn, mình, tôi, với",
);
const including = phraseList(
  "including, include, inclusive of, even, counting, add/put back, kể/tính/gồm/lấy/cộng cả, tính/lấy luôn, tính luôn cả",
);

function negate({ conditions }: Found): void {
  // Not (A and B) is (not A) or (not B), and the other way round.
  conditions.forEach((condition, at) => Object.assign(condition, { not: true }, at > 0 && { or: !condition.or }));
}

/** Whether nothing but particles follows it in its clause. A filler does not end one: "chưa giao". */
function endsClause(sentence: Sentence, cue: Piece): boolean {
  const { tokens, marks } = sentence.said;
  let at = tokens.findIndex(({ start }) => start >= cue.end);
  for (let hit = particles.at(tokens, at); hit && !sentence.pieceAt(at)?.cells; hit = particles.at(tokens, at))
    at = hit.to;
  const opensNext = marks.some(
    ({ from, values }) => from === at && (values.includes("then") || values.includes("but")),
  );
  return !tokens[at] || /^[,;.?!)]$/.test(tokens[at]!.word) || (opensNext && !sentence.pieceAt(at)?.cells);
}

/** The "không" of "có đơn nào ở Huế không" only asks. */
export const closesQuestion = (sentence: Sentence, cue: Piece): boolean =>
  is(cue, "not") &&
  endsClause(sentence, cue) &&
  sentence.spoken(asking).some(({ start, end }) => start <= cue.start && end === cue.end);

/** Whether it is a verb of leaving out, such as "không tính", which may stand on either side. */
export const excludes = (sentence: Sentence, cue: Piece): boolean =>
  marked(sentence.said, "notAfter").some(({ from }) => sentence.pieceAt(from) === cue);

/** Whether a negation rules out what was said before it: "đơn hủy không tính", "refunds excluded". */
export function looksBack(sentence: Sentence, cue: Piece): boolean {
  const { pieces } = sentence;
  if (!is(cue, "not")) return false;
  if (endsClause(sentence, cue)) return !closesQuestion(sentence, cue);
  const may = excludes(sentence, cue);
  // With no stop after it, what follows tells: "đơn hủy không tính tổng bao nhiêu".
  const at = pieces.indexOf(cue);
  const asks =
    is(pieces[at + 1], "sum", "mean", "howMany", "howMuch", "again") ||
    (sentence.names(pieces[at + 1], isMeasure) &&
      !pieces.slice(0, at).some((piece) => piece.cues ?? sentence.names(piece, isMeasure)));
  return may && !!pieces[at - 1]?.cells && asks;
}

function between({ pieces }: Sentence, before: Found | undefined, item: Found): Piece[] {
  return pieces
    .slice(before ? pieces.indexOf(before.last) + 1 : 0, pieces.indexOf(item.first))
    .filter(({ used }) => !used);
}

const isCut = ({ said }: Sentence, cue: Piece, { first }: Found): boolean =>
  /[,;.?!]/.test(said.text.slice(cue.end, first.start));

/** "cables and routers", "đơn hủy, đơn hoàn" */
function isListed(sentence: Sentence, before: Found, item: Found): boolean {
  const gap = between(sentence, before, item);
  const joined = gap.some((piece) => is(piece, "and", "or"));
  const alike = before.conditions[0]!.column === item.conditions[0]!.column;
  return (
    gap.every((piece) => is(piece, "and", "or") || (alike && (piece.noun ?? piece.partial))) &&
    (gap.length > 0 || item.first.lead.every((word) => word === ",")) &&
    (alike || (joined && !!item.last.cells))
  );
}

function readLookingBack(sentence: Sentence, found: Found[]): void {
  for (const cue of sentence.free().filter((piece) => looksBack(sentence, piece))) {
    let at = found.findLastIndex(({ last }) => last.start < cue.start);
    const item = found[at];
    if (!item || sentence.clauseOf(item.last) !== sentence.clauseOf(cue)) {
      sentence.doubt(cue);
      continue;
    }
    sentence.use(cue);
    do negate(found[at--]!);
    while (at >= 0 && isListed(sentence, found[at]!, found[at + 1]!));
  }
}

/** A negation reaches over the list that follows it, or that comes before it. */
export function readNegations(sentence: Sentence, found: Found[]): void {
  readLookingBack(sentence, found);
  let reaches = false;
  found.forEach((item, at) => {
    if (item.conditions[0]!.not) return void (reaches = false);
    const before = found[at - 1];
    const gap = between(sentence, before, item);
    const cue = gap
      .slice(-3)
      .findLast((piece) => is(piece, "not") && !endsClause(sentence, piece) && !isCut(sentence, piece, item));
    // "no language" does not deny the cell "Did not name a language".
    const isDenied =
      item.last.partial && item.conditions[0]!.values.every((value) => /n't |\bnot? /i.test(String(value)));
    // "not counting Kim's card payments" rules out the rows that meet both.
    const narrows =
      reaches && !cue && !!item.first.cells && /['’]s$/.test(before!.last.text) && item.first.lead.length === 0;
    if (narrows) return void Object.assign(item.conditions[0]!, { not: true, or: true });
    reaches = (!!cue && !isDenied) || (reaches && isListed(sentence, before!, item));
    if (reaches) negate(item);
    else if (before && gap.length === 1 && is(gap[0], "or")) item.conditions[0]!.or = true;
    sentence.use(cue);
  });
}

export function readInclusions(sentence: Sentence, found: Found[]): void {
  for (const word of sentence.spoken(including)) {
    const item = found.find(({ first }) => first.start >= word.end);
    const gap = item && sentence.pieces.filter(({ start }) => start >= word.end && start < item.first.start);
    // "orders that include a desk" are some of the orders.
    const describes = /^(?:that|which|chi|only)$/.test(sentence.said.tokens[word.from - 1]?.key ?? "");
    // In a request that has its diacritics, "ca" is a shift and not "cả".
    const isShift = sentence.said.tokens[word.to - 1]!.word === "ca" && /[^ -~]/.test(sentence.said.text);
    if (!item || describes || isShift || item.conditions[0]!.not || !gap!.every(({ noun, partial }) => noun ?? partial))
      continue;
    sentence.use(...sentence.pieces.filter(({ start }) => start >= word.start && start < word.end));
    const list = found.slice(found.indexOf(item));
    const end = list.findIndex((own, at) => at > 0 && !isListed(sentence, list[at - 1]!, own));
    const listed = end < 0 ? list : list.slice(0, end);
    // "tính cả A và B" is both of them.
    if (listed.length === 1 || sentence.said.tokens[word.from]!.key !== "tinh")
      for (const own of listed) own.included = true;
  }
}

/** "số lượng chứ không phải doanh thu", "by month instead of by city": what is taken back is no part of the plan. */
export function dropCorrected(sentence: Sentence): void {
  const { pieces } = sentence;
  const cue = sentence.find("insteadOf") ?? (sentence.says("correction") ? sentence.find("not") : undefined);
  if (!cue) return;
  const at = pieces.indexOf(cue);
  const end = pieces.findIndex(
    (piece, own) =>
      own > at &&
      !piece.noun &&
      !is(piece, "by", "each") &&
      !(piece.columns && pieces[own + 1]?.cells && pieces[own + 1]!.lead.length === 0),
  );
  const old = pieces[end];
  const isReplaced =
    old &&
    pieces.some(
      (other) =>
        other !== old &&
        (old.cells
          ? other.cells?.some(({ column }) => column === old.cells![0]!.column)
          : old.period
            ? other.period
            : old.columns
              ? (other.columns ?? is(other, "count", "month", "year"))
              : old.cues && is(other, "sum", "mean", "median", "max", "min")),
    );
  if (isReplaced) pieces.splice(at, end - at + 1);
  else cue.cues = ["not"];
}
