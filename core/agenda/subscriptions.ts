import { changeSetting, readSetting } from "@/core/store/settings";
import type { Store } from "@/core/store/store";
import type { Web } from "@/core/web/port";
import { agendaSettings, eventsOf, type AgendaEvent } from "./event";

/** Replaces a subscription's events in one step; with none given, it ends the subscription. */
export async function replaceSubscription(store: Store, url: string, events?: AgendaEvent[]): Promise<void> {
  const table = eventsOf(store);
  await store.transaction("rw", table, store.settings, async () => {
    await table.filter(({ subscription }) => subscription === url).delete();
    await table.bulkPut((events ?? []).map((event) => ({ ...event, id: `${url} ${event.id}`, subscription: url })));
    const others = (await readSetting(store, agendaSettings)).subscriptions.filter((each) => each.url !== url);
    await changeSetting(store, agendaSettings, {
      subscriptions: events ? [...others, { url, fetchedAt: Date.now() }] : others,
    });
  });
}

/** When the fetch or the reading fails, the events from last time stay. */
export async function refreshSubscription(
  store: Store,
  web: Web,
  url: string,
  parse: (text: string, name: string) => Promise<AgendaEvent[]>,
): Promise<void> {
  const reply = await web.fetch(url, { userConfigured: true, permitted: true });
  await replaceSubscription(store, url, await parse(reply.text(), new URL(url).host));
}
