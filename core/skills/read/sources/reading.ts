import type { Source } from "@/core/answer/passages";
import type { Post } from "@/core/page/reading/posts";
import type { Language } from "@/core/text/language";
import type { SkillContext } from "@/core/turn/ports";

/** A source, with what was learnt in reading it. */
export interface Reading extends Source {
  kind: "page" | "file" | "video" | "text";
  posts?: Post[];
  isThread?: boolean;
  read: number;
  total: number;
  /** What the user should know of it: pages that were scans, a missing transcript. */
  warning?: string;
}

/** The ports, and the language to reply in. */
export type Reader = SkillContext & { language: Language };

export function wholly(source: Source, kind: Reading["kind"]): Reading {
  const total = source.paragraphs.reduce((sum, { text }) => sum + text.length, 0);
  return { ...source, kind, read: total, total };
}
