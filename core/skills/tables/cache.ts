import type { Store } from "@/core/store/store";

const KEPT_MS = 60 * 60_000;

async function keyOf(parts: unknown): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(JSON.stringify(parts)));
  return `tables:${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export async function recall<T>(store: Store, parts: unknown): Promise<T | undefined> {
  const entry = await store.cache.get(await keyOf(parts));
  return entry && entry.expiresAt > Date.now() ? (entry.value as T) : undefined;
}

export async function remember(store: Store, parts: unknown, value: unknown): Promise<void> {
  await store.cache.where("expiresAt").below(Date.now()).delete();
  await store.cache.put({ key: await keyOf(parts), expiresAt: Date.now() + KEPT_MS, value });
}
