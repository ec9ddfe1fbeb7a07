import type { JobContext } from "@/core/compute/job";
import { LIMITS } from "@/core/limits";
import { fileError, type FileText } from "./document";
import { readPdf } from "./pdf";
import { readText } from "./text";
import { readWord } from "./word";

export type ReadFile = FileText & { read: number; total: number };

/** By what a file holds: its name is often wrong. */
export async function readFile(bytes: Uint8Array, name: string, onProgress: (done: number) => void): Promise<ReadFile> {
  const start = String.fromCharCode(...bytes.subarray(0, 1_024));
  if (start.startsWith("\xd0\xcf\x11\xe0")) throw fileError("oldWord", name);
  const reader = start.startsWith("PK\x03\x04") ? readWord : /(?:^|[^ -~])%PDF-\d/.test(start) ? readPdf : readText;
  const { paragraphs, scannedPages, layout } = await reader(bytes, name, onProgress);
  if (paragraphs.length === 0) throw fileError(scannedPages?.length ? "scan" : "empty", name);
  let total = 0;
  const kept = paragraphs.flatMap((paragraph) => {
    const text = paragraph.text.slice(0, Math.max(0, LIMITS.pageCharacters - total));
    total += paragraph.text.length;
    return text ? { ...paragraph, text } : [];
  });
  return {
    paragraphs: kept,
    layout: layout?.slice(0, LIMITS.pageCharacters),
    scannedPages,
    read: Math.min(total, LIMITS.pageCharacters),
    total,
  };
}

/** A follow-up asks about the same file. */
let latest: { id: string; file: ReadFile } | undefined;

export const readJobs = {
  async readDocument(
    { id, name }: { id: string; name: string },
    { store, report, signal }: JobContext,
  ): Promise<ReadFile> {
    if (latest?.id === id) return latest.file;
    const stored = await store.blobs.get(id);
    if (!stored) throw fileError("gone", name);
    const file = await readFile(new Uint8Array(await stored.blob.arrayBuffer()), name, (done) => {
      signal.throwIfAborted();
      report(done);
    });
    latest = { id, file };
    return file;
  },
};
