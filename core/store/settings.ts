import type { Store } from "./store";

/** A group of settings. Fields that a stored value lacks take their defaults, so adding one needs no migration. */
export interface Setting<T extends object> {
  key: string;
  defaults: T;
}

export async function readSetting<T extends object>(store: Store, setting: Setting<T>): Promise<T> {
  const stored = await store.settings.get(setting.key);
  return { ...setting.defaults, ...(stored?.value as Partial<T> | undefined) };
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
