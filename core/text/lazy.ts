/** Builds a table on first use, so that the service worker starts quickly. */
export function lazy<T>(build: () => T): () => T {
  let built: { value: T } | undefined;
  return () => (built ??= { value: build() }).value;
}

/** A set written as words with white space between them. */
export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}
