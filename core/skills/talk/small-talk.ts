import { bilingual } from "@/core/i18n/bilingual";
import type { Language } from "@/core/text/language";
import { phraseList, phraseTable } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import { noticeResult, type Result } from "@/core/turn/result";

const openers = phraseTable({
  thanks: "thanks, thank you, thanks a lot, thx, cheers, cảm/cám ơn, cảm/cám ơn nhiều",
  about: `hi, hello, hey, good morning/afternoon/evening, help, who/what are you, what can you do, what do you do, how do you work,
    how do i use this/you, chào, xin chào, alo, trợ giúp, hướng dẫn, hướng dẫn sử dụng, bạn/mày/em là ai/gì, làm được gì/những, giúp được gì,
    biết làm gì, có thể làm gì/những`,
});
const fillers = phraseList(
  "ok, okay, great, there, finai, for me, so much, bạn, mày, em, ơi, nha, nhé, ạ, gì, vậy, thế, cho tôi/mình",
);

const messages = bilingual({
  en: {
    thanks: "You are welcome.",
    about: "finAI reads pages and files, works on tables, finds products, looks things up and fills in forms. Try one:",
    examples: [
      "Summarize this page",
      "Find a desk lamp under $40",
      "What is 18% of 2,450?",
      "Remind me at 8pm to stretch",
    ],
  },
  vi: {
    thanks: "Không có gì.",
    about: "finAI đọc trang và tệp, tính trên bảng, tìm sản phẩm, tra cứu và điền biểu mẫu. Bạn thử xem:",
    examples: [
      "Tóm tắt trang này",
      "Tìm đèn bàn dưới 500k",
      "18% của 2tr450 là bao nhiêu?",
      "Nhắc tôi 8h tối tập thể dục",
    ],
  },
});

type Kind = "thanks" | "about";
const LONGEST = 60;

/** Undefined unless the words hold nothing else: "hi, summarise this" is a request. */
export function smallTalkIn(text: string, language: Language): Kind | undefined {
  const tokens = text.length > LONGEST ? [] : tokenize(text, language).filter(({ kind }) => kind !== "mark");
  let found: Kind | undefined;
  for (let at = 0; at < tokens.length;) {
    const opener = openers.at(tokens, at);
    const hit = opener ?? fillers.at(tokens, at);
    if (!hit) return undefined;
    found = opener?.values[0] ?? found;
    at = hit.to;
  }
  return found;
}

export function replyTo(kind: Kind, language: Language): Result {
  const say = messages[language];
  const buttons = say.examples.map((text) => ({ label: text, command: { kind: "ask" as const, text } }));
  return noticeResult("done", say[kind], kind === "about" ? buttons : undefined);
}
