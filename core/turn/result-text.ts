import { formatDay, formatMoney } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import type { Cell, TableBlock } from "./blocks/table";
import type { Block, Result } from "./result";

export function formatCell(cell: Cell, column: TableBlock["columns"][number] | undefined, language: Language): string {
  if (cell === null) return "";
  if (typeof cell === "number") return formatMoney(cell, column?.currency, language);
  return column?.type === "date" && /^\d{4}-\d\d-\d\d$/.test(String(cell))
    ? formatDay(String(cell), language)
    : String(cell);
}

function linesOf(block: Block, language: Language): string[] {
  switch (block.kind) {
    case "answer":
      return block.detail ? [block.text, block.detail] : [block.text];
    case "text": {
      const texts = block.claims.map(({ text }) => text);
      return block.form === "bullets" ? texts.map((text) => `• ${text}`) : [texts.join(" ")];
    }
    case "steps":
      return block.folded ? [] : block.lines;
    case "draft":
    case "notice":
      return [block.text];
    case "table":
      return [
        block.columns.map(({ name }) => name).join("\t"),
        ...block.rows.map((row) => row.map((cell, at) => formatCell(cell, block.columns[at], language)).join("\t")),
      ];
    case "candidates":
      return block.viable.map(({ name, price, currency, shop, url }) =>
        [name, price === undefined ? "" : formatMoney(price, currency, language), shop, url]
          .filter(Boolean)
          .join(" · "),
      );
    case "model_offer":
      return [];
  }
}

/** The answer as plain text: what Copy takes, and what history is searched by. */
export function resultText(result: Result, language: Language): string {
  return result.blocks.flatMap((block) => linesOf(block, language)).join("\n");
}

export function resultWithSources(result: Result, language: Language): string {
  const sources = (result.citations ?? []).map(
    ({ quote, title, url, locator }, at) =>
      `[${at + 1}] ${[title, locator, url].filter(Boolean).join(", ")}\n    “${quote}”`,
  );
  return `${resultText(result, language)}\n\n${sources.join("\n")}\n`;
}
