import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "@/components/App";
import { Store } from "@/core/store/store";
import { browserPlatform } from "./platform";

/** Draws one of the extension's pages. */
export async function mount(view: ReactNode): Promise<void> {
  const store = new Store();
  const platform = await browserPlatform();
  createRoot(document.getElementById("root") as HTMLElement).render(
    <App store={store} platform={platform}>
      {view}
    </App>,
  );
}
