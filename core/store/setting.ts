import "@/core/no-eval";
import type { z } from "zod";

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
