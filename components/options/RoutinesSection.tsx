import { useLiveQuery } from "dexie-react-hooks";
import type { ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { routines } from "@/core/store/routines";
import { useMessages, useStore } from "../app-context";
import { DeleteButton } from "../ui/DeleteButton";
import { Section } from "./Section";

const messages = bilingual({
  en: {
    title: "Routines",
    about: "After finAI has done several steps on a page, press “Save as routine”. Then say “run” and its name.",
    remove: "Delete",
  },
  vi: {
    title: "Quy trình",
    about: "Sau khi finAI làm vài bước trên trang, bấm “Lưu thành quy trình”. Lần sau chỉ cần nói “chạy” kèm tên.",
    remove: "Xóa",
  },
});

export function RoutinesSection(): ReactElement {
  const say = useMessages(messages);
  const store = useStore();
  const saved = useLiveQuery(() => routines(store).toArray(), [store], []);
  return (
    <Section id="routines" title={say.title} about={say.about}>
      <ul className="divide-y divide-line empty:hidden">
        {saved.map(({ id, name, url, lines }) => (
          <li key={id} className="flex items-start justify-between gap-2 py-2">
            <div className="min-w-0">
              <p className="font-medium">{name}</p>
              <p className="text-xs text-muted">{[URL.parse(url)?.hostname, ...lines].filter(Boolean).join(" · ")}</p>
            </div>
            <DeleteButton iconOnly label={`${say.remove}: ${name}`} onDelete={() => routines(store).delete(id)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
