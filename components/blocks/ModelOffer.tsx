import type { ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { DOWNLOAD, MODEL, modelInfo } from "@/core/model/settings";
import { useSetting } from "../app-context";
import { ModelDownload } from "../model/ModelDownload";
import { useRunnableModels } from "../model/use-models";
import type { BlockProps } from "./props";

const messages = bilingual({
  en: { other: "Other models", on: (name: string) => `${name} is on now. Ask again to use it.` },
  vi: { other: "Mô hình khác", on: (name) => `${name} đã bật. Hãy hỏi lại để dùng.` },
});

export function ModelOffer({ block, language, onCommand }: BlockProps<"model_offer">): ReactElement {
  const say = messages[language];
  const models = useRunnableModels();
  const [settings = MODEL.defaults] = useSetting(MODEL);
  const [download = DOWNLOAD.defaults] = useSetting(DOWNLOAD);
  const info = modelInfo(settings, download);
  return (
    <div className="space-y-2 rounded-xl bg-sunken px-3 py-2">
      <p>
        {block.text}{" "}
        {info ? (
          say.on(info.name)
        ) : (
          <button
            type="button"
            className="text-accent underline"
            onClick={() => onCommand({ kind: "settings", section: "model" })}
          >
            {say.other}
          </button>
        )}
      </p>
      {!info && <ModelDownload offers={models.slice(0, 1)} language={language} />}
    </div>
  );
}
