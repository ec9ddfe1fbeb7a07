import { fold, foldedWords } from "@/core/text/fold";
import type { Span } from "@/core/text/tokens";
import type { PersonalData, PersonalKind } from "./personal-data";

/** What a header or a label calls each kind, folded. The first that fits wins: "mật khẩu tài khoản" is a password. */
const NAMES = Object.entries({
  password: "password|passwd|passphrase|passcode|pwd|mat khau|mat ma|^pass$|^pw$|^mk$",
  key: "api ?key|(?:secret|access|private|licen[cs]e) key|tokens?$|secret$|khoa api|khoa bi mat",
  code: "otp|cvv|cvc|ma pin|^pin code$|ma xac (?:thuc|nhan|minh)|(?:security|verification|recovery) code",
  card: "so the|card (?:no|number|num)|credit card|^card$",
  id: `cccd|cmnd|cmt|can cuoc|chung minh|dinh danh|ho chieu|passport|ssn|social security|national (?:id|insurance)|^id (?:no|number|card)|ma so thue|mst|tax (?:id|code)|so bh(?:xh|yt)|ma (?:so |the )?bh(?:xh|yt)|so giay to|driver s licen[cs]e`,
  account:
    "stk|so tk|tai khoan|^tk(?: nh| ngan hang| nhan)?$|account|acct|acc (?:no|number)|^a c(?: no)?$|iban|routing|sort code",
  phone: "sdt|dien thoai|di dong|phone|mobile|^tel$",
  address:
    "^dia chi(?! (?:e ?mail|ip|web|mac|vi))|noi o|cho o|thuong tru|tam tru|noi cu tru|^(?:home |street |postal |mailing |shipping |billing |delivery |residential )?address|residence",
}).map(([kind, names]) => ({ kind: kind as PersonalKind, names: new RegExp(`\\b(?:${names})\\b`, "g") }));
/** "Số dư tài khoản" and "passport expiry" name something else about the thing. */
const ABOUT_IT =
  /\b(?:so du|balance|ten (?:tai khoan|tk)|chu (?:tai khoan|tk)|(?:account|card) (?:name|holder|type|manager)|loai|ngay|noi cap|han|date|expiry|expires|status|policy|length|strength|total|tong|gia|price|count)\b/;

const isNumber = (least: number) => (value: string) =>
  /^[A-Za-z]{0,4}[ -]?\d[\dA-Z .-]*$/.test(value) &&
  value.replace(/\D/g, "").length >= least &&
  !/^\d{1,3}(?:\.\d{3})+$|^\d{4}-\d\d-\d\d$|^\d\d[.-]\d\d[.-]\d{4}$/.test(value);
