import Papa from "papaparse";
import { Overfull, TableBuilder } from "../build";
import { Misread } from "../column-builder";
import { tableError } from "../errors";
import type { Notation, Table } from "../table";
import { detectEncoding } from "./encoding";
import type { ReadOptions } from "./options";

const CHUNK = 1 << 18;
const DELIMITERS = ["\t", ";", "|", ","];

/** The delimiter that cuts the most lines into the same number of cells. */
function findDelimiter(sample: string): string {
  const score = (delimiter: string): number => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, preview: 60, skipEmptyLines: true });
    const lines = new Map<number, number>();
    for (const { length } of data) if (length > 1) lines.set(length, (lines.get(length) ?? 0) + 1);
    const most = Math.max(0, ...lines.values());
    // One column of decimal commas is cut evenly too, all but its header.
    const oneColumn =
      delimiter === "," && data[0]?.length === 1 && data.slice(1).every((row) => /^-?[\d.]+(,\d+)?$/.test(row.join()));
    return oneColumn || most * 3 < data.length ? 0 : most;
  };
  return DELIMITERS.map((delimiter) => ({ delimiter, score: score(delimiter) })).sort((a, b) => b.score - a.score)[0]!
    .delimiter;
}

const breaksIn = (text: string): number => text.split("\n").length - 1;

/** Text that is not UTF-8 after all, met past the start of the file. */
class NotUtf8 extends Error {
  constructor(readonly bytes: Uint8Array) {
    super("Not UTF-8");
  }
}

async function* chunksOf(file: Blob, encoding: string, { signal, onProgress }: ReadOptions): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: encoding === "utf-8" });
  let carried = "";
  for (let at = 0; at < file.size; at += CHUNK * 8) {
    signal?.throwIfAborted();
    onProgress?.(at / file.size);
    const block = new Uint8Array(await file.slice(at, at + CHUNK * 8).arrayBuffer());
    for (let from = 0; from < block.length; from += CHUNK) {
      const bytes = block.subarray(from, from + CHUNK);
      let text: string;
      try {
        text = carried + decoder.decode(bytes, { stream: true });
      } catch {
        throw new NotUtf8(bytes);
      }
      carried = text.endsWith("\r") ? "\r" : "";
      yield text.includes("\r")
        ? text
            .slice(0, text.length - carried.length)
            .replace(/\r+\n?/g, (end) => (end.endsWith("\n") ? "\n" : "\n".repeat(end.length)))
        : text;
    }
  }
}

async function readOnce(
  file: Blob,
  name: string,
  encoding: string,
  keepTexts: Set<string>,
  options: ReadOptions,
): Promise<Table> {
  let reader: { parser: Papa.Parser; builder: TableBuilder } | undefined;
  let rest = "";
  let line = 1;
  let rowsRead = 0;
  /** Where a row starts is its index plus the line breaks inside the cells above it. */
  const innerBreaks: [row: number, count: number][] = [];
  let skipped = 0;

  function open(): NonNullable<typeof reader> {
    if (rest.slice(0, 2000).split("\0").length > Math.min(rest.length, 2000) / 20 + 1) throw tableError("binary", name);
    const declared = /^"?sep=(.)"?\n/i.exec(rest);
    rest = rest.slice(declared?.[0].length);
    line += skipped = declared ? 1 : 0;
    const delimiter = declared?.[1] ?? findDelimiter(rest.slice(0, 65_536));
    // Spreadsheets separate with semicolons where the comma is the decimal mark, and there the day comes first.
    const hint: Notation =
      delimiter === ";" ? { order: "dmy" } : delimiter === "," && /"-?\d+,\d{3}"/.test(rest) ? { decimal: "." } : {};
    return {
      parser: new Papa.Parser({ delimiter, newline: "\n" }),
      builder: new TableBuilder({ hint, chosen: options.chosen }, keepTexts),
    };
  }

  function parse(more: boolean): TableBuilder {
    const { parser, builder } = (reader ??= open());
    const { data, errors, meta } = parser.parse(rest, 0, more) as Papa.ParseResult<string[]>;
    const broken = errors.find(({ index = 0 }) => !more || index < meta.cursor);
    if (broken) throw tableError("quote", name, line + breaksIn(rest.slice(0, broken.index)));
    const quoted = rest.includes('"');
    for (const row of data) {
      const inner = quoted && row.some((cell) => cell.includes("\n")) ? breaksIn(row.join()) : 0;
      if (inner) innerBreaks.push([rowsRead, inner]);
      rowsRead++;
      line += 1 + inner;
      builder.add(row);
    }
    rest = rest.slice(meta.cursor);
    return builder;
  }

  try {
    for await (const text of chunksOf(file, encoding, options)) {
      // A comma followed by a space and a quotation mark opens a quoted cell, as people type it.
      rest += text.includes(', "') && /^[^\n"]*, /.test(rest + text) ? text.replace(/(?<=,) +(?="[^",\n])/g, "") : text;
      parse(true);
      if (rest.length > CHUNK * 16) throw tableError("quote", name, line);
    }
    // An end-of-file mark, as DOS programs write it.
    rest = rest.replace("\x1a", "");
    return parse(false).finish(name);
  } catch (error) {
    if (!(error instanceof Overfull)) throw error;
    const above = innerBreaks.reduce((sum, [row, count]) => sum + (row < error.row ? count : 0), skipped);
    throw tableError("cells", name, error.row + 1 + above, error.found, error.expected);
  }
}

/** Reads a chunk at a time, so that only the typed columns stay in memory. */
export async function readDelimited(file: Blob, name: string, options: ReadOptions): Promise<Table> {
  let encoding = await detectEncoding(new Uint8Array(await file.slice(0, CHUNK).arrayBuffer()));
  for (const keepTexts = new Set<string>(); ;) {
    try {
      return await readOnce(file, name, encoding, keepTexts, options);
    } catch (error) {
      if (error instanceof Misread) keepTexts.add(error.column);
      else if (error instanceof NotUtf8)
        encoding = (await detectEncoding(error.bytes)).replace("utf-8", "windows-1252");
      else throw error;
    }
  }
}
