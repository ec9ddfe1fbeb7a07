import { buildInput } from "@/core/input/build";
import { understand } from "@/core/understand/understand";

/** An input from a description: the text, and `now`, `page {url, title, kind, selection}`, a count of `tabs`, `files`. */
export function describedInput({
  text,
  now = "2026-03-10T09:00:00+07:00",
  page = null,
  tabs = 0,
  files = [],
  ...parts
}) {
  const is = (...kinds) => kinds.includes(page.kind);
  return buildInput({
    text,
    input_id: "input",
    timestamp: new Date(now).toISOString(),
    time_zone: /[+-]\d\d:\d\d$/.exec(now)?.[0] ?? "+00:00",
    page_context: page && {
      url: page.url ?? "https://example.com/",
      title: page.title ?? "",
      language: "",
      selection: page.selection ?? "",
      excerpt: "",
      has: { article: is("article"), tables: is("table"), products: is("product", "listing"), forms: is("form") },
    },
    tabs: Array.from({ length: tabs }, (_, id) => ({ id, url: `https://example.com/${id}`, title: "" })),
    attachments: files.map((name) => ({ id: name, name, type: "", size: 0 })),
    ...parts,
  });
}

export const specOf = async (text, parts = {}) => (await understand(describedInput({ text, ...parts }))).task_spec;
