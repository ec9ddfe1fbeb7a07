import { liveQuery } from "dexie";
import { browser } from "wxt/browser";
import { fireDue, remindersOf, type Reminder } from "@/core/agenda/reminders";
import { LOCALES } from "@/core/i18n/format";
import type { Store } from "@/core/store/store";

const ALARM = "reminders";
const TITLE = { en: "Reminder", vi: "Lời nhắc" };

function notify({ id, text, language, dueAt, zone }: Reminder): Promise<string> {
  const due = new Date(dueAt!).toLocaleString(LOCALES[language], {
    dateStyle: "short",
    timeStyle: "short",
    timeZone: zone,
  });
  return browser.notifications.create(id, {
    type: "basic",
    iconUrl: browser.runtime.getURL("/icon/128.png"),
    title: `${TITLE[language]} · ${due}`,
    message: text,
    // Firefox refuses a notification with this option.
    ...(import.meta.env.FIREFOX ? {} : { requireInteraction: true }),
  });
}

/** Alarms do not outlive a restart, so the store is the record, and the one alarm is set again from it at each start. */
export function keepReminders(store: Store): void {
  let running = Promise.resolve();
  const check = (): void => {
    running = running
      .then(async () => {
        const when = await fireDue(store, Date.now(), notify);
        await (when ? browser.alarms.create(ALARM, { when }) : browser.alarms.clear(ALARM));
      })
      .catch((error: unknown) => console.error(error));
  };
  browser.alarms.onAlarm.addListener(check);
  browser.runtime.onStartup.addListener(check);
  liveQuery(() => remindersOf(store).orderBy("dueAt").first()).subscribe(check);
}
