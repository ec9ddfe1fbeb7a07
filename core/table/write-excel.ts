import { strToU8, zipSync } from "fflate";
import type { Cell, TableBlock } from "@/core/turn/blocks/table";
import { EXCEL_EPOCH } from "./cells/dates";

// Written here because write-excel-file compresses large sheets in blob workers, which extensions may not start.

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
/** Indexes into the cell formats of styles.xml. */
const STYLE = { bold: 1, day: 2, time: 3 };
/** Excel counts days wrongly before March 1900, so earlier dates stay text. */
const FIRST_SERIAL = 61;
const LONGEST_TEXT = 32_767;

const escaped = (text: string): string =>
  text
    .slice(0, LONGEST_TEXT)
    .replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, "")
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const letters = (index: number): string =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function cellXml(cell: Cell, place: string, isDate: boolean, style = 0): string {
  if (cell === null) return "";
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  const text = String(cell);
  const serial = isDate
    ? Date.parse(text.length > 10 ? `${text.replace(" ", "T")}Z` : text) / 86_400_000 + EXCEL_EPOCH
    : NaN;
  if (serial >= FIRST_SERIAL)
    return `<c r="${place}" s="${text.length > 10 ? STYLE.time : STYLE.day}"><v>${serial}</v></c>`;
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(text)}</t></is></c>`;
}

function sheetXml(columns: TableBlock["columns"], rows: Cell[][]): string {
  const widths = columns.map(({ name }, at) => {
    const longest = Math.max(name.length, ...rows.slice(0, 200).map((row) => String(row[at] ?? "").length));
    return `<col min="${at + 1}" max="${at + 1}" width="${Math.min(60, longest + 3)}" customWidth="1"/>`;
  });
  const lines = [columns.map(({ name }) => name), ...rows].map((row, index) => {
    const cells = row.map((cell, at) =>
      cellXml(cell, letters(at) + (index + 1), index > 0 && columns[at]?.type === "date", index ? 0 : STYLE.bold),
    );
    return `<row r="${index + 1}">${cells.join("")}</row>`;
  });
  const frozen =
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>';
  return `<worksheet ${MAIN}>${frozen}<cols>${widths.join("")}</cols><sheetData>${lines.join("")}</sheetData></worksheet>`;
}

function relations(targets: Record<string, string>): string {
  const lines = Object.entries(targets).map(
    ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join("")}</Relationships>`;
}

export function writeExcel(columns: TableBlock["columns"], rows: Cell[][]): Blob {
  const part = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}.xml" ContentType="${TYPE}.${type}+xml"/>`;
  const files = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${part("workbook", "sheet.main")}${part("worksheets/sheet1", "worksheet")}${part("styles", "styles")}</Types>`,
    "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
    "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="finAI" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><fonts><font/><font><b/></font></fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="14" applyNumberFormat="1"/><xf numFmtId="22" applyNumberFormat="1"/></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
    "xl/worksheets/sheet1.xml": sheetXml(columns, rows),
  };
  const entries = Object.entries(files).map(([path, xml]) => [
    path,
    strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`),
  ]);
  return new Blob([zipSync(Object.fromEntries(entries), { level: 3 }) as BlobPart], { type: `${TYPE}.sheet` });
}
