import type { Span } from "@/core/text/tokens";

export type PersonalKind = "card" | "password" | "code" | "key" | "id" | "account" | "phone" | "email" | "address";

export interface PersonalData extends Span {
  kind: PersonalKind;
}

/** Group 1 of `pattern` is the value. Every repeat is bounded, so a search is linear in the text. */
interface Detector {
  kind: PersonalKind;
  pattern: RegExp;
  holds?(value: string, match: RegExpExecArray): boolean;
}

function passesLuhn(value: string): boolean {
  const digits = [...value.replace(/\D/g, "")].reverse().map(Number);
  const sum = digits.reduce((all, digit, i) => all + (i % 2 ? ((digit * 2) % 10) + Math.floor(digit / 5) : digit), 0);
  return sum % 10 === 0;
}

/** Latin letters, with Vietnamese ones. `\p{L}` without case takes tens of milliseconds to compile. */
const LETTERS = "a-z\\u00c0-\\u01b0\\u0300-\\u036f\\u1ea0-\\u1ef9";
const BARE: Record<string, string> = { đ: "d" };

/** A label's pattern, matching with or without diacritics. */
function label(names: string): string {
  const loose = names.replace(
    /[^ -~]/g,
    (letter) => `(?:${letter}|[${BARE[letter] ?? letter.normalize("NFD")[0]}${letter}][\\u0300-\\u036f]{0,2})`,
  );
  return `(?<![${LETTERS}\\d])(?:${loose})(?![${LETTERS}])`;
}

const labelled = (names: string, gap: number, value: string): RegExp =>
  new RegExp(
    `${label(names)}[^\\d\\n]{0,${gap}}?(${value})(?!\\d|[.,]\\d|\\s?(?:k|tr|đ|₫|vnd|%)(?![${LETTERS}]))`,
    "gid",
  );
const PASSWORD = "password|passcode|passphrase|passwd|pwd|pw|pass|mật khẩu|mật mã|mk";
const LINKED = new RegExp(`${label("là|thành|is|to|as|bằng")}$`, "i");
const NOT_A_PASSWORD =
  /^(?:g[iì]|what|bao|n[aà]o|a|an|the|my|not|too|so|m[oộ]t|weak|strong|wrong|safe|secure|something|required|incorrect|expired|be|it)\W*$/i;

