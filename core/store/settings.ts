import { parseSetting, type Setting } from "./setting";
import type { Store } from "./store";

export async function readSetting<T extends object>(store: Store, setting: Setting<T>): Promise<T> {
  return parseSetting(setting, (await store.settings.get(setting.key))?.value);
}

export async function changeSetting<T extends object>(
  store: Store,
  setting: Setting<T>,
  change: Partial<T>,
): Promise<void> {
  await store.transaction("rw", store.settings, async () => {
    await store.settings.put({ key: setting.key, value: { ...(await readSetting(store, setting)), ...change } });
  });
}

export async function readSecret(store: Store, name: string): Promise<string | undefined> {
  return (await store.secrets.get(name))?.value;
}

export async function writeSecret(store: Store, name: string, value: string): Promise<void> {
  await (value ? store.secrets.put({ name, value }) : store.secrets.delete(name));
}
