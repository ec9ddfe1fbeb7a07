import { UserError } from "@/core/i18n/user-error";
import { LIMITS } from "@/core/limits";
import { tableError } from "../errors";
import type { Table } from "../table";
import { decodeText } from "./encoding";
import type { ReadOptions } from "./options";

async function readByContent(file: Blob, name: string, options: ReadOptions): Promise<Table[]> {
  const start = new Uint8Array(await file.slice(0, 512).arrayBuffer());
  const magic = String.fromCharCode(...start.subarray(0, 4));
  if (magic === "\xd0\xcf\x11\xe0") throw tableError("oldExcel", name);
  if (magic === "PK\x03\x04") return (await import("./excel")).readExcel(file, name, options);
  if (magic === "PAR1") return (await import("./parquet")).readParquet(file, name, options);
  const text = await decodeText(start);
  if (magic === "%PDF" || /^\s*<(?:[!?]|html|table)/i.test(text)) throw tableError("binary", name);
  if (/^\s*(?:\{|\[\s*[[{"\d\]])/.test(text) || /\.(?:nd)?jsonl?$/i.test(name))
    return (await import("./json")).readJson(file, name, options);
  return [await (await import("./delimited")).readDelimited(file, name, options)];
}

/** The tables of a CSV, TSV, Excel, JSON, JSON Lines or Parquet file. It uses import(), so not in the background. */
export async function readTables(file: Blob, name: string, options: ReadOptions = {}): Promise<Table[]> {
  if (file.size > LIMITS.fileBytes) throw tableError("tooLarge", name);
  if (file.size === 0) throw tableError("empty", name);
  const tables = await readByContent(file, name, options).catch((error: unknown) => {
    throw error instanceof UserError || options.signal?.aborted ? error : tableError("damaged", name);
  });
  const filled = tables.filter(({ columns }) => columns.length > 0);
  if (filled.length === 0) throw tableError("empty", name);
  return filled;
}
