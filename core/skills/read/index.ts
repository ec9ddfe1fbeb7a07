import { cite, type Source } from "@/core/answer/passages";
import { answerQuestion } from "@/core/answer/question";
import { summarize } from "@/core/answer/summary";
import { withCitedWriting } from "@/core/answer/write";
import { bilingual } from "@/core/i18n/bilingual";
import { foldedWords } from "@/core/text/fold";
import { noticeResult, type Result } from "@/core/turn/result";
import { FIT, type Skill } from "@/core/turn/skill";

const messages = bilingual({
  en: {
    noPage: "No page goes with this request. Open one, or add its chip back.",
    reading: "Reading the page",
    empty: "This page has no text to read.",
    silent: "The page does not say.",
    sign_in: "This page asks you to sign in. Sign in, then ask again.",
    bot_check: "This page shows a bot check. Pass it, then ask again.",
  },
  vi: {
    noPage: "Yêu cầu này không kèm trang nào. Hãy mở một trang, hoặc thêm lại thẻ của trang.",
    reading: "Đang đọc trang",
    empty: "Trang này không có chữ để đọc.",
    silent: "Trang không nói về điều này.",
    sign_in: "Trang này yêu cầu đăng nhập. Hãy đăng nhập rồi hỏi lại.",
    bot_check: "Trang này đang kiểm tra người máy. Hãy vượt qua bước đó rồi hỏi lại.",
  },
});

export const read: Skill = {
  name: "read",
  serves({ spec: { intent, scope }, input }) {
    if (intent !== "summarize" && intent !== "explain") return FIT.none;
    if (scope === "page" || scope === "personal") return FIT.likely;
    return intent === "explain" && input.page_context ? FIT.plausible : FIT.none;
  },
  async run({ spec, input, tabId }, context) {
    const { tabs, progress } = context;
    const say = messages[spec.context.language];
    const failed = (text: string): { kind: "result"; result: Result } => ({
      kind: "result",
      result: noticeResult("failed", text),
    });
    if (tabId === undefined) return failed(say.noPage);
    progress.step(say.reading);
    const summary = spec.intent === "summarize";
    const page = await tabs.call(tabId, "capture", { whole: !summary });
    if (page.wall) return failed(say[page.wall]);
    const selection = input.page_context?.selection;
    const texts = selection && summary ? [selection] : page.paragraphs;
    if (texts.length === 0) return failed(say.empty);

    const source: Source = { title: page.title, url: page.url, tabId, paragraphs: texts.map((text) => ({ text })) };
    const request = spec.context.normalized_text;
    const count = Number(foldedWords(request).find((word) => /^\d\d?$/.test(word))) || 5;
    const passages = summary ? summarize(source, count) : answerQuestion(request, [source]).passages;
    if (passages.length === 0)
      return { kind: spec.scope === "page" ? "result" : "pass", result: noticeResult("not_found", say.silent) };
    const claims = passages.map(({ text }, at) => ({ text, citations: [at] }));
    const coverage = { read: page.read, total: page.total };
    const result: Result = {
      status: "done",
      blocks: [{ kind: "text", form: "bullets", claims }],
      citations: passages.map(cite),
      coverage,
    };
    const instruction = summary ? "Summarise the passages in three sentences." : `Answer briefly: ${request}`;
    return { kind: "result", result: await withCitedWriting(result, instruction, spec.context.language, context) };
  },
};
