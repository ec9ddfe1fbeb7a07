import { Download, RotateCw } from "lucide-react";
import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { formatNumber } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import { resultText, resultWithSources } from "@/core/turn/result-text";
import { replyLanguage, type Turn } from "@/core/turn/turn";
import { useLanguage } from "../app-context";
import { IconButton } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { saveFile } from "../ui/save-file";

const messages = bilingual({
  en: {
    rules: "Rules",
    readAll: "read in full",
    read: (share: string) => `read ${share}%`,
    retry: "Try again",
    save: "Save with sources",
    contacted: "Contacted",
    local: "Nothing left this computer.",
  },
  vi: {
    rules: "Quy tắc",
    readAll: "đã đọc hết",
    read: (share: string) => `đã đọc ${share}%`,
    retry: "Thử lại",
    save: "Lưu kèm nguồn",
    contacted: "Đã kết nối",
    local: "Không có gì rời khỏi máy này.",
  },
});

const NAMED_HOSTS = 2;

function factsOf({ model, ms, result, hosts }: Turn, language: Language): string {
  const say = messages[language];
  const time = ms < 1000 ? `${Math.max(1, Math.round(ms))} ms` : `${formatNumber(ms / 1000, language, 1)} s`;
  const { read = 0, total = 0 } = result?.coverage ?? {};
  const coverage =
    total > 0 && (read >= total ? say.readAll : say.read(formatNumber(Math.floor((100 * read) / total), language)));
  const more = hosts.length > NAMED_HOSTS ? ` +${hosts.length - NAMED_HOSTS}` : "";
  return [model ?? say.rules, time, coverage, hosts.slice(0, NAMED_HOSTS).join(", ") + more]
    .filter(Boolean)
    .join(" · ");
}

export function TurnFooter({ turn, onRetry }: { turn: Turn; onRetry?: () => void }): ReactElement {
  const language = useLanguage();
  const say = messages[language];
  const [open, setOpen] = useState(false);
  const { result } = turn;
  const save = (): void => {
    if (result)
      saveFile(
        "finai.txt",
        new Blob([resultWithSources(result, replyLanguage(turn))], { type: "text/plain;charset=utf-8" }),
      );
  };
  return (
    <footer className="text-xs text-muted">
      <div className="flex items-center">
        <button
          type="button"
          aria-expanded={open}
          className="mr-auto min-h-6 truncate rounded hover:text-ink"
          onClick={() => setOpen(!open)}
        >
          {factsOf(turn, language)}
        </button>
        {result?.status === "done" && <CopyButton text={() => resultText(result, replyLanguage(turn))} />}
        {Boolean(result?.citations?.length) && <IconButton label={say.save} icon={Download} onClick={save} />}
        {onRetry && <IconButton label={say.retry} icon={RotateCw} onClick={onRetry} />}
      </div>
      {open && (
        <div className="space-y-1.5 pt-1">
          <p>{turn.hosts.length ? `${say.contacted}: ${turn.hosts.join(", ")}` : say.local}</p>
          <pre tabIndex={0} className="max-h-64 overflow-auto rounded-lg bg-sunken p-2 text-[11px] whitespace-pre-wrap">
            {JSON.stringify(turn.spec, null, 2)}
          </pre>
        </div>
      )}
    </footer>
  );
}
