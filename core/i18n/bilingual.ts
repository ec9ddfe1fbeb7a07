import type { Language } from "@/core/text/language";

export type Bilingual<T> = Record<Language, T>;

/** A feature's words in both languages. The compiler checks that each English message has its Vietnamese twin. */
export function bilingual<T>(catalog: { en: T; vi: NoInfer<T> }): Bilingual<T> {
  return catalog;
}
