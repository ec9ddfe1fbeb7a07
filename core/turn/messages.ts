import { bilingual } from "@/core/i18n/bilingual";
import { formatNumber } from "@/core/i18n/format";
import { LIMITS } from "@/core/limits";

export const messages = bilingual({
  en: {
    empty: "Type what you would like finAI to do.",
    // Not made at the start: the first number formatter costs a cold background a fifth of its time.
    tooLong: () =>
      `A request can have up to ${formatNumber(LIMITS.requestCharacters, "en")} characters. Shorten it, or attach the text as a file.`,
    tooManyTabs: `One request can use up to ${LIMITS.tabs} tabs. Remove some and try again.`,
    notUnderstood: "That value was not understood. Try writing it another way.",
    alreadySent: "This request was already confirmed once, so it is not run again. Ask anew if you need to.",
    stopped: "Stopped.",
    stoppedAfterApproval: "Stopped. What you confirmed may have been sent: check the page.",
    noSkill: "finAI cannot do that yet. Try asking about the open page, a file, a product or a sum.",
    expired: "The last confirmation ran out after two minutes. Check the details and confirm again.",
    consentTitle: "Send personal text to the model?",
    consentAction: "Send",
    consentModel: "Model",
    consentWarning:
      "This text looks personal and would leave this computer. Numbers and addresses that finAI recognises are removed first.",
  },
  vi: {
    empty: "Hãy nhập việc bạn muốn finAI làm.",
    tooLong: () =>
      `Mỗi yêu cầu dài tối đa ${formatNumber(LIMITS.requestCharacters, "vi")} ký tự. Hãy rút ngắn, hoặc đính kèm nội dung dưới dạng tệp.`,
    tooManyTabs: `Mỗi yêu cầu dùng được tối đa ${LIMITS.tabs} tab. Hãy bỏ bớt rồi thử lại.`,
    notUnderstood: "finAI chưa hiểu giá trị đó. Hãy thử viết cách khác.",
    alreadySent: "Yêu cầu này đã được xác nhận một lần nên sẽ không chạy lại. Nếu cần, hãy gửi yêu cầu mới.",
    stopped: "Đã dừng.",
    stoppedAfterApproval: "Đã dừng. Việc bạn xác nhận có thể đã được gửi: hãy kiểm tra trên trang.",
    noSkill: "finAI chưa làm được việc này. Hãy thử hỏi về trang đang mở, một tệp, một sản phẩm hay một phép tính.",
    expired: "Lần xác nhận trước đã hết hạn sau hai phút. Hãy xem lại rồi xác nhận lần nữa.",
    consentTitle: "Gửi nội dung riêng tư cho mô hình?",
    consentAction: "Gửi",
    consentModel: "Mô hình",
    consentWarning:
      "Nội dung này có vẻ riêng tư và sẽ rời khỏi máy của bạn. Các số và địa chỉ mà finAI nhận ra sẽ được xóa trước.",
  },
});
