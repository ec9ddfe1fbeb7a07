import type { Bilingual } from "@/core/i18n/bilingual";
import type { Setting } from "@/core/store/settings";
import { isLoopback, webUrl } from "@/core/web/address";
import type { LocalModel } from "./catalog";
import type { ModelInfo } from "./port";

export interface ModelSettings {
  use: "none" | "local" | "endpoint";
  /** An OpenAI-compatible base address, such as http://localhost:11434/v1. */
  endpointUrl: string;
  endpointModel: string;
}

export const MODEL: Setting<ModelSettings> = {
  key: "model",
  defaults: { use: "none", endpointUrl: "", endpointModel: "" },
};
export const ENDPOINT_KEY = "endpoint";

/** The one model that is on this computer, or on its way. */
export interface Download {
  model?: LocalModel;
  state: "none" | "running" | "failed" | "ready";
  fraction: number;
  problem?: Bilingual<string>;
}

export const DOWNLOAD: Setting<Download> = { key: "model-download", defaults: { state: "none", fraction: 0 } };

/** Undefined while the model that was chosen is not there to use. */
export function modelInfo(
  { use, endpointUrl, endpointModel }: ModelSettings,
  { model, state }: Download,
): ModelInfo | undefined {
  if (use === "local") return state === "ready" && model ? { backend: model.backend, name: model.name } : undefined;
  const url = use === "endpoint" ? webUrl(endpointUrl.trim()) : undefined;
  return (
    url && {
      backend: "endpoint",
      name: endpointModel || url.host,
      remoteHost: isLoopback(url) ? undefined : url.hostname,
    }
  );
}
