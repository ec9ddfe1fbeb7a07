import { JSDOM } from "jsdom";
import { expect, test } from "vitest";
import { readPageTables } from "@/core/page/tables/read";
import { tableFromRows } from "@/core/table/build";
import { toBlock } from "@/core/table/table";

function read(html) {
  const [{ name, rows, headerRows }] = readPageTables(new JSDOM(html).window.document).grids;
  const block = toBlock(tableFromRows(name, rows, { headerRows }));
  return [block.columns.map((column) => column.name), ...block.rows];
}

test("merged cells, two header rows, footnotes and section rows", () => {
  const html = `<table><tr><th rowspan=2>Team<th colspan=2>Goals<tr><th>For<th>Against
    <tr><td colspan=3>Group A<tr><td rowspan=2>Owls<sup>[1]</sup><td><span style="display:none">003</span>3<td>1<tr><td>2<td>0</table>`;
  expect(read(html)).toEqual([
    ["Team", "Goals For", "Goals Against"],
    ["Owls", 3, 1],
    ["Owls", 2, 0],
  ]);
});

test("an ARIA grid with a pinned column", () => {
  const row = (index, role, text) => `<div role=row aria-rowindex=${index}><div role=${role}>${text}</div></div>`;
  const html = `<div role=grid>${row(1, "columnheader", "Item")}${row(2, "gridcell", "Pen")}${row(1, "columnheader", "Price")}${row(2, "gridcell", "$5")}</div>`;
  expect(read(html)).toEqual([
    ["Item", "Price"],
    ["Pen", 5],
  ]);
});

test("repeated cards", () => {
  const cards = ["Pen", "Ink", "Pad"].map(
    (name, at) => `<li><h3>${name}</h3><b>$${at + 4}</b><p>Colour: red</p><button>Buy</button></li>`,
  );
  expect(read(`<ul>${cards.join("")}</ul>`).slice(0, 2)).toEqual([
    ["name", "price", "Colour"],
    ["Pen", 4, "red"],
  ]);
});
