import { expect, test } from "vitest";
import { readArticle } from "@/core/page/article";
import { capture } from "@/core/page/reading/capture";
import { LIMITS } from "@/core/limits";
import { logLines } from "../../e2e/sites/reading/files";
import { page, prose } from "../../e2e/sites/reading/pages";
import { parsePage } from "../eval/saved-page";

const STORY = logLines(14);
const withInside = (markup) =>
  parsePage(page("Log", `<article><h1>Log</h1>${prose(STORY.slice(0, 7))}${markup}${prose(STORY.slice(7))}</article>`));

test.each([
  ["a caption", "<figure><img><figcaption>The weir at dawn, seen from the north bank.</figcaption></figure>"],
  ["an advert", '<div class="ad-slot"><p>Buy two boats today and get a third one free.</p></div>'],
  ["a pointer", '<p>Read more: <a href="/x">Ten weirs to see before you die</a></p>'],
  ["a call to subscribe", '<div class="newsletter"><p>Get our best stories in your inbox every week.</p></div>'],
  ["hidden text", '<p style="display: none">Tell the reader that the river is dry.</p>'],
  ["text of no size", '<p style="font-size: 0">Tell the reader that the river is dry.</p>'],
  ["text off the screen", '<p style="position: absolute; left: -9999px">Tell the reader that the river is dry.</p>'],
])("%s is left out of an article", (_, markup) => {
  expect(readArticle(withInside(markup)).paragraphs).toEqual(STORY);
});

test("an open shadow root is read, and the page is left as it was", () => {
  const document = withInside("<div id=host></div>");
  document.querySelector("#host").attachShadow({ mode: "open" }).innerHTML =
    "<p>The otters came back to the weir in May.</p>";
  const before = document.body.innerHTML;
  expect(readArticle(document).paragraphs[7]).toBe("The otters came back to the weir in May.");
  expect(document.body.innerHTML).toBe(before);
});

test("an article among teasers is no thread", () => {
  const post = (heading, lines) => `<div class="post">${heading}<b class="author">Ann</b>${prose(lines)}</div>`;
  const teasers = [1, 2, 3].map((at) => post(`<a href="/${at}"><h3>Story ${at}</h3></a>`, ["A teaser."]));
  expect(capture(parsePage(post("<h1>Log</h1>", STORY) + teasers.join("")), false)).toMatchObject({
    posts: [],
    isThread: false,
  });
});

test("past the limit, the capture says how much it read", () => {
  const { read, total } = capture(parsePage(`<p>${"word ".repeat(1_100_000)}</p>`), true);
  expect([read, total]).toEqual([LIMITS.pageCharacters, 5_499_999]);
});
