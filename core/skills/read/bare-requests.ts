import { wordSet } from "@/core/text/lazy";
import { phraseTable } from "@/core/text/phrases";
import type { Token } from "@/core/text/tokens";

const wishes = phraseTable({
  summary: `tóm tắt, tt ngắn/gọn/bài/trang, ý/điểm chính, nội dung chính, chuyện gì, gist/tldr/takeaway/takeaways/summary/summarize,
    key/main point/points/takeaways/ideas, what happened, what is going on`,
  contact: "email/mail/hotline/phone, số điện thoại, phone/contact number/details/info",
});
/** Folded. */
const FILLER =
  wordSet(`the a an their its this page in of me give just please what is are top short quick brief one two three five
  bullets points here cho xin toi minh em anh chi giup voi di nhe nha a ngan gon lai thoi bai trang nay la gi the vay co cua shop ben ho
  lien he bao nhieu y cau xay ra`);

/** A request that names a summary or a contact and no subject is about the open page: "3 key takeaways pls". */
export function bareRequest(tokens: Token[]): "summary" | "contact" | undefined {
  const hits = wishes.scan(tokens);
  const isBare = tokens.every(
    ({ kind, key }, at) =>
      kind === "mark" || /^\d\d?$/.test(key) || FILLER.has(key) || hits.some(({ from, to }) => at >= from && at < to),
  );
  const wish = isBare ? hits[0]?.values[0] : undefined;
  // "Email this page" is an order.
  return wish === "contact" && hits[0]!.from === 0 && tokens[1]?.key.match(/^(?:this|me|the|cho|trang|bai)$/)
    ? undefined
    : wish;
}
