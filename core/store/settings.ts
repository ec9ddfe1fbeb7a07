import "@/core/no-eval";
import type { z } from "zod";
import type { Store } from "./store";

/** A group of settings. Fields that a stored value lacks take their defaults, so adding one needs no migration. */
export interface Setting<T extends object> {
  key: string;
  schema: z.ZodType<T>;
  defaults: T;
}

export function defineSetting<T extends object>(key: string, schema: z.ZodType<T>, defaults: NoInfer<T>): Setting<T> {
  return { key, schema, defaults };
}

/** A damaged field costs only itself, and a damaged entry of a list only that entry. */
export function parseSetting<T extends object>({ schema, defaults }: Setting<T>, stored: unknown): T {
  return Object.entries(stored ?? {}).reduce((settings: T, [name, value]: [string, unknown]) => {
    const having = (field: unknown): T | undefined => schema.safeParse({ ...settings, [name]: field }).data;
    return (
      having(value) ?? (Array.isArray(value) ? having(value.filter((entry) => having([entry]))) : null) ?? settings
    );
  }, defaults);
}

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
