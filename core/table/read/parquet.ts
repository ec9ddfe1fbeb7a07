import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { LIMITS } from "@/core/limits";
import { tableError } from "../errors";
import { tableFromRecords } from "../records";
import type { Table } from "../table";
import type { ReadOptions } from "./options";

export async function readParquet(blob: Blob, name: string, { chosen }: ReadOptions): Promise<Table[]> {
  const file = await blob.arrayBuffer();
  const metadata = parquetMetadata(file);
  const size = metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0);
  if (size > LIMITS.fileBytes) throw tableError("tooLarge", name);
  return [tableFromRecords(name, await parquetReadObjects({ file, metadata, compressors }), { chosen })];
}
