import { squeeze } from "@/core/text/fold";
import { splitSentences } from "@/core/text/sentences";
import { fileError, type FileText } from "./document";

interface Line {
  text: string;
  y: number;
  size: number;
}

interface Piece {
  str: string;
  transform: number[];
  height: number;
}

/** A page with less text than this, and a picture, is a scan with a stamp or a number on it. */
const LEAST_TEXT = 25;
/** A line of a narrow column is short, and may still go on. */
const UNFINISHED = /(?:,| (?:the|an?|of|in|on|at|to|by|for|from|with|and|after|của|và|ở|tại|là|các|ông|bà))$/;
const BULLET = /^(?:[•▪●◦*–-]|\d{1,2}[.)]|[a-zđ]\))\s/;

function linesOf(pieces: Piece[]): Line[] {
  const lines: Line[] = [];
  for (const { str, transform, height } of pieces) {
    const y = transform[5] ?? 0;
    const line = lines.at(-1);
    if (line && (!str.trim() || Math.abs(line.y - y) < Math.max(line.size, height) * 0.6)) line.text += str;
    else if (str.trim()) lines.push({ text: str, y, size: height });
  }
  return lines.map((line) => ({ ...line, text: squeeze(line.text).normalize("NFC") }));
}

/** Running heads and page numbers: a first or last line that most pages have, but for a number at one end. */
function withoutRunningLines(pages: Line[][]): Line[][] {
  const keyOf = ({ text }: Line): string => text.replace(/^\d+|\d+(?=(?: ?(?:\/|of) ?\d+)?\W*$)/g, "#");
  const edges = (lines: Line[]): Line[] => (lines.length > 1 ? [lines[0]!, lines.at(-1)!] : []);
  const seen = Map.groupBy(pages.flatMap(edges), keyOf);
  const runs = (line: Line): boolean => (seen.get(keyOf(line))?.length ?? 0) > Math.max(2, pages.length * 0.4);
  // The first page keeps its head, which is often the title.
  return pages.map((lines, at) =>
    lines.filter((line, place) => (at === 0 && place === 0) || !(edges(lines).includes(line) && runs(line))),
  );
}

function paragraphsOf(lines: Line[]): string[] {
  const widest = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  const gaps = lines.slice(1).map(({ y }, at) => Math.abs(lines[at]!.y - y));
  const usualGap = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 3)] ?? 0;
  const paragraphs: string[] = [];
  lines.forEach(({ text, size }, at) => {
    const before = lines[at - 1];
    const isApart =
      before &&
      (gaps[at - 1]! > usualGap * 1.35 ||
        (before.text.length < widest * 0.6 && !UNFINISHED.test(before.text)) ||
        Math.abs(before.size - size) > 1);
    if (!before || BULLET.test(text) || (isApart && !/^\p{Ll}/u.test(text))) return void paragraphs.push(text);
    const open = paragraphs.pop() ?? "";
    paragraphs.push(
      /\p{Ll}-$/u.test(before.text) && /^\p{Ll}/u.test(text) ? open.slice(0, -1) + text : `${open} ${text}`,
    );
  });
  return paragraphs;
}

/** A sentence that runs over to the next page is cited by the page that it starts on. */
function withWholeSentences(pages: string[][]): FileText["paragraphs"] {
  const paragraphs: Required<FileText["paragraphs"][number]>[] = [];
  pages.forEach(([first = "", ...rest], at) => {
    const open = paragraphs.at(-1);
    const runsOver =
      open?.page === at && /[\p{Ll},]$/u.test(open.text) && /^[\p{Ll}\d]/u.test(first) && !BULLET.test(first);
    const ending = runsOver ? (splitSentences(first)[0] ?? "") : "";
    if (open && ending) open.text += ` ${ending}`;
    for (const text of [first.slice(ending.length).trim(), ...rest]) if (text) paragraphs.push({ text, page: at + 1 });
  });
  return paragraphs;
}

export async function readPdf(bytes: Uint8Array, name: string, onPage: (done: number) => void): Promise<FileText> {
  const { getDocumentProxy, getResolvedPDFJS } = await import("unpdf");
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, maxImageSize: -1 }).catch((error: Error) => {
    throw fileError(error.name === "PasswordException" ? "locked" : "damaged", name);
  });
  try {
    const pages: Line[][] = [];
    const scannedPages: number[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const lines = linesOf((await page.getTextContent()).items.filter((item) => "str" in item));
      pages.push(lines);
      if (lines.reduce((sum, { text }) => sum + text.length, 0) < LEAST_TEXT) {
        // Decoding a picture is slow: once one page is a scan, the other pages with no text are taken for scans too.
        const drawn = scannedPages.length > 0 ? undefined : (await page.getOperatorList()).fnArray;
        const pictures = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
        if (!drawn || drawn.some((step) => pictures.includes(step))) scannedPages.push(number);
      }
      page.cleanup();
      onPage(number / pdf.numPages);
    }
    if (scannedPages.length === pdf.numPages) throw fileError("scan", name);
    return { paragraphs: withWholeSentences(withoutRunningLines(pages).map(paragraphsOf)), scannedPages };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
