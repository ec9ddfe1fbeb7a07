import type { Utterance } from "@/core/language/utterance";
import type { Column, Table } from "@/core/table/table";
import type { Hit, Phrases } from "@/core/text/phrases";
import { spanOf, type Span } from "@/core/text/tokens";
import type { Draft } from "../intent";
import type { Piece } from "../link/pieces";
import type { Cue } from "../vocabulary/cues";

/** Why a request cannot be answered as it stands. */
export type Doubt =
  | { about: "words"; words: string; start: number; negates?: boolean }
  /** An everyday word that may be one of these cells of a column, or its name. */
  | { about: "meaning"; words: string; start: number; column: string; choices: string[] }
  | { about: "column"; words: string; choices: string[] }
  | { about: "task" };

export interface Parsed {
  draft: Draft;
  doubts: Doubt[];
  /** Words that were taken to name the page's subject. */
  skipped: string[];
  /** How many pieces name a column or a cell. */
  links: number;
  /** How many of them are all of a header or a cell. */
  wholeLinks: number;
  followsUp: boolean;
  /** It has a number or a sign that no plan takes: a sum on a figure, more than a question about rows. */
  isSum: boolean;
}

export const is = (piece: Piece | undefined, ...cues: Cue[]): piece is Piece & { cues: Cue[] | undefined } =>
  piece?.cues?.some((cue) => cues.includes(cue)) ?? false;

export const isUnknown = (piece: Piece): boolean =>
  !piece.cues &&
  !piece.columns &&
  !piece.cells &&
  !piece.period &&
  !piece.ratio &&
  piece.number === undefined &&
  piece.ordinal === undefined;

/** A request's pieces. Each rule takes those that it explains; what is left over is asked about. */
export class Sentence {
  readonly doubts: Doubt[] = [];
  /** The column that the last request put a bound on, which "dưới 6 thì sao" is about too. */
  bounded?: Column;

  constructor(
    readonly said: Utterance,
    readonly pieces: Piece[],
    readonly table: Table,
    /** Columns that the user picked when asked. */
    private readonly picked: string[],
    /** Every word must be placed. A question about a page may also have words for the page's subject. */
    readonly strict: boolean,
  ) {}

  free(): Piece[] {
    return this.pieces.filter(({ used }) => !used);
  }

  /** The piece this many places on, unless it is taken. */
  near(piece: Piece | undefined, offset: number): Piece | undefined {
    const at = piece ? this.pieces.indexOf(piece) : -1;
    const other = at < 0 ? undefined : this.pieces[at + offset];
    return other?.used ? undefined : other;
  }

  find(...cues: Cue[]): Piece | undefined {
    return this.free().find((piece) => is(piece, ...cues));
  }

  /** Whether the request has this cue, taken or not. */
  says(...cues: Cue[]): boolean {
    return this.pieces.some((piece) => is(piece, ...cues));
  }

  /** The piece that has this token. A filler is in none. */
  pieceAt(at: number): Piece | undefined {
    const token = this.said.tokens[at];
    return token && this.pieces.find(({ start, end }) => start <= token.start && token.start < end);
  }

  /** Where the request has these words, other than in the name of a column, a cell or a period. */
  spoken<T>(words: Phrases<T>): (Hit<T> & Span)[] {
    const { tokens } = this.said;
    const isNamed = (at: number): boolean => {
      const { columns, cells, period, partial } = this.pieceAt(at) ?? {};
      // "tính ca sáng" has no "tính cả" in a table of shifts.
      const isHeader = this.table.columns.some(({ name }) => name.toLowerCase() === tokens[at]!.word);
      return isHeader || !!(cells ?? period) || (!!columns && !partial);
    };
    return words
      .scan(tokens)
      .filter(({ to }) => !isNamed(to - 1))
      .map((hit) => ({ ...hit, ...spanOf(tokens, hit.from, hit.to) }));
  }

  /** Which of the utterance's clauses a piece is in. */
  clauseOf({ start }: Span): number {
    const { clauses, tokens } = this.said;
    return clauses.findIndex(({ to }) => start < tokens[to - 1]!.end);
  }

  use(...pieces: (Piece | undefined)[]): void {
    for (const piece of pieces) if (piece) piece.used = true;
  }

  take(...cues: Cue[]): Piece | undefined {
    const found = this.free().filter((piece) => is(piece, ...cues));
    this.use(...found);
    return found[0];
  }

  column(name: string): Column {
    return this.table.columns.find((column) => column.name === name)!;
  }

  /** One of several columns that some words could mean. */
  choose(candidates: Column[], words: string, ask = this.strict): Column | undefined {
    const picked = candidates.find(({ name }) => this.picked.includes(name));
    if (!picked && ask && candidates.length > 1)
      this.doubts.push({ about: "column", words, choices: candidates.map(({ name }) => name) });
    return picked ?? candidates[0];
  }

  names(
    piece: Piece | undefined,
    fits: (column: Column) => boolean = () => true,
  ): piece is Piece & { columns: Column[] } {
    return piece?.columns?.some(fits) ?? false;
  }

  /** Takes a piece as the name of a column. */
  takeColumn(piece: Piece | undefined, fits: (column: Column) => boolean = () => true): Column | undefined {
    if (!this.names(piece, fits)) return undefined;
    piece.used = true;
    return this.choose(
      piece.columns.filter(fits),
      piece.text,
      this.strict && piece.columns.every(({ type }) => type !== "text"),
    );
  }

  doubt(piece: Piece): void {
    this.doubts.push({ about: "words", words: piece.text, start: piece.start, negates: is(piece, "not") });
    piece.used = true;
  }
}
