import { squeeze } from "@/core/text/fold";
import { isFurniture, namesOf } from "../article/furniture";
import { isHidden, textBlocksWithout } from "../text-blocks";

/** One message of a thread: a forum post, a comment, a mail. */
export interface Post {
  author?: string;
  paragraphs: string[];
}

/** XenForo, Discourse, phpBB, vBulletin, Hacker News, Reddit, Stack Exchange, GitHub, WordPress, VnExpress, YouTube. */
const KNOWN_BODY = `.message-body, .topic-body .cooked, .postbody .content, [id^="post_message_"], .commtext,
  shreddit-comment > [slot="comment"], .usertext-body, .js-post-body, .comment-body, .comment-content, .full_content,
  ytd-comment-view-model #content-text, [itemtype$="/Comment"] [itemprop="text"]`;
/** The open messages of Gmail, Outlook, Yahoo and Roundcube. */
const MAIL_BODY = '.a3s, [id^="UniqueMessageBody"], [data-test-id="message-view-body"], #messagebody';
const LIKELY_POST =
  '[class*="comment" i], [class*="post" i], [class*="reply" i], [class*="message" i], [class*="review" i]';
const POST_NAME = /^(?:[a-z]+[_-]+)?(?:comment|post|reply|message|review)(?:[_-]+(?:item|row|card|box))?$/i;
const AUTHOR = `[itemprop="author"], [class*="author" i], [class*="username" i], [class*="user-name" i], .nickname,
  .hnuser, .gD, .user, .fn`;
const NOT_SAID = /(?:^|[\s_-])(?:signature|quote|actions?|reactions?|meta|date|time|votes?)(?:$|[\s_-])/i;
const LEAST_POSTS = 3;
const LONGEST_NAME = 40;

/** A quotation of an earlier post would count its opinion twice. */
const isAside = (element: Element): boolean =>
  element.matches(`blockquote, button, footer, time, ${AUTHOR}`) ||
  NOT_SAID.test(namesOf(element)) ||
  isFurniture(element);

function authorOf(body: Element, bodies: Set<Element>): string | undefined {
  let around: Element | null = body;
  for (let level = 0; around && level < 8; level++, around = around.parentElement) {
    const declared = around.getAttribute("data-author") ?? around.getAttribute("author");
    const name = squeeze(declared ?? around.querySelector(AUTHOR)?.textContent ?? "");
    if (name) return name.length <= LONGEST_NAME ? name : undefined;
    if ([around.previousElementSibling, around.nextElementSibling].some((next) => next && bodies.has(next))) break;
  }
  return undefined;
}

/** The largest group of elements that share a post's class name and have an author. A list of teasers has headings. */
function repeatedPosts(document: Document): Element[] {
  const named = [...document.querySelectorAll(LIKELY_POST)].flatMap((element) => {
    const name = [...element.classList].find((own) => POST_NAME.test(own));
    return name && element.querySelector(AUTHOR) && !element.querySelector("h1, :is(h2, h3) a, a :is(h2, h3)")
      ? { name, element }
      : [];
  });
  const [largest = []] = [...Map.groupBy(named, ({ name }) => name).values()].sort((a, b) => b.length - a.length);
  return largest.map(({ element }) => element);
}

function postsIn(elements: Element[], leavesOut: (element: Element) => boolean): Post[] {
  const bodies = new Set(elements);
  return elements.flatMap((body) => {
    const paragraphs = isHidden(body) ? [] : textBlocksWithout(body, (inner) => bodies.has(inner) || leavesOut(inner));
    return paragraphs.length > 0 ? { author: authorOf(body, bodies), paragraphs } : [];
  });
}

/** The messages that a mail app has open, without the list of the others. */
export const mailsOf = (document: Document): Post[] => postsIn([...document.querySelectorAll(MAIL_BODY)], isFurniture);

export function postsOf(document: Document): Post[] {
  const known = [...document.querySelectorAll(KNOWN_BODY)];
  const posts = postsIn(known.length >= LEAST_POSTS ? known : repeatedPosts(document), isAside);
  return posts.length >= LEAST_POSTS ? posts : [];
}
