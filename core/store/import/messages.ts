import { bilingual } from "@/core/i18n/bilingual";
import { inBoth, UserError } from "@/core/i18n/user-error";

const messages = bilingual({
  en: {
    foreign: "That file is not a finAI backup.",
    newer: "That backup is from a newer finAI. Update finAI, then import it.",
    broken: "That backup is damaged or cut short.",
    missing: (part: string) => `That backup is damaged: its ${part} are missing.`,
    badRow: (part: string, row: number, field: string) =>
      `That backup is damaged: in its ${part}, entry ${row} has a missing or wrong “${field}”.`,
    unchanged: "Nothing was changed.",
    parts: {
      conversations: "conversations",
      turns: "requests",
      blobs: "files",
      settings: "settings",
      tools: "table tools",
      routines: "routines",
      events: "calendar events",
      reminders: "reminders",
      log: "logged actions",
    },
  },
  vi: {
    foreign: "Tệp đó không phải bản sao lưu của finAI.",
    newer: "Bản sao lưu đó của phiên bản finAI mới hơn. Hãy cập nhật finAI rồi nhập lại.",
    broken: "Bản sao lưu đó bị hỏng hoặc thiếu.",
    missing: (part) => `Bản sao lưu đó bị hỏng: thiếu phần ${part}.`,
    badRow: (part, row, field) => `Bản sao lưu đó bị hỏng: trong phần ${part}, mục ${row} thiếu hoặc sai “${field}”.`,
    unchanged: "Chưa có gì thay đổi.",
    parts: {
      conversations: "cuộc trò chuyện",
      turns: "yêu cầu",
      blobs: "tệp",
      settings: "cài đặt",
      tools: "công cụ bảng",
      routines: "quy trình",
      events: "sự kiện",
      reminders: "lời nhắc",
      log: "nhật ký thao tác",
    },
  },
});

export function refusal(why: (say: typeof messages.en) => string): UserError {
  return new UserError(inBoth(messages, (say) => `${why(say)} ${say.unchanged}`));
}
