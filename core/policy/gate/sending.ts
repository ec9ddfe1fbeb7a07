import { z } from "zod";

/** A request that a page is about to make. */
export const Sending = z.object({
  by: z.enum(["script", "beacon", "socket", "form", "navigation"]),
  method: z.string(),
  url: z.string(),
  body: z.string(),
});
export type Sending = z.infer<typeof Sending>;

/**
 * The browser reports requests late, but in order. A post to this address, which the backstop blocks and which names no
 * host, marks the point up to which it has reported.
 */
export const MARKER_URL = "https://settled.invalid/";

export type Field = [name: string, value: string];

const DEEPEST = 6;

function flatten(name: string, value: unknown, depth: number): Field[] {
  if (value === null || typeof value !== "object") return [[name, String(value)]];
  if (depth > DEEPEST) return [];
  const isList = Array.isArray(value);
  const inner = Object.entries(value).flatMap(([key, part]) => flatten(isList ? name : key, part, depth + 1));
  return name && !isList ? [[name, ""], ...inner] : inner;
}

/** The named values of a JSON or form body, at any depth. A body of any other kind has none. */
export function fieldsOfBody(body: string): Field[] {
  try {
    // Socket.IO puts a number before its JSON.
    return flatten("", JSON.parse(body.replace(/^\d+(?=[[{])/, "")), 0);
  } catch {
    return /^[^\s=]+=/.test(body) ? [...new URLSearchParams(body)] : [];
  }
}
