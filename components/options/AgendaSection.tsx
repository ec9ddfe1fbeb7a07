import { useLiveQuery } from "dexie-react-hooks";
import { Download } from "lucide-react";
import { useState, type ReactElement } from "react";
import { agendaSettings, eventsOf, type AgendaEvent } from "@/core/agenda/event";
import { pendingReminders, remindersOf } from "@/core/agenda/reminders";
import { refreshSubscription, replaceSubscription } from "@/core/agenda/subscriptions";
import { bilingual } from "@/core/i18n/bilingual";
import { LOCALES } from "@/core/i18n/format";
import { createWeb } from "@/core/web/web";
import { useLanguage, useMessages, useSetting, useStore } from "../app-context";
import { Button } from "../ui/Button";
import { DeleteButton } from "../ui/DeleteButton";
import { Field } from "../ui/Field";
import { saveFile } from "../ui/save-file";
import { Section } from "./Section";
import { useAttempt } from "./use-attempt";

const messages = bilingual({
  en: {
    title: "Calendar and reminders",
    about: (count: number) => `Your calendar stays in this browser. Events: ${count}.`,
    file: "Import an .ics file",
    imported: (count: number) => `Events imported: ${count}.`,
    address: "Address of a calendar to follow",
    subscribe: "Subscribe",
    subscribed: "Subscribed. It is read again when you ask and the copy is an hour old.",
    unsubscribe: "Unsubscribe",
    export: "Export as .ics",
    clear: "Delete your own events",
    cancel: "Cancel the reminder",
  },
  vi: {
    title: "Lịch và lời nhắc",
    about: (count) => `Lịch của bạn chỉ nằm trong trình duyệt này. Số sự kiện: ${count}.`,
    file: "Nhập tệp .ics",
    imported: (count) => `Đã nhập ${count} sự kiện.`,
    address: "Địa chỉ lịch muốn theo dõi",
    subscribe: "Đăng ký",
    subscribed: "Đã đăng ký. Lịch được đọc lại khi bạn hỏi và bản đang có đã quá một giờ.",
    unsubscribe: "Bỏ đăng ký",
    export: "Xuất ra .ics",
    clear: "Xóa các sự kiện của bạn",
    cancel: "Hủy lời nhắc",
  },
});

const read = async (content: Blob, name: string): Promise<AgendaEvent[]> =>
  (await import("@/core/agenda/read-ics")).readIcs(new Uint8Array(await content.arrayBuffer()), name);

export function AgendaSection(): ReactElement {
  const [say, language, store] = [useMessages(messages), useLanguage(), useStore()];
  const [{ subscriptions } = agendaSettings.defaults] = useSetting(agendaSettings);
  const count = useLiveQuery(() => eventsOf(store).count(), [store], 0);
  const reminders = useLiveQuery(() => pendingReminders(store), [store], []);
  const [typed, setTyped] = useState("");
  const { attempt, busy, notice } = useAttempt();

  async function importFile(file: File): Promise<string> {
    const events = await read(file, file.name);
    await eventsOf(store).bulkPut(events);
    return say.imported(events.length);
  }

  async function subscribe(): Promise<string> {
    await refreshSubscription(store, createWeb(), typed.trim().replace(/^webcals?:/i, "https:"), (text, name) =>
      read(new Blob([text]), name),
    );
    setTyped("");
    return say.subscribed;
  }

  async function exportAll(): Promise<undefined> {
    // A subscription's address is a secret, and is part of its events' ids.
    const events = (await eventsOf(store).toArray()).map((event) => ({
      ...event,
      id: event.id.replace(`${event.subscription} `, ""),
    }));
    const { writeIcs } = await import("@/core/agenda/write-ics");
    saveFile("finai.ics", new Blob([writeIcs(events, Date.now())], { type: "text/calendar" }));
  }

  return (
    <Section id="agenda" title={say.title} about={say.about(count)}>
      <Field label={say.file}>
        <input
          type="file"
          accept=".ics,text/calendar"
          className="field text-muted file:mr-3 file:font-medium file:text-accent"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) void attempt(() => importFile(file)).then(() => (target.value = ""));
          }}
        />
      </Field>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(subscribe);
        }}
      >
        <input
          required
          type="url"
          aria-label={say.address}
          placeholder={say.address}
          className="field"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" className="shrink-0" disabled={busy}>
          {say.subscribe}
        </Button>
      </form>
      {notice}
      <ul className="divide-y divide-line empty:hidden">
        {subscriptions.map(({ url }) => (
          <li key={url} className="flex items-center justify-between gap-2">
            <span className="truncate">{new URL(url).host}</span>
            <DeleteButton
              iconOnly
              label={`${say.unsubscribe}: ${new URL(url).host}`}
              onDelete={() => replaceSubscription(store, url)}
            />
          </li>
        ))}
        {reminders.map(({ id, text, dueAt }) => (
          <li key={id} className="flex items-center justify-between gap-2">
            <span className="min-w-0 break-words">
              {text}{" "}
              <span className="text-muted">
                {new Date(dueAt!).toLocaleString(LOCALES[language], { dateStyle: "medium", timeStyle: "short" })}
              </span>
            </span>
            <DeleteButton iconOnly label={`${say.cancel}: ${text}`} onDelete={() => remindersOf(store).delete(id)} />
          </li>
        ))}
      </ul>
      {count > 0 && (
        <div className="flex flex-wrap gap-2">
          <Button icon={Download} onClick={() => void attempt(exportAll)}>
            {say.export}
          </Button>
          <DeleteButton
            label={say.clear}
            onDelete={() =>
              eventsOf(store)
                .filter(({ subscription }) => !subscription)
                .delete()
            }
          />
        </div>
      )}
    </Section>
  );
}
