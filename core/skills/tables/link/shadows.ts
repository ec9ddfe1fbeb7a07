import type { Utterance } from "@/core/language/utterance";
import type { Table } from "@/core/table/table";
import { fold } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { canBe, type Span, type Token } from "@/core/text/tokens";
import { flagLabels, isMeasure } from "../parse/roles";
import { keyOfText } from "./keys";
import { Lexicon } from "./lexicon";
import type { ValueLink } from "./reading";
import type { Piece } from "./pieces";

/** Words that were read as the language's own, and that the table has too: "do" (đó) where a colour is Đỏ. */
export interface Shadow extends Span {
  text: string;
  column: string;
  /** The cells that they may be, or the column's name. */
  names: string[];
  /** They are all of one cell, and stand where only a name can. */
  evident: boolean;
}

/** Before a noun these are grammar, whatever the table has. */
const GRAMMAR =
  /^(?:cua|cac|nhung|la|co|thi|ma|o|tai|trong|vao|ve|ben|qua|cho|di|bi|da|dang|bang|ca|mot|con|loai|ban|mua|chi|thu|tra|lam|the|and|for|with|are|was|all|any|did|has|had|per)$/;
/** These lean on their neighbours, so they are a name only after "của" or "chỉ". */
const AUXILIARIES = /^(?:co|la|thi|ma|duoc|da|dang|bi|het|ra|di|roi|nao|gi|ai|may|nhat|va|voi|hay|khong|chua|tien)$/;
const COMMANDS = /^(?:tim|tinh|xem|cho|lay|hay|dem|ve|loc|xuat|chi|con|tong|co|bo|moi|so)$/;
const PARTICLES = /^(?:vay|the|nha|nhe|a|ha|ta|nhi|do|day|ban|em|anh|chi)$/;
const PRONOUNS = /^(?:minh|toi|em|anh|chi|ban|ta)$/;
const BEFORE_NAME = /^(?:cua|chi|rieng|tru|only|just|except)$/;
const PREDICATES = /^(?:ban|mua|lam|may|dat|co|da|duoc|thu|chi|tra|het|ton|bao|gia|o)$/;

const isLinked = ({ columns, cells, period, number, ordinal, ratio }: Piece): boolean =>
  (columns ?? cells ?? period ?? number ?? ordinal ?? ratio) !== undefined;

/** Whether the label has the typed word, with the diacritics that it is known to have or to lack. */
const spells = (label: string, token: Token): boolean =>
  label
    .toLowerCase()
    .split(/[^\p{L}\p{M}]+/u)
    .some((word) => canBe(token, word));

/** Every word or pair of words that is linked to nothing, and that could be. Pairs come first. */
export function findShadows({ text, tokens }: Utterance, pieces: Piece[], table: Table, language: Language): Shadow[] {
  const lexicon = new Lexicon(table);
  const keyAt = (at: number): string => tokens[at]?.key ?? "";
  const pieceAt = (at: number): Piece | undefined =>
    tokens[at] && pieces.find(({ start, end }) => start <= tokens[at]!.start && tokens[at]!.start < end);
  const isOpen = (at: number): boolean => {
    const [token, piece] = [tokens[at], pieceAt(at)];
    const asTyped = token?.kind === "word" && fold(text.slice(token.start, token.end)) === token.key;
    return asTyped && !(piece && isLinked(piece));
  };

  function isEveryday(at: number): boolean {
    const [before, key, piece, next] = [keyAt(at - 1), keyAt(at), pieceAt(at), pieceAt(at + 1)];
    if (key.length < (language === "en" ? 3 : 2) || piece?.text.includes(" ")) return true;
    if (BEFORE_NAME.test(before) && !/\w/.test(keyAt(at + 1).replace(/^thoi$/, ""))) return false;
    const beforeNoun = !!next && (isLinked(next) || !!next.noun);
    return (
      AUXILIARIES.test(key) ||
      (beforeNoun && (GRAMMAR.test(key) || !!piece)) ||
      (at === 0 && COMMANDS.test(key) && !(key !== "chi" && /^(?:ban|lam|duoc|da)$/.test(keyAt(1)))) ||
      (PRONOUNS.test(key) && (/^(?:cho|giup|ho|gium)$/.test(before) || /^(?:oi|muon|can|hoi)$/.test(keyAt(at + 1)))) ||
      (PARTICLES.test(key) && !/\w/.test(keyAt(at + 1)) && /^(?:nhieu|nhat|nao|gi|roi|khong|tien|di)$/.test(before))
    );
  }

  function shadowsOf(from: number, to: number): Shadow[] {
    const span = { start: tokens[from]!.start, end: tokens[to - 1]!.end };
    const typed = text.slice(span.start, span.end);
    const key = keyOfText(typed);
    if (!lexicon.knows(key)) return [];
    const isSpelled = (label: string): boolean => tokens.slice(from, to).every((token) => spells(label, token));
    const isSubject = from === 0 && PREDICATES.test(keyAt(to));
    const ofCells = (links: ValueLink[], whole: boolean): Shadow[] =>
      links.flatMap(({ column, values }) => {
        const names = values.map(String).filter(isSpelled);
        const placed = isSubject || BEFORE_NAME.test(keyAt(from - 1)) || !!pieceAt(from - 1)?.cells;
        const isVerb = GRAMMAR.test(key) || PRONOUNS.test(key) || (from > 0 && PREDICATES.test(key));
        const evident = whole && placed && !isVerb && links.length === 1 && names.length === 1;
        return names.length > 0 ? { ...span, text: typed, column, names, evident } : [];
      });
    const whole = [lexicon.cellsNamed(key, typed), lexicon.cellsEnding(key, typed)].find(({ length }) => length > 0);
    if (whole) return ofCells(whole, true);
    if (to === from + 1 && GRAMMAR.test(key)) return [];
    const columns = lexicon
      .columnsWith(key, typed)
      .filter((column) => isSpelled(column.name) && (isMeasure(column) ? !pieceAt(from) : flagLabels(column, true)));
    return [
      ...(language === "vi" && (isSubject || to > from + 1) ? ofCells(lexicon.cellsWith(key, typed), false) : []),
      ...columns.map(({ name }) => ({ ...span, text: typed, column: name, names: [name], evident: false })),
    ];
  }

  return [
    ...tokens.flatMap((_, at) => (isOpen(at) && isOpen(at + 1) ? shadowsOf(at, at + 2) : [])),
    ...tokens.flatMap((_, at) => (isOpen(at) && !isEveryday(at) ? shadowsOf(at, at + 1) : [])),
  ];
}
