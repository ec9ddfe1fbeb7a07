import { unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { LIMITS } from "@/core/limits";
import { tableFromRows } from "../build";
import { tableError } from "../errors";
import { toCell } from "../records";
import type { Table } from "../table";
import type { ReadOptions } from "./options";

/** The workbook stored without compression: the reader would inflate it in blob workers, which extensions may not start. */
function unpacked(bytes: Uint8Array, name: string): ArrayBuffer {
  let size = 0;
  const files = unzipSync(bytes, {
    filter: (entry) => /\.(xml|rels)$/.test(entry.name) && (size += entry.originalSize) <= LIMITS.fileBytes,
  });
  if (size > LIMITS.fileBytes) throw tableError("tooLarge", name);
  if (!files["xl/workbook.xml"]) throw tableError("binary", name);
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}

export async function readExcel(file: Blob, name: string, { chosen }: ReadOptions): Promise<Table[]> {
  const sheets = (await readXlsxFile(unpacked(new Uint8Array(await file.arrayBuffer()), name))).filter(
    ({ data }) => data.length > 0,
  );
  return sheets.map(({ sheet, data }) =>
    tableFromRows(
      sheets.length > 1 ? `${name} › ${sheet}` : name,
      data.map((row) => row.map(toCell)),
      { chosen },
    ),
  );
}
