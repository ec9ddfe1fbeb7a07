import { useLiveQuery } from "dexie-react-hooks";
import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { actionLog } from "@/core/store/action-log";
import { useLanguage, useStore } from "../app-context";
import { Button } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "What finAI did",
    about: "Each step taken on a page, and each time you confirmed or cancelled.",
    done: "Done",
    approved: "You confirmed",
    denied: "You cancelled",
    older: "Show older",
    clear: "Clear the log",
  },
  vi: {
    title: "Nhật ký thao tác",
    about: "Từng bước đã làm trên trang, và từng lần bạn xác nhận hay hủy.",
    done: "Đã làm",
    approved: "Bạn xác nhận",
    denied: "Bạn hủy",
    older: "Xem cũ hơn",
    clear: "Xóa nhật ký",
  },
});

const PAGE = 20;

export function LogSection(): ReactElement {
  const language = useLanguage();
  const say = messages[language];
  const store = useStore();
  const [shown, setShown] = useState(PAGE);
  const entries = useLiveQuery(
    () =>
      actionLog(store)
        .reverse()
        .limit(shown + 1)
        .toArray(),
    [store, shown],
    [],
  );
  const when = new Intl.DateTimeFormat(language, { dateStyle: "short", timeStyle: "short" });
  return (
    <Section id="log" title={say.title} about={say.about}>
      <ol className="divide-y divide-line empty:hidden">
        {entries.slice(0, shown).map(({ id, at, site, kind, text }) => (
          <li key={id} className="py-1.5">
            <p className={kind === "done" ? "" : "font-medium"}>{text}</p>
            <p className="text-xs text-muted">{[say[kind], site, when.format(at)].filter(Boolean).join(" · ")}</p>
          </li>
        ))}
      </ol>
      {entries.length > 0 && (
        <div className="flex flex-wrap gap-2">
          {entries.length > shown && <Button onClick={() => setShown(shown + PAGE * 5)}>{say.older}</Button>}
          <DeleteButton label={say.clear} onDelete={() => actionLog(store).clear()} />
        </div>
      )}
    </Section>
  );
}
