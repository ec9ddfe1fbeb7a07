import { LIMITS } from "@/core/limits";
import { decodeText } from "@/core/table/read/encoding";
import { squeeze } from "@/core/text/fold";
import { fileError, type FileText } from "./document";

const PARTS = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;
const TAG = /<(\/?)(?:\w+:)?(\w+)([^<>]*)>([^<]*)/g;
/** Text that Word keeps and does not show: a tracked move's old place, a second copy of a text box, old formatting. */
const UNSHOWN = new Set(["moveFrom", "Fallback", "rPrChange", "pPr"]);
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

const unescaped = (text: string): string =>
  text.replace(/&(#x?)?(\w+);/g, (whole, numeric: string | undefined, name: string) => {
    const code = numeric ? parseInt(name, numeric === "#x" ? 16 : 10) : NaN;
    return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES[name] ?? whole);
  });

/** A string for each paragraph, and for each row of a table. */
function paragraphsIn(xml: string): string[] {
  const paragraphs: string[] = [];
  let current = "";
  let unshown = 0;
  let rows = 0;
  let hiddenRun = false;
  for (const [, closes, name = "", attributes = "", text = ""] of xml.matchAll(TAG)) {
    const depth = closes ? -1 : attributes.endsWith("/") ? 0 : 1;
    if (UNSHOWN.has(name)) unshown += depth;
    if (name === "numId" && unshown === 1 && !current && !attributes.includes('"0"')) current = "• ";
    if (unshown > 0) continue;
    if (name === "tr") rows += depth;
    if (name === "r") hiddenRun = false;
    else if (name === "vanish") hiddenRun = !/"(?:0|false|off)"/.test(attributes);
    else if (name === "t" && depth > 0 && !hiddenRun) current += unescaped(text);
    else if (name === "noBreakHyphen") current += "-";
    else if (name === "tab" || name === "br" || name === "cr" || (name === "p" && rows > 0)) current += " ";
    else if (name === "tc" && closes) current += " | ";
    else if (closes && (name === "tr" || name === "p")) {
      paragraphs.push(squeeze(current).replace(/(?: ?\|)+$/, ""));
      current = "";
    }
  }
  return paragraphs.filter((text) => text && text !== "•");
}

export async function readWord(bytes: Uint8Array, name: string): Promise<FileText> {
  const { unzipSync } = await import("fflate");
  let size = 0;
  let parts: Record<string, Uint8Array>;
  try {
    parts = unzipSync(bytes, {
      filter: (part) => PARTS.test(part.name) && (size += part.originalSize) <= LIMITS.fileBytes,
    });
  } catch {
    throw fileError("damaged", name);
  }
  if (size > LIMITS.fileBytes) throw fileError("tooLarge", name);
  const names = Object.keys(parts).sort();
  if (names.length === 0) throw fileError("notText", name);
  const texts = await Promise.all(names.map((part) => decodeText(parts[part]!)));
  return { paragraphs: texts.flatMap(paragraphsIn).map((text) => ({ text: text.normalize("NFC") })) };
}
