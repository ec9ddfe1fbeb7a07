import type { z } from "zod";
import type { Store } from "./store";

/** Undefined when there is none, or it is stale, or another version of finAI wrote it in another shape. */
export async function readCache<T>(store: Store, key: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const entry = await store.cache.get(key);
  return entry && entry.expiresAt > Date.now() ? schema.safeParse(entry.value).data : undefined;
}

export async function writeCache(store: Store, key: string, value: unknown, keptMs: number): Promise<void> {
  await store.cache.where("expiresAt").below(Date.now()).delete();
  await store.cache.put({ key, value, expiresAt: Date.now() + keptMs });
}
