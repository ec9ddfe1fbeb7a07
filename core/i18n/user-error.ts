import type { Bilingual } from "./bilingual";

/** A failure whose message is meant for the user: what happened, and what to do next. It ends the turn as failed. */
export class UserError extends Error {
  constructor(readonly text: Bilingual<string>) {
    super(text.en);
  }
}

/** One message of a catalog, in both languages. */
export function inBoth<T>(catalog: Bilingual<T>, pick: (messages: T) => string): Bilingual<string> {
  return { en: pick(catalog.en), vi: pick(catalog.vi) };
}

function isStorageFull(error: unknown): boolean {
  // Dexie wraps the browser's error in one of its own.
  const { name, inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return name === "QuotaExceededError" || (inner !== undefined && isStorageFull(inner));
}

/** What to tell the user about anything that was thrown. */
export function explainError(error: unknown): Bilingual<string> {
  if (error instanceof UserError) return error.text;
  if (isStorageFull(error)) {
    return {
      en: "The browser has no room left to save this. Free some disk space or delete old conversations, then try again.",
      vi: "Trình duyệt đã hết chỗ lưu. Hãy giải phóng ổ đĩa hoặc xóa bớt cuộc trò chuyện cũ rồi thử lại.",
    };
  }
  const detail = (error instanceof Error ? error.message : String(error)).slice(0, 160);
  return {
    en: `Something went wrong inside finAI (${detail}). Try again.`,
    vi: `finAI gặp lỗi bên trong (${detail}). Hãy thử lại.`,
  };
}
