import type { Language } from "@/core/text/language";
import type { Setting } from "./settings";

export interface Preferences {
  language: Language | "browser";
  theme: "system" | "light" | "dark";
  /** Domains, each with its subdomains, into which finAI injects nothing. */
  neverRead: string[];
}

export const PREFERENCES: Setting<Preferences> = {
  key: "preferences",
  defaults: { language: "browser", theme: "system", neverRead: [] },
};

export function interfaceLanguage({ language }: Preferences): Language {
  if (language !== "browser") return language;
  return navigator.languages.some((tag) => tag.startsWith("vi")) ? "vi" : "en";
}
