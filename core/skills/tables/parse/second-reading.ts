import type { Utterance } from "@/core/language/utterance";
import type { Table } from "@/core/table/table";
import type { Language } from "@/core/text/language";
import type { Piece } from "../link/pieces";
import { findShadows } from "../link/shadows";
import { flagLabels, isMeasure } from "./roles";
import type { Parsed } from "./sentence";

const MOST_TRIED = 4;

const planOf = ({ draft }: Parsed): string => JSON.stringify(draft);

/**
 * A word that does nothing in the plan, and that the table has, may be a dropped condition. The request is read again
 * without it and with the table's name in its place. If only the second changes the plan, it wins or is asked about.
 */
export function withSecondReading(
  said: Utterance,
  first: Parsed,
  {
    table,
    pieces,
    language,
    read,
  }: { table: Table; pieces: Piece[]; language: Language; read: (text: string) => Parsed },
): Parsed {
  const { text } = said;
  const named = pieces.flatMap(({ cells = [], columns = [] }) => [
    ...cells.map(({ column }) => column),
    ...columns.filter((own) => isMeasure(own) || flagLabels(own, true)).map(({ name }) => name),
  ]);
  const figures = table.columns.filter(isMeasure).map(({ name }) => name);
  const settled = figures.some((name) => named.includes(name)) ? [...named, ...figures] : named;
  const open = findShadows(said, pieces, table, language).filter(({ column }) => !settled.includes(column));
  const plan = planOf(first);
  for (const { start, end, text: words, column, names, evident } of open.slice(0, MOST_TRIED)) {
    const readWith = (other: string): Parsed => read(text.slice(0, start) + other + text.slice(end));
    if (planOf(readWith("")) !== plan) continue;
    const second = readWith(`"${names[0]}"`);
    if (second.doubts.length > 0 || planOf(second) === plan) continue;
    if (evident) return second;
    return { ...first, links: second.links, doubts: [{ about: "meaning", words, start, column, choices: names }] };
  }
  return first;
}
