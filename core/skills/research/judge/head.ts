import type { Language } from "@/core/text/language";
import { BUYERS } from "../vocabulary/nouns";
import { findMentions, isSortOf, servesAnother, type Mention } from "./kinds";
import { covers } from "./phrases";
import type { Reading } from "./reading";
import { signs } from "./signs";
import { excerpt, readTitle, type Title } from "./title";
import { AGENT_NOUN, DESCRIBES, trailingNoun } from "./trailing-noun";

/** What a title is a title *of*. */
export interface Head {
  mention?: Mention;
  /** The other half of "keyboard and mouse". */
  joined?: Mention;
  /** Its name, where that is no known kind: "Quai xách" of "Quai xách vali". */
  unknown?: string;
  /** A longer name that may be something else's: "Cello Endpin". */
  perhaps?: string;
  /** The title only says what the thing is for. */
  onlyFor?: Mention;
}

/** "Điện thoại Panasonic KX" is a "điện thoại bàn": a product line can say which sort the head is. */
function narrowed(head: Mention, { title, mentions }: Reading): Mention {
  const next = mentions.find(({ from, value }) => {
    return value.line && from >= head.to && (from - head.to <= 2 || isSortOf(value.kind, head.value.kind));
  });
  if (!next) return head;
  const name = `${excerpt(title, head.from, head.to).toLowerCase()} `;
  const { kind } = next.value;
  const isNarrower = isSortOf(kind, head.value.kind) || kind.names.some((own) => own.startsWith(name));
  const narrows = head.value.broad ? next.from === head.to && !servesAnother(head.value.kind) : isNarrower;
  return narrows && kind !== head.value.kind ? { ...head, value: { kind } } : head;
}

const PACKS = new Set(["hop", "thung", "tui", "vi", "cap", "binh", "ong"]);

/** A box or a pair can be the measure of the goods: "Hộp 12 bút bi", "Túi nước giặt", "Cặp vợt". */
function isCount(pack: Mention, { title, mentions }: Reading): boolean {
  const { key = "" } = title.words[pack.from] ?? {};
  const next = mentions[mentions.indexOf(pack) + 1];
  if (!next || pack.to - pack.from > 1 || !PACKS.has(key)) return false;
  if (title.words[pack.to]?.number !== undefined) return next.from - pack.to <= 2;
  const { role, lowestPrice } = next.value.kind;
  return (
    next.from === pack.to &&
    (title.words[pack.from]?.text.toLowerCase() === "cặp"
      ? !lowestPrice && !next.value.line
      : !["binh", "cap"].includes(key) && role === "supply")
  );
}

/** Vietnamese names the thing first, after any advertising, count or brand. */
function headFirst(reading: Reading): Head {
  const { title, mentions, neutral, measures } = reading;
  const skipped = [...signs().fillers.all(title), ...neutral, ...measures];
  let unknown: string | undefined;
  let passedClause = -1;
  for (const [at, word] of title.words.entries()) {
    if (word.clause === passedClause || word.bracketed) continue;
    const mention = mentions.find(({ from }) => from === at);
    const counts = mention && isCount(mention, reading);
    const inFiller = skipped.some(
      ({ from, to }) => from <= at && at < to && to - from > (mention ? mention.to - at : 0),
    );
    if (counts || inFiller) continue;
    if (mention?.value.english || mention?.value.line) return unknown ? { unknown } : headLast(reading, mention);
    // "Laptop stand nhôm" keeps its English order.
    const next = mentions.find(({ from }) => from > at);
    if (mention?.value.borrowed && next?.from === mention.to && next.value.english && !next.value.kind.device)
      return { mention: next };
    if (mention) return { mention: narrowed(mention, reading) };
    if (!word.native || word.glued || word.key.length < 2 || (!word.marks && !title.plain && at > 0)) continue;
    unknown ??= excerpt(title, at, Math.min(at + 3, next?.from ?? Infinity));
    // An opening clause that names no kind may be a slogan.
    if (!next || title.words[next.from]?.clause === word.clause || passedClause >= 0) break;
    passedClause = word.clause;
  }
  return { unknown };
}

