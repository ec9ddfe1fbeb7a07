/** Fields that give a record its identity or its shape, and never hold anyone's words. */
const STRUCTURAL =
  /(?:^id|_id|Id)$|^(?:kind|for|status|form|tone|type|op|language|timestamp|time_zone|size|version|intent|scope|artifact|risk|pii_risk|read|total)$/;

/** A copy of some JSON with each text and number changed. */
export function mapLeaves<T>(value: T, change: (leaf: string | number) => string | number): T {
  if (typeof value === "string" || typeof value === "number") return change(value) as T;
  if (Array.isArray(value)) return value.map((inner: unknown) => mapLeaves(inner, change)) as T;
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      typeof inner !== "object" && STRUCTURAL.test(key) ? inner : mapLeaves(inner, change),
    ]),
  ) as T;
}
