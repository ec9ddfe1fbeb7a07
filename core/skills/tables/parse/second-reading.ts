import type { Table } from "@/core/table/table";
import type { Shadow } from "../link/shadows";
import type { Parsed } from ".";
import { isMeasure } from "./roles";

const MOST_TRIED = 4;

const planOf = ({ draft }: Parsed): string => JSON.stringify(draft);

/**
 * A word that does nothing in the plan, and that the table has, may be a dropped condition. The request is read again
 * without it and with the table's name in its place. If only the second changes the plan, it wins or is asked about.
 */
export function withSecondReading(
  text: string,
  first: Parsed,
  shadows: Shadow[],
  { table, named, read }: { table: Table; named: string[]; read: (text: string) => Parsed },
): Parsed {
  const namesFigure = table.columns.some((column) => isMeasure(column) && named.includes(column.name));
  const open = shadows.filter(
    ({ column }) =>
      !named.includes(column) && !(namesFigure && table.columns.some((own) => own.name === column && isMeasure(own))),
  );
  for (const { start, end, text: words, column, names, evident } of open.slice(0, MOST_TRIED)) {
    const readWith = (other: string): Parsed => read(text.slice(0, start) + other + text.slice(end));
    if (planOf(readWith("")) !== planOf(first)) continue;
    const second = readWith(`"${names[0]}"`);
    if (second.doubts.length > 0 || planOf(second) === planOf(first)) continue;
    if (evident) return second;
    return { ...first, links: second.links, doubts: [{ about: "meaning", words, start, column, choices: names }] };
  }
  return first;
}
