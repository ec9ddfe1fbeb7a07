import type { Language } from "@/core/text/language";
import { NOT_TOOLS } from "../vocabulary/look-alikes";
import { findMentions, isSortOf, servesAnother, type Mention } from "./kinds";
import { covers, type Found } from "./phrases";
import { findMeasures, signs, type Measure } from "./signs";
import { excerpt, readTitle, type Title } from "./title";

/** What a title is a title *of*. */
export interface Head {
  mention?: Mention;
  /** The other half of "keyboard and mouse". */
  joined?: Mention;
  /** Its name, where that is no known kind: "Quai xách" of "Quai xách vali". */
  unknown?: string;
  /** The title only says what the thing is for. */
  onlyFor?: Mention;
}

export interface Reading {
  title: Title;
  mentions: Mention[];
  neutral: Found<unknown>[];
  measures: Measure[];
}

/** `own` adds mentions of a kind that the vocabulary lacks. */
export function read(title: Title, own: Mention[] = []): Reading {
  const { mentions, neutral } = findMentions(title);
  const added = own.filter(({ from }) => !covers(mentions, from));
  const all = [...mentions, ...added].sort((a, b) => a.from - b.from);
  return { title, mentions: all, neutral, measures: findMeasures(title) };
}

/** "Điện thoại Panasonic KX" is a "điện thoại bàn": a product line can say which sort the head is. */
function narrowed(head: Mention, { title, mentions }: Reading): Mention {
  const next = mentions[mentions.indexOf(head) + 1];
  if (!next?.value.line || servesAnother(head.value.kind) || next.from - head.to > 2) return head;
  const name = `${excerpt(title, head.from, head.to).toLowerCase()} `;
  const { kind } = next.value;
  const narrows = head.value.broad
    ? next.from === head.to
    : kind !== head.value.kind && (isSortOf(kind, head.value.kind) || kind.names.some((own) => own.startsWith(name)));
  return narrows && (!head.value.kind.device || head.value.broad || next.value.kind.device)
    ? { ...head, value: { kind } }
    : head;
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
  const { role } = next.value.kind;
  const gap = title.words.slice(head.to, next.from);
  const plainWords = gap.filter(
    ({ number, glued }, at) => number === undefined && !glued && !covers(measures, head.to + at),
  );
  const measured = measures.some(({ from }) => from >= head.to && from < next.from);
  if (title.vietnamese && !next.value.english) return false;
  if (next.value.line) return Boolean(head.value.broad) || (head.value.line !== undefined && gap.length === 0);
  if (role === "animal") return gap.length === 0 && head.value.kind.role !== "toy";
  if (next.value.broad && role === "goods") return gap.length === 0 && !head.value.kind.device;
  if (head.value.kind.role !== "goods")
    return !(measured && role === "component" && head.value.kind.role === "component");
  if (role === "component") return !measured && plainWords.length <= (head.value.line ? 3 : 0);
  // Furniture and clothes lend their names to devices ("Ring doorbell camera"), and are made for them ("laptop backpack").
  const [fromDevice, toDevice] = [head.value.kind.device, next.value.kind.device];
  if (!fromDevice && toDevice && (next.to - next.from > 1 || !measured)) return true;
  if (head.value.line) return toDevice ? !measured || next.value.kind === head.value.kind : plainWords.length <= 6;
  const endsClause = title.words[next.to]?.clause !== title.words[next.from]?.clause;
  if (role === "goods")
    return gap.length === 0 || (!(measured && toDevice) && plainWords.length <= (endsClause ? 2 : 1));
  return plainWords.length <= (endsClause ? 3 : 2);
}

/** English names the thing last in its first phrase: "laptop cooling pad for…". */
function headLast(reading: Reading, first: Mention): Head {
  const { title, mentions } = reading;
  const { words } = title;
  const purposes = signs().purpose.all(title);
  const cuts = [...purposes, ...signs().extra.all(title)].filter(({ from }) => !covers(mentions, from));
  const clause = words[first.from]?.clause;
  // "2 in 1" and "14 in" do not end a phrase.
  const cut = cuts.filter(
    ({ from }) =>
      from >= first.to && !(words[from - 1]?.number && words[from]?.key.length !== 3 && words[from]?.key !== "with"),
  );
  const end = Math.min(...cut.map(({ from }) => from), words.findLastIndex((word) => word.clause === clause) + 1);
  const head: Head & { mention: Mention } = { mention: first };
  for (const next of mentions.filter(({ from }) => from >= first.to && from < end)) {
    if (!continues(head.mention, next, reading)) break;
    head.joined = words[head.mention.to]?.key === "and" ? head.mention : undefined;
    head.mention = next;
  }
  const { kind, line } = head.mention.value;
  if (servesAnother(kind)) return head;
  const isFor = purposes.some(
    ({ from, to, value }) =>
      value !== "to" && to <= first.from && first.from - to < 4 && words[from]?.clause === clause,
  );
  if (isFor && (head.mention === first || line)) return { onlyFor: first };
  const after = words[head.mention.to];
  const namesTool =
    after && head.mention.to === end - 1 && /^[a-z]{3,}[eo]r$/.test(after.key) && !NOT_TOOLS.has(after.key);
  if (namesTool && !line && !covers(mentions, head.mention.to))
    return { unknown: excerpt(title, head.mention.from, end) };
  // "iPhone 15 - Silicone Case"
  const following = mentions.find(({ from }) => from >= end);
  const alone =
    following && words[following.from]?.clause !== words[following.to]?.clause && words[end]?.clause !== clause;
  if (line && alone && following.value.kind.role === "accessory" && following.from - end < 3 && !covers(cuts, end))
    return { mention: following };
  return { ...head, mention: narrowed(head.mention, reading) };
}

/** A short title may have no diacritics to show its language: "Loa JBL Go 3", "Balo laptop". */
export function readListedTitle(name: string, language: Language): Title {
  const title = readTitle(name);
  if (title.vietnamese || language !== "vi") return title;
  const asVietnamese = { ...title, vietnamese: true };
  const first = findMentions(asVietnamese).mentions[0];
  return first?.from === 0 && !first.value.english ? asVietnamese : title;
}

export function findHead(reading: Reading): Head {
  const { title, mentions } = reading;
  if (title.vietnamese) return headFirst(reading);
  const first = mentions.find(({ from }) => !title.words[from]?.bracketed) ?? mentions[0];
  return first ? headLast(reading, first) : {};
}