/** Whether `next` continues the name that `head` began, as "bag" does "laptop", or only lists a feature. */
function continues(head: Mention, next: Mention, { title, measures }: Reading): boolean {
  const [own, other] = [head.value.kind, next.value.kind];
  const gap = title.words.slice(head.to, next.from);
  const distance = gap.filter(
    ({ number, glued, bracketed }, at) =>
      number === undefined && !glued && !bracketed && !covers(measures, head.to + at),
  ).length;
  const measured = measures.some(({ from }) => from >= head.to && from < next.from);
  const isCompound = next.to - next.from > 1;
  if (title.vietnamese && !next.value.english) return false;
  if (head.value.broad && own.role === "goods" && title.words[head.from - 1]?.number !== undefined) return true;
  if (next.value.line) return Boolean(head.value.broad) || (head.value.line !== undefined && gap.length === 0);
  // What is counted comes with the thing: "harp 16 strings".
  const isCounted =
    gap.some(({ number }) => number !== undefined) &&
    (gap.length === 1 || /s$/i.test(excerpt(title, next.from, next.to)));
  if (isCounted && own.role === "goods" && !own.device && !measured) return false;
  if (own.role === "goods" && other.role === "goods" && !own.device && !head.value.broad) {
    // "accordion piano type" is an accordion, and "longboard skateboard" one thing by two names.
    const ending = (mention: Mention): string => title.words[mention.to - 1]?.key.slice(-5) ?? "";
    if (DESCRIBES.test(title.words[next.to]?.key ?? "") && title.words[next.to]?.key.endsWith("ed") === false)
      return false;
    if (ending(head) === ending(next)) return false;
  }
  if (other.role === "animal") return gap.length === 0 && own.role !== "toy";
  // A coffee machine is no coffee, but a dehydrator machine is a dehydrator.
  if (next.value.broad && other.role === "goods")
    return gap.length === 0 && !own.device && !AGENT_NOUN.test(title.words[head.to - 1]?.key ?? "");
  if (other.role === "component") return !measured && (own.role !== "goods" || distance <= (head.value.line ? 3 : 0));
  if (own.role !== "goods") return !(own.role === "toy" && head.value.line);
  // Furniture and clothes lend their names to devices: "Ring doorbell camera".
  if (!own.device && other.device && (isCompound || !measured)) return true;
  // A line spans several kinds, so a name outranks it, unless it is a feature such as "48 MP camera".
  if (head.value.line)
    return other.device ? isCompound || other === own || !covers(measures, next.from - 1) : distance <= 6;
  const endsClause = title.words[next.to]?.clause !== title.words[next.from]?.clause;
  const reach = (other.role === "goods" ? 1 : 2) + Number(endsClause);
  return distance <= reach && !(measured && other.device);
}

/** Where the phrase that holds `first` ends: at a mark, or at a word such as "for" or "with". */
function phraseEnd({ title, mentions }: Reading, first: Mention): number {
  const { words } = title;
  const cuts = [...signs().purpose.all(title), ...signs().extra.all(title)].filter(({ from, value }) => {
    // "2 in 1", "32 to 60 inch" and "1500 W" end nothing.
    const joinsFigures = words[from - 1]?.number !== undefined && ["in", "to", "w", "by"].includes(value);
    return from >= first.to && !words[from]?.bracketed && !covers(mentions, from) && !joinsFigures;
  });
  const clauseEnd = words.findLastIndex(({ clause }) => clause === words[first.from]?.clause) + 1;
  return Math.min(clauseEnd, ...cuts.map(({ from }) => from));
}

