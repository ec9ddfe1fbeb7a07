import { phraseTable } from "@/core/text/phrases";
import type { Piece } from "../link/pieces";
import { isMeasure } from "../parse/roles";
import { is, type Sentence } from "../parse/sentence";
import { PARTS } from "../parse/slots";

/** Words that stand for the last result. */
export interface Pointer {
  /** "người đó" needs a result of one row; "of those" takes any. */
  single: boolean;
  /** The word that says what is pointed at: "tháng" in "tháng đó". */
  noun?: Piece;
}

const words = phraseTable({
  one: "that/this one/person/guy, he, she, him, his, her, người/anh/chị/ông/bà/cô/bạn/em/đứa/thằng đó/ấy/đấy, người này",
  any: "they, them, those, their, there, it, which ones, gồm những/các, là những, họ, bọn/tụi nó, cái/chỗ/số/ở đó/ấy/đấy",
  before: "that, that/the same",
  after: "đó, ấy, đấy",
});

/** After these, "that" opens no clause. */
const LEADS = /^(?:of|for|in|on|at|from|during|break|split|group|is|was|does|did)$/;

function pointerOf(
  sentence: Sentence,
  { from, to, values: [kind] }: ReturnType<typeof words.scan>[number],
): Pointer | undefined {
  const { tokens } = sentence.said;
  const [{ word }, before] = [tokens[from]!, tokens[from - 1]?.key ?? ""];
  const isThing = (piece?: Piece): boolean =>
    !!piece?.noun || is(piece, ...PARTS, "rows") || sentence.names(piece, (column) => !isMeasure(column));
  if (kind === "one") return { single: true };
  if (kind === "after")
    return isThing(sentence.pieceAt(from - 1)) ? { single: true, noun: sentence.pieceAt(from - 1) } : undefined;
  if (kind === "before") {
    const noun = isThing(sentence.pieceAt(to)) ? sentence.pieceAt(to) : undefined;
    return LEADS.test(before) || (noun && !isThing(sentence.pieceAt(from - 1))) ? { single: !!noun, noun } : undefined;
  }
  // "hộ" is a courtesy, "are there" is no place, and "customers and their orders" names its own.
  const isOther =
    word === "ho" ||
    (word === "họ" && !!sentence.pieceAt(to)?.cells) ||
    (/^(?:gom|la)$/.test(tokens[from]!.key) && sentence.pieces.some(({ end }) => end < tokens[from]!.start)) ||
    (word === "there" && [before, tokens[to]?.key].some((key) => /^(?:is|are|was|were)$/.test(key ?? ""))) ||
    (word === "it" && !/^(?:of|for|to|on|in|break|split|is|was)$/.test(before)) ||
    (word === "their" && sentence.pieces.some((piece) => piece.end < tokens[from]!.start && isThing(piece)));
  return isOther ? undefined : { single: false };
}

/** Takes the words that point, so that "người" in "người đó" asks for no list of people. */
export function takePointer(sentence: Sentence, limit: number | undefined): Pointer | undefined {
  const among = sentence.find("ofThose");
  // In "orders in May, and how many of those were paid" the request names its own rows.
  if (among)
    return sentence.pieces.some(({ start, cells }) => cells && start < among.start) ? undefined : { single: false };
  for (const hit of sentence.spoken(words)) {
    const pointer = pointerOf(sentence, hit);
    if (!pointer) continue;
    const own = sentence.pieces.filter(
      (piece) => piece === pointer.noun || (piece.start >= hit.start && piece.end <= hit.end && !is(piece, "which")),
    );
    // "3 người đó" are the last three.
    const count = sentence.pieces[sentence.pieces.indexOf(own[0]!) - 1];
    const isCounted = own.length > 0 && limit !== undefined && count?.number === limit;
    if (isCounted) own.push(count);
    for (const piece of own) sentence.pieces.splice(sentence.pieces.indexOf(piece), 1);
    return isCounted ? { single: false } : pointer;
  }
  return undefined;
}

/** "how many of those" and "người đó", with no last result and no row named before them. */
export function pointsAtNothing(sentence: Sentence): boolean {
  const word = sentence.find("ofThose") ?? sentence.spoken(words).find(({ values }) => values[0] === "one");
  return !!word && sentence.pieces.every((piece) => piece.start >= word.start || is(piece, "howMany", "which"));
}
