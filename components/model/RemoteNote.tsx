import { CloudUpload } from "lucide-react";
import type { ReactElement } from "react";
import { DOWNLOAD, MODEL, modelInfo } from "@/core/model/settings";
import { useLanguage, useSetting } from "../app-context";

const NOTE = {
  en: (host: string) => `Text for the model goes to ${host}.`,
  vi: (host: string) => `Nội dung cho mô hình được gửi tới ${host}.`,
};

/** Stands under the composer for as long as the model is on another computer. */
export function RemoteNote(): ReactElement | null {
  const note = NOTE[useLanguage()];
  const [settings] = useSetting(MODEL);
  const host = settings && modelInfo(settings, DOWNLOAD.defaults)?.remoteHost;
  if (!host) return null;
  return (
    <p className="flex items-center justify-center gap-1 text-xs text-muted">
      <CloudUpload aria-hidden size={13} className="shrink-0" />
      {note(host)}
    </p>
  );
}