/** English names the thing last in its first phrase: "laptop cooling pad for…". */
function headLast(reading: Reading, first: Mention): Head {
  const { title, mentions } = reading;
  const { words } = title;
  const end = phraseEnd(reading, first);
  let [head, joined]: [Mention, Mention?] = [first];
  for (const next of mentions.filter(
    ({ from }) => from >= first.to && from < end && words[from]?.clause === words[first.from]?.clause,
  )) {
    if (!continues(head, next, reading)) break;
    [head, joined] = [next, words[head.to]?.key === "and" ? head : undefined];
  }
  const { line } = head.value;
  // A maker may be named after a thing ("Solo Stove Bonfire Fire Pit"), so the kind that ends the phrase outranks it.
  const closing = mentions.find(({ from, to, value }) => from > first.to && to === end && value.kind.role === "goods");
  if (
    closing &&
    head === first &&
    first.from < 2 &&
    !line &&
    first.value.kind.role === "goods" &&
    !first.value.kind.device
  )
    return { mention: closing };
  const clause = words[first.from]?.clause;
  const { purpose } = signs();
  const followsFor = purpose.all(title).some(({ from, to, value }) => {
    const between = words.slice(to, first.from).filter(({ number, glued }) => number === undefined && !glued);
    const reach = between.some(({ key }) => BUYERS.has(key)) ? 0 : 7;
    return value !== "to" && to <= first.from && between.length < reach && words[from]?.clause === clause;
  });
  const unbroken = words.slice(first.from, head.to).every((_, at) => covers(mentions, first.from + at));
  const serves = servesAnother(head.value.kind);
  // "For iPad case" is a case; "wedge for log splitter" is no splitter.
  if (followsFor && serves && head === first && !purpose.at(title, 0)) return { unknown: excerpt(title, 0, head.to) };
  // A part's name can be a whole thing's, with parts of its own: "spinning wheel bobbins".
  if (serves && head.value.kind.role !== "part") return { mention: head, joined };
  if (followsFor && !serves && (unbroken || line)) return { onlyFor: first };
  const noun = title.vietnamese || line ? undefined : trailingNoun(reading, head, end);
  const longer = noun && excerpt(title, head.from, noun.to);
  if (noun?.certain) return { unknown: longer };

  // "iPhone 15 - Silicone Case"
  const later =
    line && words[end]?.clause !== clause ? mentions.find(({ from }) => from >= end && from - end < 3) : undefined;
  const standsAlone = later && words[later.from]?.clause !== words[later.to]?.clause && !signs().extra.at(title, end);
  return standsAlone && later.value.kind.role === "accessory"
    ? { mention: later }
    : { mention: narrowed(head, reading), joined, perhaps: longer };
}

/** A short title may have no diacritics to show its language: "Loa JBL Go 3", "Balo laptop". */
export function readListedTitle(name: string, language: Language): Title {
  const title = readTitle(name);
  if (title.vietnamese || language !== "vi") return title;
  const asVietnamese = { ...title, vietnamese: true };
  const first = findMentions(asVietnamese).mentions[0];
  return first?.from === 0 && !first.value.english ? asVietnamese : title;
}

/** "Bay Board Co." sells more than boards. */
const FIRMS = new Set(["co", "company", "inc", "ltd", "corp"]);

/** A word alone between commas is one of a list of uses: "Photo, Film, Slide Scanner". */
function isListed({ from, to, value }: Mention, { text, words }: Title): boolean {
  const [word, next] = [words[from], words[to]];
  if (!word || !next || value.line || to - from > 1) return false;
  return /,\s*$/.test(text.slice(0, word.start)) && /,\s*$/.test(text.slice(word.start, next.start));
}

export function findHead(reading: Reading): Head {
  const { title, mentions } = reading;
  if (title.vietnamese) return headFirst(reading);
  const outside = mentions.filter(({ from }) => !title.words[from]?.bracketed);
  const first =
    outside.find((mention) => !isListed(mention, title) && !FIRMS.has(title.words[mention.to]?.key ?? "")) ??
    outside[0] ??
    mentions[0];
  return first ? headLast(reading, first) : {};
}
