import { squeeze } from "@/core/text/fold";
import { phraseList } from "@/core/text/phrases";
import { spanOf, tokenize, type Token } from "@/core/text/tokens";

const orders = phraseList(
  `search/check/ask the web/internet, search/check/look online, web/internet search, do a web search, google it/that/this/for,
   tra/hỏi google/gg, tra/search mạng, lên mạng tìm/tra/xem/kiếm`,
);
const seeking = phraseList(
  "search, find, look up/for, look it/this/that up, research, tìm, tìm kiếm, tra, tra cứu, kiếm",
);
const theWeb = phraseList("on the web/internet, trên mạng/internet");
const engines = phraseList("on/search/ask/check/trên/lên/tra/tìm google/gg/bing/duckduckgo/wikipedia/wiki");
const notTheWeb = phraseList(
  "trên mạng nội/lan/xã, google drive/docs/sheets/meet/cloud/api/account, do not search/google/look, đừng/không tìm/tra/lên",
);
const COURTESY = /^(?:please|can|could|you|now|then|just|ok|hay|giup|ban|toi|minh|em|thu|vui|long)$/;
const LEAD_IN = /^(?:(?:for|about|and|về|xem|giúp|hộ|cho|tôi|mình|em)[ :,]+|[ :,]+)+/iu;

/** Further into a sentence the words are talked about, or name a button: "click Search the web". */
function opensSentence(tokens: Token[], from: number): boolean {
  const last = tokens.slice(0, from).findLast(({ key }) => !COURTESY.test(key));
  return !last || /^[.?!,;]$/.test(last.word);
}

/** The tokens that give the order, in one or two runs. */
function orderIn(tokens: Token[]): { from: number; to: number }[] {
  const order = orders.scan(tokens).find(({ from }) => opensSentence(tokens, from));
  if (order) return [order];
  const end = tokens.findLastIndex(({ kind }) => kind !== "mark");
  if (tokens[0]?.key === "google" && tokens.at(-1)?.word !== "?") return [{ from: 0, to: 1 }];
  const verb = seeking.scan(tokens).find(({ from }) => opensSentence(tokens, from));
  if (!verb) return [];
  const place = theWeb.scan(tokens).find(({ from }) => from >= verb.to);
  if (place) return [verb, place];
  // "Tìm đơn hàng online" and "find who is online" are about other things.
  const isOnline = tokens[end]?.key === "online" && /^(?:look|research)$/.test(tokens[verb.from]?.key ?? "");
  return isOnline ? [verb, { from: end, to: end + 1 }] : [];
}

function ownWords(text: string): Token[] {
  const tokens = tokenize(text).filter(({ quoted }) => !quoted);
  return notTheWeb.scan(tokens).length > 0 ? [] : tokens;
}

/** What to search for, when the user says to search the web. "Look up Dana" is no such order: she may be on the page. */
export function orderedSearch(text: string): string | undefined {
  const tokens = ownWords(text);
  const [first, second] = orderIn(tokens).map(({ from, to }) => spanOf(tokens, from, to));
  if (!first) return undefined;
  const after = second ? `${text.slice(first.end, second.start)} ${text.slice(second.end)}` : text.slice(first.end);
  const words = squeeze(after).replace(LEAD_IN, "");
  // "Who built it? Search the web." has its words before the order.
  return /[\p{L}\d]{2}/u.test(words) ? words : squeeze(text.slice(0, first.start)) || undefined;
}

/** The user says where to look: "find it on Wikipedia". */
export function namesEngine(text: string): boolean {
  const tokens = ownWords(text);
  return engines.scan(tokens).some(({ from }) => opensSentence(tokens, from) || seeking.scan(tokens).length > 0);
}

const privateMatters = phraseList(
  `salary/salaries/wage/wages/payroll/payslip/bonus, password/passwords/passcode, api key/keys, account number, home address, diagnosis,
   colleague/coworker/employee/boss, mức/tiền/bảng lương, lương của/tháng/anh/chị, mật khẩu, số tài khoản, stk, cccd, hợp đồng, đồng nghiệp, nhân viên, sếp`,
);
const owners = phraseList(
  `my/our/his/her/their, this/these/that/the page/file/document/report/contract/invoice/email/table/order/project, mr/mrs/ms, above, here,
   của tôi/mình/em/anh/chị/ông/bà/cô/chú/bạn/khách/họ, chị, công ty mình/tôi, trang/bài/tệp/file/bảng/đơn/thư/án này, trong bài/trang/tệp/file/bảng, ở đây`,
);

/** It is about pay, credentials or the people at work, whatever else it asks. */
export const namesPrivateMatter = (text: string): boolean => privateMatters.scan(tokenize(text)).length > 0;

/** It is about what is open, or about something of the user's or an acquaintance's. */
export const namesOwner = (text: string): boolean => owners.scan(tokenize(text)).length > 0;
