import { expect, test } from "vitest";
import { PAGES } from "../../../e2e/sites/reading/pages";
import { converse } from "./harness";

const TABLE = `<table><tr><th>Page<th>Link<th>Email<th>Trang<th>Câu<th>Point<th>Year
  <tr><td>One<td><a href="/a">English</a><td>a@example.org<td>1<td>Anh<td>3<td>2018
  <tr><td>Two<td><a href="/b">Vietnamese</a><td>b@example.org<td>2<td>Việt<td>4<td>2031</table>`;
const html = PAGES["/tram"].replace("</article>", `${TABLE}</article>`);
const selection = "The line is 14 kilometres long and has 22 stops.";

test.each([
  "Summarise this page",
  "Tóm tắt trang này",
  "Summarise this page in one sentence",
  "Tóm tắt trang này trong một câu",
  "summarise the top 3 points",
  "tom tat bai nay 3 y thoi",
  "Summarise the selection",
  "Tóm tắt đoạn đã chọn",
  "Translate the selection into Vietnamese",
  "Dịch đoạn đã chọn sang tiếng Anh",
  "List the links on this page",
  "Liệt kê các link trên trang này",
  "how many passengers does each tram carry?",
  "what year was the mayor elected",
])("beside a table whose columns share its words, the read skill gets: %s", async (request) => {
  expect((await converse({ html }, { selection }).ask(request)).skill).toBe("read");
});
