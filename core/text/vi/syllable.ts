import { wordSet } from "../lazy";

const ONSET = /^(?:ngh|ng|nh|ch|gh|gi|kh|ph|qu|th|tr|[bcdghklmnprstvx])?/;
const RHYMES = wordSet(`a ac ach ai am an ang anh ao ap at au ay e ec ech em en eng enh eo ep et eu i ia ich iec iem ien
  ieng iep iet ieu im in inh ip it iu o oa oac oach oai oan oang oanh oat oay oc oe oen oi om on ong op ot u ua uan uat
  uay uc ue ui um un ung uoc uoi uom uon uong uop uot uou up ut uu uy uya uyen uyet uynh uyt y yen yet yeu`);

/** Whether folded letters spell one Vietnamese syllable. */
export function isSyllable(key: string): boolean {
  return key === "gi" || RHYMES.has(key.replace(ONSET, ""));
}

const TONE_KEYS: Record<string, string> = { s: "\u0301", f: "\u0300", r: "\u0309", x: "\u0303", j: "\u0323" };

/** What a Telex keyboard would have made of these keys: "tawts" is "tắt". Undefined when they are not Telex. */
export function fromTelex(keys: string): string | undefined {
  const parts = keys.length <= 9 && /^([^aeiouy]*)([aeiouy][a-z]*)$/.exec(keys);
  if (!parts) return undefined;
  const [, onset = "", typed = ""] = parts;
  const tones = typed.match(/[sfrxj]/g) ?? [];
  const rhyme = typed
    .replace(/[sfrxj]/, "")
    .replace(/^(u?[aou])([a-z]{1,2})w$/, (all, vowel, rest) => (/^[aou]/.test(rest) ? all : `${vowel}w${rest}`))
    .replace(/uw?ow/, "ươ")
    .replace(/aa|ee|oo/, (pair) => `${pair[0]}\u0302`)
    .replace("aw", "ă")
    .replace(/([ou])w/, "$1\u031b");
  const bare = onset.replace("dd", "d") + rhyme.normalize("NFD").replace(/\p{M}/gu, "");
  if (tones.length > 1 || bare === keys || !isSyllable(bare)) return undefined;
  // A syllable that ends in a stop takes only the rising or the heavy tone; ă needs a final consonant.
  if ((/(?:[cpt]|ch)$/.test(bare) && /[frx]/.test(typed)) || rhyme.endsWith("ă")) return undefined;
  const letters = [...rhyme.normalize("NFC")];
  const vowels = letters.flatMap((letter, at) => (/[aeiouyăâêôơư]/.test(letter) ? [at] : []));
  const shaped = vowels.findLast((at) => /[ăâêôơư]/.test(letters[at]!));
  const closed = vowels.at(-1) !== letters.length - 1 || /^(?:q|gi)/.test(keys);
  letters[shaped ?? vowels.at(closed ? -1 : -2) ?? vowels[0]!] += TONE_KEYS[tones[0] ?? ""] ?? "";
  return (onset.replace("dd", "đ") + letters.join("")).normalize("NFC");
}