const isMixed = (value: string): boolean => /\p{L}/u.test(value) && /[\d!@#$%^&*_]/.test(value);
const NO_VALUE = /^(?:yes|none|n\/a|null|required|optional|reset|string|kh[oô]ng|ch[uư]a|[\W_]+)$/i;

/** Whether a cell that is known to stand under such a header holds such a value. */
const FITS: Partial<Record<PersonalKind, (value: string) => boolean>> = {
  password: (value) => /^\S{4,64}$/.test(value) && !NO_VALUE.test(value),
  key: (value) => /^\S{8,}$/.test(value) && isMixed(value),
  code: (value) => /^\d(?:[ -]?\d){2,7}$/.test(value),
  card: isNumber(8),
  id: isNumber(6),
  account: isNumber(6),
  phone: isNumber(7),
  address: (value) => value.length <= 200 && /\p{L}.* |\d.* \p{L}/u.test(value) && /[\d,]/.test(value),
};

/** The same for a word in a row whose columns cannot be told apart. A round figure is a sum. */
function looksLike(kind: PersonalKind, word: string): boolean {
  if (kind === "password" || kind === "key")
    return word.length >= 6 && isMixed(word) && !/^[$\d.,]+\p{L}{1,3}$/u.test(word);
  return (
    kind !== "address" && /^[A-Z]{0,2}\d+[A-Z]?$/.test(word) && !/^[1-9]\d*000$/.test(word) && !!FITS[kind]?.(word)
  );
}

const LONGEST_LABEL = 8;
const LONGEST_HEADER = 400;
/** A row without separators is this short; a longer line is prose again. */
const LONGEST_LOOSE_ROW = 300;
/** A table ends after this many lines that are none of its rows. */
const MOST_STRAY_LINES = 3;

/** The kind that a header, a field's label or a key such as `accountNo` names. */
function kindOfLabel(label: string): PersonalKind | undefined {
  if (label.length > LONGEST_HEADER) return undefined;
  // Written any other way, it is a Vietnamese battery.
  if (label.trim() === "PIN") return "code";
  const words = foldedWords(label.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
  const plain = words.join(" ");
  if (words.length > LONGEST_LABEL || /\d{3}/.test(plain) || ABOUT_IT.test(plain)) return undefined;
  return NAMES.find(({ names }) => plain.search(names) >= 0)?.kind;
}

/** The kind of a value that stands under or beside this label. */
export function kindUnder(label: string, value: string): PersonalKind | undefined {
  const kind = kindOfLabel(label);
  return kind && FITS[kind]?.(value) ? kind : undefined;
}

type Cell = Span & { text: string };

/** Each finds the cells of a line, empty ones too. */
const SEPARATORS = [
  { mark: "\t", cells: /(?<=^|\t)[^\t]*/g },
  { mark: "|", cells: /(?<=^|\|)[^|]*/g },
  { mark: ";", cells: /(?<=^|;)(?: ?"[^"]*"|[^;]*)/g },
  { mark: ",", cells: /(?<=^|,)(?: ?"[^"]*"|[^,]*)/g },
  { mark: "  ", cells: /\S+(?: \S+)*/g },
];

function cellsOf(line: Cell, pattern: RegExp): Cell[] {
  return [...line.text.matchAll(pattern)].map(({ 0: raw, index }) => {
    const text = raw.trim().replace(/^"(.*)"$/, "$1");
    const start = line.start + index + raw.indexOf(text);
    return { text, start, end: start + text.length };
  });
}

interface Header {
  kinds: PersonalKind[];
  /** Unset when only single spaces stand between the columns. */
  columns?: { separator: (typeof SEPARATORS)[number]; kinds: (PersonalKind | undefined)[] };
  endsWithPassword?: boolean;
}

function headerIn(line: Cell): Header | undefined {
  if (line.text.length > LONGEST_HEADER * 5 || /\d{5}|[.!?]$/.test(line.text.trimEnd())) return undefined;
  for (const separator of SEPARATORS.filter(({ mark }) => line.text.trim().includes(mark))) {
    const kinds = cellsOf(line, separator.cells).map(({ text }) => kindOfLabel(text));
    if (kinds.some(Boolean))
      return { kinds: kinds.filter((kind) => kind !== undefined), columns: { separator, kinds } };
  }
  if (line.text.length > LONGEST_HEADER) return undefined;
  const plain = fold(line.text)
    .replace(/so du (?:tai khoan|tk)|account balance/g, "")
    .trim();
  const kinds = NAMES.filter(({ names }) => plain.search(names) >= 0).map(({ kind }) => kind);
  return kinds.length > 0 ? { kinds, endsWithPassword: /. (?:password|mat khau)$/.test(plain) } : undefined;
}

const found = (kind: PersonalKind, { start, end }: Span): PersonalData => ({ kind, start, end });

function inRow(line: Cell, { kinds, columns, endsWithPassword }: Header): PersonalData[] {
  const cells = columns ? cellsOf(line, columns.separator.cells) : [];
  if (cells.length === columns?.kinds.length)
    return cells.flatMap((cell, at) => {
      const kind = columns.kinds[at];
      return kind && FITS[kind]?.(cell.text) ? found(kind, cell) : [];
    });
  if (line.text.length > LONGEST_LOOSE_ROW || /\p{L}[.!?]$/u.test(line.text)) return [];
  const words = cellsOf(line, /\d{3,4}(?: \d{3,4}){2,4}(?!\S)|[^\s|;,]+/g);
  const values = words.flatMap((word) => {
    const kind = kinds.find((each) => looksLike(each, word.text.replaceAll(" ", "")));
    return kind ? found(kind, word) : [];
  });
  // A password of letters alone is known only by its place, in a line that has shown itself to be a row.
  const last = words.at(-1);
  const isPassword = endsWithPassword && last && values.length > 0 && values.at(-1)?.start !== last.start;
  return isPassword ? [...values, found("password", last)] : values;
}

/** "Hộ chiếu: B1234567", a row whose first cell is its label, or `"apiKey": "…"`. */
function besideLabels(line: Cell): PersonalData[] {
  return cellsOf(line, /(?<=^|[\t|])[^\t|]*/g).flatMap((cell, at, cells) => {
    const [, label, gap = "", value = ""] = /^([^:=]{2,60})([:=]\s*["'“]?)(.+?)["'”]?[,.;]?$/.exec(cell.text) ?? [];
    const next = cells[at + 1];
    const start = cell.start + (label?.length ?? 0) + gap.length;
    const inCell = label && kindUnder(label, value);
    if (inCell) return found(inCell, { start, end: start + value.length });
    // In a header, the next cell is only the next column's name.
    const kind = next && /[\d!@#$%^&*]/.test(next.text) && kindUnder(cell.text, next.text);
    return kind ? found(kind, next) : [];
  });
}

/** Values that are known by where they stand: under a column's header, or beside or below a label. */
export function findByLayout(text: string): PersonalData[] {
  const all: PersonalData[] = [];
  let header: Header | undefined;
  let strays = 0;
  let before = "";
  for (const { 0: raw, index } of text.matchAll(/[^\r\n]+/g)) {
    if (!raw.trim()) continue;
    const line = { text: raw, start: index, end: index + raw.length };
    const below = before.length <= 60 ? kindUnder(before, raw.trim()) : undefined;
    // Under "Password" on a sign-in page comes the next label or button.
    const isValue = below && (/[\d!@#$%^&*]/.test(raw) || before.endsWith(":"));
    const own = header ? inRow(line, header) : [];
    const next = own.some(({ start, end }) => /\d/.test(text.slice(start, end))) ? undefined : headerIn(line);
    all.push(...(isValue ? [found(below, cellsOf(line, /.+/g)[0]!)] : []), ...own, ...besideLabels(line));
    const isRow = own.length > 0 || (header?.columns && raw.includes(header.columns.separator.mark));
    // A row may name a kind in passing: "Hoa, đổi tài khoản".
    if (next && (!isRow || next.kinds.length > 1 || (own.length === 0 && !header?.columns)))
      [header, strays] = [next, 0];
    else if (isRow) strays = 0;
    else if (++strays > MOST_STRAY_LINES) header = undefined;
    before = raw.trim();
  }
  return all;
}
