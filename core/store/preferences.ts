import { z } from "zod";
import { LANGUAGES, type Language } from "@/core/text/language";
import { defineSetting } from "./setting";

const Preferences = z.object({
  language: z.enum([...LANGUAGES, "browser"]),
  theme: z.enum(["system", "light", "dark"]),
  /** Domains, each with its subdomains, into which finAI injects nothing. */
  neverRead: z.array(z.string().min(1)),
});
export type Preferences = z.infer<typeof Preferences>;

export const PREFERENCES = defineSetting("preferences", Preferences, {
  language: "browser",
  theme: "system",
  neverRead: [],
});

export function interfaceLanguage({ language }: Preferences): Language {
  if (language !== "browser") return language;
  return navigator.languages.some((tag) => tag.startsWith("vi")) ? "vi" : "en";
}
