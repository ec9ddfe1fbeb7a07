import { expect, test } from "vitest";
import { LEASE, wordOf } from "../../../e2e/sites/reading/files";
import { converse } from "./harness";

test.each([
  ["grab all the emails", ["office@soilmeet.example.org", "press@soilmeet.example.org", "visa@soilmeet.example.org"]],
  ["lay het sdt trong trang", ["+32 9 264 5871"]],
  [
    "List the links on this page",
    ["https://site.example.com/", "https://site.example.com/deals", "https://maps.example.com/ghent"],
  ],
  ["extract the prices", [320, 150]],
  ["list all dates on this page", ["2027-05-12", "2027-01-15"]],
  ["extract the DOIs", ["10.1234/soil.2025.017"]],
  ["list the topics", ["Carbon storage", "Erosion", "Urban soils"]],
])("%s", async (request, wanted) => {
  expect((await converse("/conference").ask(request)).table.rows.map(([value]) => value)).toEqual(wanted);
});

test("from a file, to export", async () => {
  const { table } = await converse([], { files: { "hd.docx": wordOf(LEASE) } }).ask(
    "trích các số tiền trong tệp ra excel",
  );
  expect([table.rows.map(([value]) => value), table.wanted]).toEqual([[7_500_000, 15_000_000], "xlsx"]);
});

test("nothing of the kind is said plainly", async () => {
  const { status, text } = await converse("/tram").ask("extract the emails on this page");
  expect([status, text]).toEqual(["not_found", "Nothing of that kind was found: Email."]);
});
