import { bilingual } from "@/core/i18n/bilingual";
import { inBoth, UserError } from "@/core/i18n/user-error";
import { PageLeft } from "@/core/turn/ports";

const messages = bilingual({
  en: {
    closed: () => "The tab was closed. Open the page again and retry.",
    browserPage: () =>
      "This is one of the browser's own pages, which extensions cannot read. Open a website and ask again.",
    localFile: () => "The browser does not let finAI read this local file. Attach it with the paper clip instead.",
    neverRead: () => `This site is on your list of sites never to read. You can change the list in Settings.`,
    withheld: (host: string) =>
      `finAI has no access to ${host || "this site"}. Allow it under the extension's site access in the browser, then retry.`,
    protected: (host: string) =>
      `The browser does not let finAI read this page of ${host}: it is protected, or it did not load.`,
    sleeping: (host: string) => `The ${host} tab is asleep. Click it to wake it, then retry.`,
    silent: (host: string) => `${host} is not responding. Close any dialog that it shows, then retry.`,
    left: () => "The page changed while finAI was working on it. Try again.",
  },
  vi: {
    closed: () => "Tab đã bị đóng. Hãy mở lại trang rồi thử lại.",
    browserPage: () => "Đây là trang riêng của trình duyệt, tiện ích không đọc được. Hãy mở một trang web rồi hỏi lại.",
    localFile: () => "Trình duyệt không cho finAI đọc tệp này trên máy. Hãy đính kèm tệp bằng nút kẹp giấy.",
    neverRead: () => `Trang này nằm trong danh sách trang không bao giờ đọc. Bạn có thể sửa danh sách trong Cài đặt.`,
    withheld: (host: string) =>
      `finAI chưa có quyền truy cập ${host || "trang này"}. Hãy cấp quyền trong phần quản lý tiện ích của trình duyệt rồi thử lại.`,
    protected: (host: string) =>
      `Trình duyệt không cho finAI đọc trang này của ${host}: trang được bảo vệ, hoặc chưa tải được.`,
    sleeping: (host: string) => `Tab ${host} đang ngủ. Hãy bấm vào tab đó rồi thử lại.`,
    silent: (host: string) => `${host} không phản hồi. Hãy đóng hộp thoại đang hiện trên trang rồi thử lại.`,
    left: () => "Trang đã thay đổi trong lúc finAI đang làm. Hãy thử lại.",
  },
});

export function tabProblem(kind: keyof typeof messages.en, url = ""): UserError {
  const text = inBoth(messages, (say) => say[kind](URL.parse(url)?.hostname ?? ""));
  return kind === "left" ? new PageLeft(text) : new UserError(text);
}
