import type { Step } from "@/core/table/plan";
import { runPlan } from "@/core/table/run";
import { joinKey } from "@/core/table/steps/combine";
import type { Column, Table } from "@/core/table/table";
import { tokenize } from "@/core/text/tokens";
import { ALL_TABLES } from "./intent";
import { keyOfHeader } from "./link/keys";
import { parseRequest, type ParseOptions } from "./parse";
import type { Parsed } from "./parse/sentence";
import { cues } from "./vocabulary/cues";

export interface Reading extends Parsed {
  /** The tables that the plan runs on, the main one first. */
  tables: Table[];
  /** They, joined or appended. */
  table: Table;
  /** Set when the request fits several tables equally. */
  rivals?: string[];
}

export type ChooseOptions = ParseOptions & { lastTables?: string[] };

const SAMPLE = 2000;

const keysIn = (column: Column, length: number): Set<string> =>
  new Set(Array.from({ length: Math.min(length, SAMPLE) }, (_, row) => joinKey(column, row)).filter(Boolean));

/** The columns to join on: the other table's tells its rows apart, and holds most of this one's values. */
function findJoin(table: Table, other: Table): Step | undefined {
  const pairs = other.columns.flatMap((theirs) => {
    const keys = keysIn(theirs, other.length);
    if (keys.size < Math.min(other.length, SAMPLE) * 0.9) return [];
    return table.columns.map((own) => {
      const values = [...keysIn(own, table.length)];
      const shared = values.filter((value) => keys.has(value)).length / values.length;
      const alike = keyOfHeader(own.name) === keyOfHeader(theirs.name);
      return {
        own,
        theirs,
        score: alike ? (shared > 0 || other.length > SAMPLE ? 1 + shared : 0) : own.type === "text" ? shared : 0,
      };
    });
  });
  const [best] = pairs.filter(({ score }) => score > 0.5).sort((a, b) => b.score - a.score);
  return best && { op: "join", table: 1, column: best.own.name, other: best.theirs.name };
}

const header = ({ columns }: Table): string => columns.map(({ name }) => name).join("\n");
const fit = ({ links, wholeLinks, doubts, skipped }: Parsed): number =>
  links + wholeLinks / 8 - doubts.length * 2 - skipped.length / 4;

/** Takes the names of files and sheets out of a request, and returns the tables that it named. */
function withoutNames(request: string, tables: Table[]): { text: string; named: Table[] } {
  let text = request;
  const named = (part: (name: string) => string | undefined): Table[] =>
    tables.filter(({ name }) => {
      const own = part(name)?.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
      const pattern = own && new RegExp(`(?:(?:sheet|tab|trang tính) )?(?<![\\p{L}\\d])${own}(?![\\p{L}\\d])`, "iu");
      if (pattern) text = text.replace(pattern, " ");
      return pattern && pattern.test(request);
    });
  const files = named((name) => /^.*?\.\w{3,7}(?= ›|$)/.exec(name)?.[0]);
  const sheets = /sheet|tab|trang t/i.test(request) ? named((name) => name.split(" › ")[1]) : [];
  return { text, named: sheets.length > 0 ? sheets : files };
}

/** Reads a request against each table, and against them joined where no one table has all its words. */
export function chooseReading(request: string, all: Table[], options: ChooseOptions): Reading {
  const { text, named } = withoutNames(request, all);
  const picked = all.filter(({ name }) => options.picked.includes(name));
  const candidates = picked.length > 0 ? picked : named.length > 0 ? named : all;
  const read = (tables: Table[], combine: Step[], last?: ParseOptions["last"]): Reading => {
    const table = { ...runPlan(combine, tables), setAside: tables[0]!.setAside };
    const parsed = parseRequest(text, table, { ...options, last });
    return { ...parsed, draft: { ...parsed.draft, combine }, tables, table };
  };

  const before = options.lastTables?.map((name) => all.find((table) => table.name === name));
  if (options.last && before?.every((table) => !!table) && named.length === 0) {
    const edited = read(before, options.last.combine, options.last);
    if (edited.followsUp && (edited.doubts.length === 0 || all.length === 1)) return edited;
    // What it adds may be in another table.
    for (const other of before.length === 1 && options.strict ? all.filter((table) => table !== before[0]) : []) {
      const join = findJoin(before[0]!, other);
      const widened = join && read([before[0]!, other], [join], options.last);
      if (widened?.followsUp && widened.doubts.length === 0) return widened;
    }
  }
  const readings = candidates
    .map((table) => read([table], []))
    .sort((a, b) => fit(b) - fit(a) || b.table.length - a.table.length);
  const best = readings[0]!;
  if (all.length === 1) return best;

  const said = cues.scan(tokenize(text, options.language)).flatMap(({ values }) => values);
  const together = said.includes("join") || said.includes("append") || options.picked.includes(ALL_TABLES);
  const alike = candidates.filter((table) => header(table) === header(best.table));
  if (alike.length > 1 && together)
    return read(
      alike,
      alike.slice(1).map((_, at) => ({ op: "append", table: at + 1 })),
    );
  if (
    together ||
    (options.strict && named.length !== 1 && readings.some((other) => other !== best && other.links > 0))
  ) {
    const bySize = all.toSorted((a, b) => b.length - a.length).slice(0, 6);
    const joined = bySize.flatMap((table) =>
      bySize.flatMap((other) => {
        const join = header(other) !== header(table) && findJoin(table, other);
        return join ? [read([table, other], [join])] : [];
      }),
    );
    const [first] = joined.sort((a, b) => fit(b) - fit(a));
    if (first && (together || fit(first) > fit(best))) return first;
    if (together) best.doubts.push({ about: "task" });
  }
  const rivals = readings.filter(
    (other) => fit(other) === fit(best) && (options.strict || header(other.table) === header(best.table)),
  );
  return rivals.length > 1 ? { ...best, rivals: rivals.map(({ table }) => table.name) } : best;
}