const DETECTORS: Detector[] = [
  {
    kind: "key",
    pattern: /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=]{16,8000}(?:-----END [A-Z ]{0,31}-----)?)/dg,
  },
  {
    // The prefixes by which services mark their keys, and a JSON web token.
    kind: "key",
    pattern:
      /(?<![\w-])((?:[sr]k[-_]|gh[opusr]_|github_pat_|glpat-|xox[abprs]-|hf_|gsk_|npm_|whsec_|AIza|ya29\.|SG\.)[\w.-]{11,200}[\w-]|A[KS]IA[A-Z\d]{16}|eyJ[\w-]{8,500}\.[\w-]{8,4000}\.[\w-]{0,700})/dg,
    holds: (value) => /[\dA-Z]/.test(value.slice(3)),
  },
  {
    kind: "key",
    pattern: new RegExp(
      `${label("api[ _-]?key|(?:secret|access|private|license)[ _-]?key|(?:access|auth|api)?token|secret|bearer|khóa api|khóa bí mật")}(?:[ :="']{1,4}[${LETTERS}]{1,12}){0,4}?[ :="'“]{1,4}((?=[\\w+/.-]{0,63}\\d)(?=[\\w+/.-]{0,63}[a-z])[\\w+/.-]{11,200}[\\w+/-]={0,2})`,
      "gid",
    ),
  },
  { kind: "password", pattern: /:\/\/[\w.-]{1,64}:([^\s/@]{3,64})(?=@)/dg },
  { kind: "email", pattern: /(?<![\w.+-])([\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5})/dg },
  {
    kind: "card",
    pattern: /(?<![\d.,]|\d[ -])([2-69]\d{3}(?:[ .-]?\d{4}){3}(?:\d{3})?|3\d{3}[ -]?\d{6}[ -]?\d{4,5}|4\d{12})(?!\d)/dg,
    holds: (value) => passesLuhn(value) || value.startsWith("9704"),
  },
  { kind: "card", pattern: labelled("card|thẻ|visa|mastercard", 24, "\\d{4}(?:[ -]?\\d){8,15}") },
  { kind: "code", pattern: labelled("cvv|cvc|cvv2|security code|mã bảo mật", 16, "\\d{3,4}") },
  {
    kind: "code",
    pattern: labelled(
      "otp|2fa|mã pin|my pin|pin code|pin is|pin là|passcode|mã xác (?:thực|nhận|minh)|(?:verification|confirmation|one.time|login|sms|auth\\w{0,10}|digit) code|the code is",
      32,
      "\\d{3}[ -]\\d{3}|\\d{4,8}|\\d(?: \\d){3,7}",
    ),
  },
  {
    kind: "code",
    pattern: new RegExp(`(?<!\\d)(\\d{4,8})(?= (?:is|là|la) [^\\d\\n]{0,24}${label("otp|code|mã")})`, "gid"),
  },
  {
    // A word with a digit or a sign in it, soon after the label.
    kind: "password",
    pattern: new RegExp(
      `${label(PASSWORD)}((?:[ :=]{1,3}[${LETTERS}]{1,12}){0,7}?)[ :=]{1,3}["'“]?((?=[^\\s"”]{0,63}[\\d!@#$%^&*_])[^\\s"”]{4,64}(?<![.,;?']))`,
      "gid",
    ),
    holds(value, { 0: all, 1: between, index, input }) {
      // In chat "mk" is also mình, and "pass" has other senses: they need a value that looks the part, close by.
      const isLoose = /^(?:mk|pass)(?![a-z])/i.test(all);
      const isLinked = !between || LINKED.test(between);
      const isOther = /@.+\.|^[$]?\d[\d.,/]*(?:k|tr|h|gb|d|đ)\d*$|^\d+\/\d|^https?:/i.test(value);
      if (/(?:cho|gi[uú]p|h[oộ]|[gd]i?[uù]m) mk$/i.test(input.slice(Math.max(0, index - 6), index + 2))) return false;
      if (isLoose) return isLinked && !isOther && value.length >= 6 && (between ?? "").length < 16;
      return !isOther && (isLinked || (/\p{L}/u.test(value) && value.length >= 6));
    },
  },
  {
    kind: "password",
    pattern: new RegExp(
      `${label("password|passphrase|mật khẩu|wifi pass|pass wifi|mk wifi|mật khẩu wifi")}(?: (?:của )?(?:tôi|mình|em|mới|toi|minh))?(?: ?[:=] ?| ${label("là|is|thành")} | (?=["“]))["“]?((?<=["“])[^"”\\n]{1,64}|[^\\s"”]{3,64}(?<![.,;?]))`,
      "gid",
    ),
    holds: (value) => !NOT_A_PASSWORD.test(value),
  },
  {
    // With no label: a word of both cases with a digit and a sign, or a long run of both cases and digits.
    kind: "password",
    pattern: /(?<![^\s"“'(:=])((?=[\w!@#$%^&*]{0,30}[!@#$%^&*]\w)[A-Za-z\d][\w!@#$%^&*]{7,31})(?![^\s"”'),.;?]|\.\w)/dg,
    holds: (value) => /[A-Z]/.test(value) && /[a-z].*[a-z]/.test(value) && /\d/.test(value),
  },
  {
    kind: "key",
    pattern: /(?<![^\s"“'(:])([A-Za-z\d]{32,200})(?![^\s"”'),.;?])/dg,
    holds: (value) => /[A-Z]/.test(value) && /[a-z]/.test(value) && /\d/.test(value),
  },
  {
    kind: "id",
    pattern: labelled(
      "cccd|cmnd|cmt|căn cước|chứng minh|định danh|hộ chiếu|passport|ssn|social security|(?:national|citizen|my) id|id number|mã số thuế",
      28,
      "[a-z]{0,2}\\d(?:[ -]?\\d){6,12}",
    ),
  },
  {
    kind: "account",
    pattern: labelled(
      "stk|tk|tài khoản|account|acct|a/c|routing|vcb|vietcombank|techcombank|tcb|bidv|agribank|vietinbank|acb|mb ?bank|vpbank|tpbank|sacombank",
      24,
      "\\d(?:[ -]?\\d){6,18}",
    ),
  },
  {
    kind: "account",
    pattern: /\b([A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?)\b/dg,
    holds: (value) => /\d{4}/.test(value),
  },
  // A citizen ID is a province (001 to 096), a century and sex, a year of birth and six digits.
  { kind: "id", pattern: /(?<![\d.,])(0(?:0[1-9]|[1-8]\d|9[0-6])[0-3]\d{8}|\d{3}-\d\d-\d{4})(?!\d)/dg },
  {
    kind: "phone",
    pattern:
      /(?<![\w.,/-])((?:\+?84[ .-]?|0)(?:[35789]|2\d)(?:[ .-]?\d){8}|\+\d{1,3}(?:[ .()-]{0,2}\d){7,12}|(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4})(?!\d)/dg,
  },
  { kind: "phone", pattern: labelled("sđt|điện thoại là|phone number|my number", 16, "\\d(?:[ .-]?\\d){6,11}") },
  {
    kind: "address",
    pattern: new RegExp(
      `(?<![\\w/])(\\d{1,4}[a-z]?(?:/\\d{1,4}){0,3} (?:${label("đường|phố|ngõ|hẻm")} [${LETTERS}\\d]{1,12}|(?:[${LETTERS}]{1,12},? ){1,4}(?:${label("street|st|avenue|ave|road|rd|lane|drive|blvd|phường")}|(?:${label("quận")} |q\\.?)\\d)))`,
      "gid",
    ),
    holds: (value) =>
      !/ (?:ở|tại) /.test(value) && /\p{Lu}|\d\/\d|ng[oõ] \d|h[eẻ]m \d|(?:qu[aậ]n |q\.?)\d$/u.test(value),
  },
  {
    kind: "address",
    pattern: new RegExp(
      `${label("địa chỉ|address")}[^\\d\\n]{0,20}(\\d{1,4}[a-z]?(?:/\\d{1,4}){0,3} [${LETTERS}]{2,12} [${LETTERS}]{2,12})`,
      "gid",
    ),
  },
];

/** Personal data in the order of the text. Where two overlap, the first detector listed wins. */
export function findPersonalData(text: string): PersonalData[] {
  const found: PersonalData[] = [];
  const taken = new Uint8Array(text.length);
  const hasDigit = /\d/.test(text);
  for (const { kind, pattern, holds } of DETECTORS) {
    if (!hasDigit && kind !== "password" && kind !== "key" && kind !== "email") continue;
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices!.at(-1)!;
      if (taken.subarray(start, end).includes(1) || (holds && !holds(match.at(-1)!, match))) continue;
      taken.fill(1, start, end);
      found.push({ kind, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
