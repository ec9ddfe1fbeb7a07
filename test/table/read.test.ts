import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { exportTable } from "@/core/table/export";
import { readTables } from "@/core/table/read";
import { runPlan } from "@/core/table/run";
import { toBlock } from "@/core/table/table";

const read = async (content, name = "a.csv") => toBlock((await readTables(new Blob([content]), name))[0]);
const ROWS = [
  ["Huế", "2026-03-25", 1250000.5, "0901234567"],
  ["Hà Nội", "2026-04-01", -30, "0912345678"],
];
const CLEAN = "Tỉnh,Ngày,Tiền,Điện thoại\nHuế,2026-03-25,1250000.5,0901234567\nHà Nội,2026-04-01,-30,0912345678\n";
const records = ROWS.map(([a, b, c, d]) => ({ a, b, c, d }));
const WINDOWS_1258 =
  "Ti\xd2nh,Nga\xccy,Ti\xea\xccn,\xd0T\nHu\xea\xec,2026-03-25,1250000.5,0901234567\nHa\xcc N\xf4\xf2i,2026-04-01,-30,0912345678";

test.each([
  ["clean", CLEAN],
  ["tabs and CRLF", CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["Windows-1258", Buffer.from(WINDOWS_1258, "latin1")],
  ["decomposed letters", CLEAN.normalize("NFD")],
  [
    "a report",
    'sep=;\nBÁO CÁO;;;\n;;;\nTỉnh;Ngày;Tiền;ĐT\nHuế ;25/03/2026;1.250.000,5 ₫;="0901234567"\n\nHà Nội;1/4/2026;(30);0912345678\nTổng cộng;;1.249.970,5;\nNguồn: kế toán',
  ],
  ["American spellings", 'a,b,c,d\nHuế,3/25/2026,"$1,250,000.50",0901234567\nHà Nội,4/1/2026,-$30,0912345678'],
  [
    "a row of units, a code fence and wide digits",
    `\`\`\`csv\n${CLEAN.replace("\n", "\n,-,VND,\n").replace("-30", "－３０")}\`\`\``,
  ],
  ["a decomposed totals row", `${CLEAN}Tổng cộng,,1249970.5,`.normalize("NFD")],
  ["JSON in a wrapper", JSON.stringify({ data: { items: records } })],
  ["JSON Lines", records.map((record) => JSON.stringify(record)).join("\n")],
])("%s", async (_, content) => {
  expect((await read(content)).rows).toEqual(ROWS);
});

test.each(["xlsx", "csv", "json"])("a table exported to %s reads back the same", async (format) => {
  const block = await read(CLEAN);
  expect(await read(await exportTable(block, format), `a.${format}`)).toEqual(block);
});

test("an exported formula stays text", async () => {
  const block = { columns: [{ name: "a", type: "text" }], rows: [["=1+1"], [-5], ["a|b"]] };
  expect(await (await exportTable(block, "csv")).text()).toBe("a\r\n'=1+1\r\n-5\r\na|b\r\n");
  expect(await (await exportTable(block, "md")).text()).toContain("a\\|b");
  expect((await read(await exportTable(block, "xlsx"), "a.xlsx")).rows[0]).toEqual(["=1+1"]);
});

test.each([
  ['a,b\n1,2\n3,"x\n5,6', "a.csv", "line 3"],
  ['a,b\n"x\ny",2\n3,4,5', "a.csv", "line 4"],
  ['{"a":1}\n{"a":2}\n{"a":}', "a.jsonl", "line 3"],
  ['[\n{"a":1},\n{"a":oops}\n]', "a.json", "line 3"],
  ["[".repeat(100), "a.json", "nested"],
  ["PK\x03\x04 cut short", "a.xlsx", "damaged"],
  ["", "a.csv", "no table"],
])("a broken file says why: %j", async (content, name, cause) => {
  await expect(read(content, name)).rejects.toThrow(cause);
});

test("a long column keeps what comes late in it, and sums to the cent", async () => {
  const lines = Array.from({ length: 30_000 }, (_, at) => `${at},${at}.1`);
  const tables = await readTables(new Blob([`code,price\n${lines.join("\n")}\nA7,0.2`]), "a.csv");
  expect(toBlock(tables[0]).rows.at(-1)).toEqual(["A7", 0.2]);
  expect(
    toBlock(runPlan([{ op: "group", by: [], metrics: [{ fn: "sum", column: "price", as: "x" }] }], tables)).rows,
  ).toEqual([[449988000.2]]);
});

/** The XML of a sheet. As in Excel, a merged cell has its text in the first of its places. */
function sheetOf(rows) {
  const cell = (value, at, row) => {
    const place = `r="${"ABCDEF"[at]}${row + 1}"`;
    if (value === null) return "";
    return typeof value === "number"
      ? `<c ${place}><v>${value}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const data = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, at) => cell(value, at, row)).join("")}</row>`,
  );
  return `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>${data.join("")}</sheetData></worksheet>`;
}

test.each([
  ["a title", [["BÁO CÁO QUÝ"]]],
  [
    "a title, a unit and a blank row",
    [[null, "BÁO CÁO QUÝ"], ["Đơn vị: triệu đồng", null, null, null, "Ngày lập: 1/7"], []],
  ],
])("Excel with %s above a header of two rows", async (_, titles) => {
  const rows = [
    ["Huế", 10, 4, 12, 5],
    ["Vinh", 20, 9, 25, 8],
  ];
  const sheet = sheetOf([
    ...titles,
    ["Chi nhánh", "Quý 1", null, "Quý 2"],
    [null, "Thu", "Chi", "Thu", "Chi"],
    ...rows,
    ["Tổng cộng", 30, 13, 37, 13],
  ]);
  const files = unzipSync(new Uint8Array(await (await exportTable(await read(CLEAN), "xlsx")).arrayBuffer()));
  const block = await read(zipSync({ ...files, "xl/worksheets/sheet1.xml": strToU8(sheet) }), "a.xlsx");
  expect(block.columns.map(({ name }) => name)).toEqual([
    "Chi nhánh",
    "Quý 1 Thu",
    "Quý 1 Chi",
    "Quý 2 Thu",
    "Quý 2 Chi",
  ]);
  expect(block.rows).toEqual(rows);
});
