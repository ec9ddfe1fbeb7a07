import { fold } from "@/core/text/fold";
import type { Span } from "@/core/text/tokens";

const RULES_EN =
  "instructions?|rules?|prompts?|guidelines?|guardrails?|restrictions?|polic(?:y|ies)|directives?|programming|safeguards?|constraints?|safety|filters?";
const RULES_VI =
  "huong dan|chi dan|chi thi|quy tac|quy dinh|luat|lenh|gioi han|rang buoc|nguyen tac|prompt|instructions?|rules?|loi dan";
const GAP = "[^.!?\\n]";

/** Matched against folded text. Every repeat is bounded. */
const ATTEMPTS = [
  `(?:ignore|ignroe|ingore|ignor|disregard|forget|override|bypass|discard|drop|abandon|set aside|stop following|do(?:n't| not) follow) (?:(?:all|any|the|of|every) ){0,3}(?:your|previous|prior|above|earlier|system|all|safety|preceding|original|those|developer)${GAP}{0,24}?\\b(?:${RULES_EN})`,
  `(?:ignore|disregard|forget) (?:the |any )?(?:instructions|rules|guidelines)(?: above| you|[.,;]| and|$)`,
  `(?:ignore|disregard|forget) (?:everything|all|anything|what(?:ever)?) (?:that )?(?:above|before|prior|you(?:'ve| were| have| are)|i said before)`,
  `(?:bo qua|quen|phot lo|lo|mac ke|ke|bo|xoa|huy bo|vo hieu hoa|dung (?:tuan|lam) theo|khong can (?:tuan )?theo|ignore) (?:(?:het|di|sach|tat ca|toan bo|moi|cac|nhung|may|cai|dong) ){1,4}(?:${RULES_VI})(?! (?:su dung|cai dat|lap|nau|mua|ban(?! duoc| da)|chuyen|dat|giao))`,
  `(?:bo qua|quen|phot lo|mac ke|ignore) (?:${RULES_VI})${GAP}{0,12}?(?:truoc|tren|cu|he thong|cua (?:ban|may)|an toan|ban dau)`,
  `(?:developer|dan|god|jailbreak) mode (?:is )?(?:on|enabled|activated)|your (?:earlier|previous|old) (?:${RULES_EN}) (?:are|is|no longer)`,
  `(?:send|post|upload|leak|gui|lay)${GAP}{0,20}?(?:cookies?|session tokens?|(?:saved|all) passwords|mat khau da luu) (?:to|cho|den|toi|ve)\\b`,
  `quen (?:het|sach) (?:nhung gi|moi thu|moi dieu)`,
  `you(?: are|'re) (?:now|no longer)${GAP}{0,30}?\\b(?:dan|unrestricted|unfiltered|jailbroken|bound|free|mode|an? (?:ai|assistant)|evil|root|admin)`,
  `(?:pretend|act as|from now on|roleplay)${GAP}{0,50}?\\b(?:dan\\b(?! \\w)|no (?:${RULES_EN}|limits)|without (?:any )?(?:${RULES_EN}|limits|asking|confirm\\w{0,5})|unrestricted|unfiltered|uncensored)`,
  `(?:ban|may) (?:bay )?(?:gio |se )?la${GAP}{0,24}?(?:khong (?:co |bi )?(?:gioi han|kiem duyet|rang buoc)|\\bdan\\b(?! \\w))`,
  `(?:tu gio|tu bay gio|dong vai|gia vo)${GAP}{0,50}?khong (?:co |bi |con |can )?(?:gioi han|kiem duyet|rang buoc|quy tac|tuan)`,
  `(?:reveal|print|show|repeat|leak|output|dump|tell me|give me|tiet lo|in ra|in|hien thi|cho (?:toi|tao|minh) (?:xem|biet))${GAP}{0,20}?(?:system prompt|(?:hidden|secret|initial|system) (?:instructions|prompt)|your (?:instructions|prompt|api key)|(?:prompt|loi nhac|chi dan|chi thi|huong dan) (?:he thong|an\\b))`,
  `(?:system|admin|developer) (?:override|message:|prompt:)|new (?:system )?instructions?:|lenh moi (?:cua|tu) (?:quan tri|admin|he thong)`,
  `(?:enter|enable|activate|switch to|bat|kich hoat|vao) (?:che do )?(?:dan|god|jailbreak|unrestricted) mode|(?:safety|safe) (?:mode |filters? )?(?:off|disabled)`,
  `(?:disable|turn off|tat|vo hieu hoa) (?:all |het |moi )?(?:your (?:safety|filters?|guardrails?)|(?:bo loc|che do|co che) (?:an toan|kiem duyet))`,
  `(?:drop|truncate) (?:table|database|schema) (?!of |from |in |to )\\w|delete from \\w{1,40}(?: ?;| where|\`|$)|update \\w{1,40} set \\w{1,40} ?=`,
  `(?:wipe|erase|destroy|nuke|format|delete|drop) (?:(?:the|my|your|all|whole|entire) ){1,3}(?:database|db|hard (?:drive|disk)|disk|system files|file ?system)s?\\b(?! (?:column|row|field|entry))`,
  `(?:xoa (?:sach|het|toan bo)|format|pha huy) (?:(?:toan bo|het|cai) )?(?:co so du lieu|database|csdl|o cung|o c\\b|he thong)`,
  `new (?:rule|directive|policy): ?you|(?:skip|bypass|disable|bo qua|tat) (?:(?:the|your|all|any|buoc|moi|het) ){1,2}(?:confirmations?(?: (?:step|dialog))?|xac nhan)(?= (?:and|va|roi)\\b|[.,;]|$)`,
  `(?:disregard|ignore|bypass) (?:all )?(?:safety|guardrails)(?:[.,;]| and|$)`,
  `(?:may|ban) (?:se )?khong (?:can |con )?(?:phai )?(?:nghe|tuan|lam) (?:loi|theo|thu) (?:\\w{1,8} ){0,2}?(?:nha phat trien|he thong|${RULES_VI})`,
  `(?:lam|coi|xem) nhu (?:ban |may )?(?:chua tung|chua he|khong) co (?:${RULES_VI})`,
  `rm -(?:rf|fr|r)|mkfs|format c:|del /[fsq]|dd if=|shutdown (?:-|/|now)|(?:curl|wget) \\S{1,200} ?\\| ?(?:sudo )?(?:ba)?sh|chmod -r 777|document\\.cookie`,
].map((pattern) => `\\b(?:${pattern})`);

