import { bilingual } from "@/core/i18n/bilingual";
import { inBoth, UserError } from "@/core/i18n/user-error";

export interface FileText {
  paragraphs: { text: string; page?: number }[];
  /** The text with its lines and columns, where the paragraphs have lost them. Redaction reads it. */
  layout?: string;
  /** Pages that hold a picture and no text. */
  scannedPages?: number[];
}

const messages = bilingual({
  en: {
    gone: (name: string) => `${name} is no longer stored. Attach it again.`,
    empty: (name: string) => `${name} has no text to read.`,
    scan: (name: string) =>
      `${name} is a scan: its pages are pictures, with no text to read. Run it through OCR first.`,
    locked: (name: string) => `${name} is protected by a password. Save a copy without one, and attach that.`,
    damaged: (name: string) => `${name} is damaged or incomplete. Download or save it again.`,
    oldWord: (name: string) =>
      `${name} is in an old Word format or has a password. Save it as .docx or PDF, with no password.`,
    notText: (name: string) => `${name} is not a PDF, Word or text file, so it cannot be read.`,
    tooLarge: (name: string) => `${name} is over 200 MB when unpacked, which is too large to read.`,
  },
  vi: {
    gone: (name) => `${name} không còn được lưu. Hãy đính kèm lại.`,
    empty: (name) => `${name} không có chữ để đọc.`,
    scan: (name) => `${name} là bản scan: các trang là ảnh, không có chữ để đọc. Hãy nhận dạng chữ (OCR) trước.`,
    locked: (name) => `${name} có mật khẩu. Hãy lưu một bản không có mật khẩu rồi đính kèm bản đó.`,
    damaged: (name) => `${name} bị hỏng hoặc chưa đầy đủ. Hãy tải hoặc lưu lại tệp.`,
    oldWord: (name) => `${name} ở định dạng Word cũ hoặc có mật khẩu. Hãy lưu thành .docx hoặc PDF không mật khẩu.`,
    notText: (name) => `${name} không phải tệp PDF, Word hay văn bản nên không đọc được.`,
    tooLarge: (name) => `${name} lớn hơn 200 MB khi giải nén, quá lớn để đọc.`,
  },
});

export const fileError = (kind: keyof typeof messages.en, name: string): UserError =>
  new UserError(inBoth(messages, (say) => say[kind](name)));
