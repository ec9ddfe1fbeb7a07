import { foldedWords, squeeze } from "@/core/text/fold";
import { walkText } from "../text-blocks";

interface Line {
  text: string;
  /** The share of it that is links. */
  linked: number;
  isHeading: boolean;
  /** In a list, a table, a quotation or code, where short lines are usual. */
  isItem: boolean;
}

/** How a pointer to another page opens, and a picture's credit. */
const POINTER =
  /^[^\p{L}]{0,3}(?:(?:related|read|see|watch|also|more|next|previous|don['’]t miss|must read|recommended|xem thêm|đọc thêm|tin liên quan|photos?|images?|credit|ảnh|video)(?: \p{L}+){0,2} ?:|advertisement$|(?:story|article) continues|(?:image|photo|slide) \d+ of)/iu;
/** What publishers say to the reader under a story. */
const SIGN_OFF =
  /\b(?:follow (?:\S+ ){1,4}(?:on|at) |subscribe|sign up|newsletters?|click here|all rights reserved|copyright|(?:additional )?reporting by|editing by|contributed (?:to this|reporting)|(?:can|may) be reached|(?:originally|first) (?:published|appeared)|share this|leave a comment|have a tip|you (?:may|might) (?:also )?like|^loading\b|our app|join (?:us|our)|contact (?:us|the author|him|her))|©|theo dõi .{0,30} trên|đăng ký nhận|^nguồn ?:|^tags? ?:/i;
const DATED = /^(?:by|published|updated|posted|last updated)\b|\d[:h]\d\d|\d\/\d+\/\d|\d, \d{4}|\d \p{L}+ \d{4}/iu;
const SENTENCE_END = /[.!?…:。]["'”’)\]]*(?:\[\w+\])*$/;
const SHORT = 60;
const LONGEST_SIGN_OFF = 350;
/** Lines at either end that are looked at. */
const EDGE = 12;

function linesOf(root: Element): Line[] {
  const lines: Line[] = [];
  let [written, linked] = ["", 0];
  let first: Element | undefined;
  const close = (): void => {
    const text = squeeze(written);
    if (text)
      lines.push({
        text,
        linked: linked / text.length,
        isHeading: !!first?.closest("h1, h2, h3, h4, h5, h6"),
        isItem: !!first?.closest("li, td, th, dd, dt, pre, blockquote"),
      });
    [written, linked, first] = ["", 0, undefined];
  };
  walkText(
    root,
    ({ data, parentElement }) => {
      written += data;
      if (!parentElement || !data.trim()) return;
      first ??= parentElement;
      const href = parentElement.closest("a")?.getAttribute("href");
      if (href && !href.startsWith("#")) linked += squeeze(data).length;
    },
    (separator) => (separator === "cell" ? (written += " ") : close()),
  );
  close();
  return lines;
}

const isProse = ({ text }: Line): boolean => text.length > SHORT * 3 || SENTENCE_END.test(text);
const isLink = ({ text, linked }: Line): boolean => linked > 0.85 && !/^(?:https?:|www\.)/.test(text);

function withoutEdges(lines: Line[], title: string): Line[] {
  const titled = foldedWords(title).join(" ");
  const isHead = (line: Line): boolean =>
    foldedWords(line.text).join(" ") === titled || (!isProse(line) && (DATED.test(line.text) || isLink(line)));
  const opening = lines.findIndex((line) => isProse(line) && !isHead(line));
  const kept = lines.filter((line, at) => at >= Math.min(opening, EDGE) || !isHead(line));

  const isFoot = (line: Line): boolean =>
    line.isHeading ||
    isLink(line) ||
    (line.text.length < LONGEST_SIGN_OFF && SIGN_OFF.test(line.text) && !/["“]/.test(line.text.slice(0, 1))) ||
    (!line.isItem && line.text.split(" ").length < 5 && !/\d|[.!?]$/.test(line.text));
  const last = kept.findLastIndex((line) => !isFoot(line));
  return last < 0 ? kept : kept.slice(0, Math.max(last + 1, kept.length - EDGE));
}

/** The paragraphs of a story, without the pointers to other pages in it and the labels at its ends. */
export function storyOf(content: Element, title: string): string[] {
  const lines = linesOf(content);
  const sizeOf = (own: Line[]): number => own.reduce((sum, { text }) => sum + text.length, 0);
  // On a page that is mostly links, they are the content.
  const keepsLinks = sizeOf(lines.filter(isLink)) > sizeOf(lines) * 0.4;
  const isPointer = (line: Line): boolean =>
    (POINTER.test(line.text) && (line.linked > 0.3 || line.text.length < SHORT * 2)) ||
    (!keepsLinks && isLink(line) && !line.isHeading);
  const seen = new Set<string>();
  // A page may hold a paragraph twice, for wide and narrow screens.
  const isRepeat = ({ text, isItem }: Line): boolean =>
    !isItem && text.length > SHORT && seen.size === seen.add(text).size;
  const story = lines.filter((line) => !isPointer(line) && !isRepeat(line));
  return (keepsLinks ? story : withoutEdges(story, title)).map(({ text }) => text);
}
