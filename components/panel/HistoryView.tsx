import { useLiveQuery } from "dexie-react-hooks";
import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { LOCALES } from "@/core/i18n/format";
import { deleteConversation, deleteHistory, findConversations } from "@/core/store/history";
import { useLanguage, useStore } from "../app-context";
import { Button } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";

const messages = bilingual({
  en: {
    search: "Search history",
    empty: "No conversations yet.",
    noMatch: "Nothing matches.",
    remove: "Delete",
    removeAll: "Delete all history",
    more: "Show more",
  },
  vi: {
    search: "Tìm trong lịch sử",
    empty: "Chưa có cuộc trò chuyện nào.",
    noMatch: "Không có kết quả.",
    remove: "Xóa",
    removeAll: "Xóa toàn bộ lịch sử",
    more: "Xem thêm",
  },
});

const PAGE = 50;

export function HistoryView({ onOpen }: { onOpen(conversationId: string): void }): ReactElement {
  const language = useLanguage();
  const say = messages[language];
  const store = useStore();
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE);
  const found = useLiveQuery(() => findConversations(store, search, most), [store, search, most]);
  const when = new Intl.DateTimeFormat(LOCALES[language], { dateStyle: "medium", timeStyle: "short" });
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2 p-3">
      <input
        autoFocus
        type="search"
        aria-label={say.search}
        placeholder={say.search}
        className="field"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <div className="-mx-1 min-h-0 flex-1 overflow-y-auto p-1">
        {found?.length === 0 && <p className="py-8 text-center text-muted">{search ? say.noMatch : say.empty}</p>}
        <ul>
          {found?.map(({ id, title, updatedAt }) => (
            <li key={id} className="flex items-center gap-1">
              <button
                type="button"
                className="min-w-0 flex-1 rounded-lg px-2 py-1.5 text-left hover:bg-sunken"
                onClick={() => onOpen(id)}
              >
                <span className="block truncate">{title}</span>
                <span className="block truncate text-xs text-muted">{when.format(updatedAt)}</span>
              </button>
              <DeleteButton iconOnly label={`${say.remove}: ${title}`} onDelete={() => deleteConversation(store, id)} />
            </li>
          ))}
        </ul>
        {found?.length === most && (
          <Button look="quiet" onClick={() => setMost(most + PAGE)}>
            {say.more}
          </Button>
        )}
      </div>
      {!search && Boolean(found?.length) && (
        <div>
          <DeleteButton label={say.removeAll} onDelete={() => deleteHistory(store)} />
        </div>
      )}
    </div>
  );
}
