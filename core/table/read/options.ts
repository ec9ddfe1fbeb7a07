import type { Notation } from "../table";

export interface ReadOptions {
  /** What the user said about columns that could be read two ways. */
  chosen?: Notation;
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}
