import { bilingual } from "@/core/i18n/bilingual";

export const messages = bilingual({
  en: {
    title: "Tools",
    about: "Each answer about a table is saved as a tool: its steps, with the columns and values left open.",
    none: "No tools yet. Ask something about a table.",
    name: "Name",
    steps: (uses: number) => `Steps · times used: ${uses}`,
    run: "Run on a file",
    remove: "Delete",
    export: "Export tools",
    import: "Import tools",
    more: "Show more",
    invalid: "That is not a file of finAI tools. Nothing was imported.",
    pick: "Choose a column",
    unclear: (column: string) =>
      `The cells of “${column}” can be read two ways. Ask about this file in the panel, which lets you choose.`,
  },
  vi: {
    title: "Công cụ",
    about: "Mỗi câu trả lời về bảng được lưu thành một công cụ: các bước, còn cột và giá trị để ngỏ.",
    none: "Chưa có công cụ nào. Hãy hỏi một câu về bảng.",
    name: "Tên",
    steps: (uses) => `Các bước · đã dùng ${uses} lần`,
    run: "Chạy trên một tệp",
    remove: "Xóa",
    export: "Xuất công cụ",
    import: "Nhập công cụ",
    more: "Xem thêm",
    invalid: "Đây không phải tệp công cụ của finAI. Chưa nhập gì cả.",
    pick: "Chọn một cột",
    unclear: (column) =>
      `Các ô của “${column}” có thể đọc theo hai cách. Hãy hỏi về tệp này trong khung bên để được chọn.`,
  },
});
