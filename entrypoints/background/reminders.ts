import { liveQuery } from "dexie";
import { browser } from "wxt/browser";
import { fireDue, remindersOf, type Reminder } from "@/core/agenda/reminders";
import { LOCALES } from "@/core/i18n/format";
import type { Store } from "@/core/store/store";

const ALARM = "reminders";
/** Chrome may hold an alarm back this long, so anything sooner has a timer too. */
const SOONEST_ALARM_MS = 30_000;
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
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = (): void => {
    running = running
      .then(async () => {
        const when = await fireDue(store, Date.now(), notify).catch((error: unknown) => {
          console.error(error);
          // The reminder is still due, and nothing else would come back to it.
          return Date.now() + SOONEST_ALARM_MS;
        });
        clearTimeout(timer);
        if (when && when - Date.now() < SOONEST_ALARM_MS) timer = setTimeout(check, when - Date.now());
        await (when ? browser.alarms.create(ALARM, { when }) : browser.alarms.clear(ALARM));
      })
      .catch((error: unknown) => console.error(error));
  };
  browser.alarms.onAlarm.addListener(check);
  browser.runtime.onStartup.addListener(check);
  liveQuery(() => remindersOf(store).orderBy("dueAt").first()).subscribe(check);
}
