import { lazy } from "@/core/text/lazy";
import { keyOfText } from "../link/keys";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const codes = lazy(() => {
  const byKey = new Map<string, string>();
  for (const language of ["en", "vi"]) {
    const names = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
    for (const code of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
      const name = names.of(code);
      // A country's former code has its names too.
      if (name) byKey.set(keyOfText(name), new Intl.Locale("und", { region: code }).maximize().region ?? code);
    }
  }
  return byKey;
});

/** The code of the country that has this name in either language. */
export const countryOf = (key: string): string | undefined => codes().get(key);
