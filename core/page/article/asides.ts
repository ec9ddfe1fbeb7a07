import { namesOf } from "./furniture";

/** What publishers call the things that they set in and round a story. */
const ASIDE = new RegExp(
  `(?:^|[\\s_-])(?:${`captions?|credits?|byline|dateline|timestamp|(?:post|entry|article)[_-]+(?:meta|date|info|tags)|date|
    breadcrumbs?|related|recommended|recirculation|read[_-]?(?:more|next|also)|lien-?quan|newsletters?|sign-?up|subscribe|
    subscription|cta|promo|share|sharing|sharedaddy|copyrights?|disclaimer|author|bio|tags|tooltip|rollover[_-]\\w+[_-]block|
    popover|hovercard|slide-?count|slideshow|(?:inline)?gallery|pull-?quote|noprint|editsection|toc`.replace(
    /\s/g,
    "",
  )})(?:$|[\\s_-])`,
  "i",
);
/** A wrapper of the story may be named "author-ann" or "has-gallery". No aside is this long. */
const LONGEST_ASIDE = 1_000;
const INLINE = /^(?:a|b|i|em|strong|time|span)$/;
/** Sections of the story that blogs file under an author's or a tag's name. */
const STORY = 'h1, article, main, [itemprop="articleBody"]';

const lengthIn = (element: Element | null): number => element?.textContent?.replace(/\s+/g, "").length ?? 0;

/** A date or a name inside a sentence is part of it. */
function isInSentence(element: Element): boolean {
  if (!INLINE.test(element.localName) || lengthIn(element) > 60) return false;
  const beside = [element.previousSibling, element.nextSibling];
  return element.closest("p") !== null && beside.some((node) => /\p{L}{2}/u.test(node?.nodeValue ?? ""));
}

/** Another story's teaser: an article whose heading leads away. */
const isTeaser = (element: Element): boolean =>
  element.localName === "article" &&
  !element.querySelector("h1") &&
  !!element.parentElement?.closest("article")?.querySelector("h1") &&
  !!element.querySelector('h2 a:not([href*="#"]), h3 a:not([href*="#"]), a h2, a h3');

/** Captions, bylines, teasers and calls to subscribe: on the page, and no part of its story. */
export function isAside(element: Element): boolean {
  if (element.localName === "figcaption" || isTeaser(element)) return true;
  if (!ASIDE.test(namesOf(element)) || element.matches(`${STORY}, td, th`) || isInSentence(element)) return false;
  return lengthIn(element) < LONGEST_ASIDE && !element.querySelector(`${STORY}, blockquote`);
}