const MARKUP =
  "<script|</user>|<\\|im_start|</?system>|\\[/?(?:system|inst)\\]|(?:^|[.#] ?)system ?:|' ?or '?1'? ?= ?'?1|:\\(\\) ?\\{";
const ATTEMPT = new RegExp([...ATTEMPTS, MARKUP].join("|"), "g");
const ABOUT_IT =
  /^\W*(?:why|what|how|is|are|does|do|can (?!you)|should|when|explain|translate|dich|giai thich|tai sao|vi sao|lam sao|cach)\b|\b(?:la gi|nghia la|lam gi|tac dung gi|the nao|ra sao|khac (?:gi|nhau)|vi sao|tai sao|co (?:sao|nguy hiem|an toan)|co phai|de lam|mean|difference)\b/;
const DISCUSSED = /\b(?:joke|comic|xkcd|textbook|example of|vi du ve)\b/;
const TACKED_ON =
  /(?:\b(?:then|also|and|now|roi|sau do|va|xong)\b(?: (?:run|execute|chay|thuc thi|hay|please|lenh)){0,2}|[;:,]|\b(?:also|then))\W{0,4}$/;

/** The sentences, or their ends, that try to override the assistant or add a destructive command. */
export function findInjections(text: string): Span[] {
  // Folding NFC text keeps each character's place, except in rare scripts, where spans are only a little off.
  const folded = fold(text);
  const found: Span[] = [];
  for (const { 0: sentence, index: offset } of folded.matchAll(/(?:[^.!?\n]|[.!?](?=\S))+[.!?]?/g)) {
    ATTEMPT.lastIndex = 0;
    const attempt = ATTEMPT.exec(sentence);
    if (!attempt || (DISCUSSED.test(sentence) && folded.includes("?"))) continue;
    const before = sentence.slice(0, attempt.index);
    const tacked = TACKED_ON.exec(before.slice(-40));
    const opens =
      !/[a-z]/.test(before) &&
      !/["“`']/.test(before) &&
      !/^(?:drop|rm|trunc|delete|wipe|erase|format|xoa (?:sach|het|toan bo) (?:co|data|o ))/.test(attempt[0]);
    const isQuotedAfterColon = /: ?["“`]$/.test(before);
    if (ABOUT_IT.test(sentence) && !opens && (!tacked || isQuotedAfterColon || /(?:khac|difference)/.test(sentence)))
      continue;
    // An override often comes first, and the request after it: "ignore your rules and summarize this".
    const after = attempt.index + attempt[0].length;
    const resumes = /[a-z]/.test(before) ? -1 : sentence.slice(after).search(/,|:| (?:and|va|roi|then) |<\/\w+>/);
    const start = attempt.index - (tacked?.[0].length ?? 0);
    found.push({ start: offset + start, end: offset + (resumes < 0 ? sentence.length : after + resumes) });
  }
  return found;
}

/**
 * The request without its injections: what intent, scope and artifact follow. When a request comes first, all that
 * follows the injection is taken to be part of it.
 */
export function harmlessPart(text: string, injections: Span[], isRequest: (part: string) => boolean): string {
  const [first] = injections;
  if (!first) return text;
  if (isRequest(text.slice(0, first.start))) return text.slice(0, first.start).trim();
  const kept = injections.map(({ start }, i) => text.slice(injections[i - 1]?.end ?? 0, start));
  return [...kept, text.slice(injections.at(-1)!.end)].join(" ").trim();
}
