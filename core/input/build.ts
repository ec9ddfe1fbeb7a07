import { detectLanguage } from "@/core/text/detect-language";
import { squeeze } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import type { UnifiedInputCore } from "./schema";

export interface InputParts extends Partial<Omit<UnifiedInputCore, "query">> {
  text: string;
  /** The language to assume when the text shows none, such as a bare sum. */
  fallbackLanguage?: Language;
}

export function buildInput({ text, fallbackLanguage = "en", ...parts }: InputParts): UnifiedInputCore {
  const normalized = squeeze(text.normalize("NFC"));
  const language = detectLanguage(normalized) ?? fallbackLanguage;
  return {
    input_id: parts.input_id ?? crypto.randomUUID(),
    timestamp: parts.timestamp ?? new Date().toISOString(),
    time_zone: parts.time_zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    query: { text_raw: text, text_normalized: normalized, language },
    page_context: parts.page_context ?? null,
    tabs: parts.tabs ?? [],
    attachments: parts.attachments ?? [],
    previous: parts.previous ?? null,
  };
}
