import { describe, expect, test } from "vitest";
import { page, PAGES, prose } from "../../../e2e/sites/reading/pages";
import { converse } from "./harness";

const claimsOf = ({ blocks }) => blocks.flatMap(({ claims = [] }) => claims.map(({ text }) => text));

test.each([
  ["/ca-phe", "tom tat bai nay 3 y thoi", 3, "bullets"],
  ["/ca-phe", "Tóm tắt trang này trong một câu", 1, "paragraph"],
  ["/ca-phe", "tóm tắt trang này trong 2 câu", 2, "paragraph"],
  ["/tram", "Summarise this page", 5, "bullets"],
  ["/tram", "Summarise this page in one sentence", 1, "paragraph"],
  ["/tram", "3 key takeaways pls", 3, "bullets"],
  ["/tram", "what happened", 5, "bullets"],
  ["/tram", "one line summary", 1, "paragraph"],
  ["/tram", "gimme the gist in 2 bullets", 2, "bullets"],
])("%s: %s", async (path, request, count, form) => {
  const result = await converse(path).ask(request);
  expect([claimsOf(result).length, result.blocks[0].form]).toEqual([count, form]);
  for (const { quote } of result.citations) expect(PAGES[path]).toContain(quote);
  expect(result.text).not.toMatch(/Crete|marmalade|Deals of/);
});

test("a limit in words is kept, and a follow-up changes the length", async () => {
  const { ask } = converse("/tram");
  expect((await ask("summarise this in 15 words")).text.split(" ").length).toBeLessThanOrEqual(15);
  await ask("summarise this page in 4 points");
  expect(claimsOf(await ask("shorter"))).toHaveLength(2);
});

test("a long text is covered from end to end", async () => {
  const chapters = ["orchard", "harbour", "railway", "hospital", "library"].flatMap((subject, chapter) =>
    Array.from({ length: 60 }, (_, at) =>
      chapter === 0
        ? `The town council planted apple trees, pear trees and plum trees in orchard plot ${at}.`
        : `Work on the ${subject} went on through week ${chapter * 100 + at} without any trouble.`,
    ),
  );
  const { text } = await converse({ html: page("Town council orchard", prose(chapters)) }).ask("summarise this page");
  for (const subject of ["orchard", "harbour", "railway", "hospital", "library"]) expect(text).toContain(subject);
});

test("a sentence is not repeated in other words", async () => {
  const lines = [
    "The council approved the new harbour bridge budget on Monday evening.",
    "On Monday evening the council approved the budget of the new harbour bridge.",
    "The new harbour bridge budget was approved by the council on Monday evening.",
    "Ferry owners fear that they will lose most of their passengers.",
  ];
  const claims = claimsOf(
    await converse({ html: page("Harbour bridge budget approved", prose(lines)) }).ask("summarise this in 3 points"),
  );
  expect(claims).toEqual([expect.stringContaining("approved"), lines[3]]);
});

describe("a thread", () => {
  test.each(["tom tat thot", "mn nghi sao ve xe nay"])(
    "is summed up by what people agree and disagree on: %s",
    async (request) => {
      const { blocks, citations, text } = await converse("/thread").ask(request);
      const under = (title) => blocks.find((block) => block.title === title).claims[0];
      expect(under("Ý kiến chung").text).toMatch(/chậm.*\(2 bài\)/);
      expect(under("Ý kiến trái chiều").citations.map((at) => citations[at].locator)).toEqual(["hai_lua", "co_ba"]);
      expect(text).not.toContain("Gửi từ điện thoại");
    },
  );

  test("comments are left out of an article's summary, and read when asked for", async () => {
    const comments = [
      "The seats are comfortable and clean.",
      "Very comfortable seats, I love them.",
      "Tickets are too expensive for short trips.",
    ]
      .map((text, at) => `<li class="comment"><b class="author">reader${at}</b><p>${text}</p></li>`)
      .join("");
    const { ask } = converse({ html: PAGES["/tram"].replace("</article>", `</article><ol>${comments}</ol>`) });
    expect((await ask("summarise this page in 20 points")).text).not.toContain("seats");
    expect((await ask("what do the comments say")).text).toMatch(/seats.*\(2 posts\)/);
  });
});

test("of a mail app, only the open message is read", async () => {
  const { text } = await converse({ url: "https://mail.google.com/mail/u/0/", html: PAGES["/mail"] }).ask(
    "summarise this email",
  );
  expect(text).toContain("Callum Reyes");
  expect(text).not.toContain("overdue");
});

test("a selection is summarised alone, and its absence is named", async () => {
  const selection =
    "Bees visit about two million flowers to make one jar of honey. A worker lives for six weeks in summer.";
  expect((await converse("/tram", { selection }).ask("Summarise the selection")).text).toMatch(
    /^• Bees.*\n• A worker.*$/,
  );
  expect((await converse("/tram").ask("Summarise the selection")).text).toContain("Nothing is selected");
});
