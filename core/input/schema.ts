import { z } from "zod";
import { LANGUAGES } from "@/core/text/language";
import { TaskSpecV1 } from "@/core/understand/spec";

export const PageContext = z.object({
  url: z.string(),
  title: z.string(),
  /** The page's `lang` attribute, or "". */
  language: z.string(),
  selection: z.string(),
  excerpt: z.string(),
  has: z.object({ article: z.boolean(), tables: z.boolean(), products: z.boolean(), forms: z.boolean() }),
});
export type PageContext = z.infer<typeof PageContext>;

export const OpenTab = z.object({
  id: z.number(),
  url: z.string(),
  title: z.string(),
  /** The user picked it with `@`. */
  chosen: z.boolean().optional(),
  sleeping: z.boolean().optional(),
});
export type OpenTab = z.infer<typeof OpenTab>;

/** `id` names a record of the `blobs` table. */
export const Attachment = z.object({ id: z.string(), name: z.string(), type: z.string(), size: z.number() });
export type Attachment = z.infer<typeof Attachment>;

export const UnifiedInputCore = z.object({
  input_id: z.string(),
  /** An ISO instant. */
  timestamp: z.string(),
  /** An IANA name, or an offset such as "+07:00". */
  time_zone: z.string(),
  query: z.object({ text_raw: z.string(), text_normalized: z.string(), language: z.enum(LANGUAGES) }),
  page_context: PageContext.nullable(),
  /** The web tabs of the user's window, the open one included. */
  tabs: z.array(OpenTab),
  attachments: z.array(Attachment),
  previous: TaskSpecV1.nullable(),
});
export type UnifiedInputCore = z.infer<typeof UnifiedInputCore>;
