import type { Cell, ExportFormat, TableBlock } from "@/core/turn/blocks/table";
import { tableError } from "./errors";

type Content = Pick<TableBlock, "columns" | "rows">;

const EXCEL_ROWS = 1_048_576;

/** A text that a spreadsheet would run as a formula gets an apostrophe. Numbers are left alone. */
function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = /^\s*[=+\-@\t\r]/.test(cell) && !/^[-+]?[\d.,]+$/.test(cell) ? `'${cell}` : cell;
  return /[",;\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function markdown({ columns, rows }: Content): string[] {
  const line = (cells: Cell[]): string =>
    `| ${cells
      .map((cell) =>
        String(cell ?? "")
          .replace(/[\\|<[`*]/g, "\\$&")
          .replace(/\s+/g, " "),
      )
      .join(" | ")} |\n`;
  return [
    line(columns.map(({ name }) => name)),
    line(columns.map(({ type }) => (type === "number" ? "--:" : "---"))),
    ...rows.map(line),
  ];
}

async function excel({ columns, rows }: Content): Promise<Blob> {
  if (rows.length >= EXCEL_ROWS) throw tableError("excelRows");
  return (await import("./write-excel")).writeExcel(columns, rows);
}

/** It uses import(), so not in the background. */
export async function exportTable(content: Content, format: ExportFormat): Promise<Blob> {
  const names = content.columns.map(({ name }) => name);
  switch (format) {
    case "xlsx":
      return excel(content);
    case "csv":
      // Excel takes a CSV file for UTF-8 only when it starts with the byte order mark.
      return new Blob(["\ufeff", [names, ...content.rows].map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")], {
        type: "text/csv",
      });
    case "json": {
      const records = content.rows.map((row) =>
        JSON.stringify(Object.fromEntries(names.map((name, at) => [name, row[at] ?? null]))),
      );
      return new Blob([`[\n${records.join(",\n")}\n]\n`], { type: "application/json" });
    }
    case "md":
      return new Blob([markdown(content).join("")], { type: "text/markdown" });
  }
}
