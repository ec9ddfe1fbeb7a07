import { useLiveQuery } from "dexie-react-hooks";
import { createContext, use } from "react";
import type { Bilingual } from "@/core/i18n/bilingual";
import type { Setting } from "@/core/store/setting";
import { changeSetting, readSetting } from "@/core/store/settings";
import type { Store } from "@/core/store/store";
import type { Language } from "@/core/text/language";

/** The interface language. A reply has its own, which its views get as a prop. */
export const LanguageContext = createContext<Language>("en");
export const StoreContext = createContext<Store | undefined>(undefined);

export function useLanguage(): Language {
  return use(LanguageContext);
}

export function useMessages<T>(catalog: Bilingual<T>): T {
  return catalog[useLanguage()];
}

export function useStore(): Store {
  const store = use(StoreContext);
  if (!store) throw new Error("StoreContext is missing");
  return store;
}

/** The live value, undefined until it has loaded, and a way to change it. */
export function useSetting<T extends object>(
  setting: Setting<T>,
): [T | undefined, (change: Partial<T>) => Promise<void>] {
  const store = useStore();
  const value = useLiveQuery(() => readSetting(store, setting), [store, setting]);
  return [value, (change) => changeSetting(store, setting, change)];
}
