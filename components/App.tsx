import { useLiveQuery } from "dexie-react-hooks";
import { useEffect, type ReactElement, type ReactNode } from "react";
import { interfaceLanguage, PREFERENCES } from "@/core/store/preferences";
import { readSetting } from "@/core/store/settings";
import type { Store } from "@/core/store/store";
import { LanguageContext, StoreContext } from "./app-context";
import { PlatformContext, type Platform } from "./platform";
import { Boundary } from "./ui/Boundary";
import "./theme.css";

interface AppProps {
  store: Store;
  platform: Platform;
  children: ReactNode;
}

/** What the panel and the settings page share: the store, the browser, the language and the theme. */
export function App({ store, platform, children }: AppProps): ReactElement | null {
  const preferences = useLiveQuery(() => readSetting(store, PREFERENCES).catch(() => PREFERENCES.defaults), [store]);
  const language = preferences && interfaceLanguage(preferences);
  const theme = preferences?.theme;

  useEffect(() => {
    document.documentElement.lang = language ?? "en";
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  if (!language) return null;
  return (
    <StoreContext value={store}>
      <PlatformContext value={platform}>
        <LanguageContext value={language}>
          <Boundary language={language}>{children}</Boundary>
        </LanguageContext>
      </PlatformContext>
    </StoreContext>
  );
}
