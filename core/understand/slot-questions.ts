import { bilingual } from "@/core/i18n/bilingual";

interface SlotQuestion {
  text: string;
  /** Each is also the answer that it gives. */
  choices: string[];
}

const CITIES = ["Hà Nội", "TP. Hồ Chí Minh", "Đà Nẵng"];

export const SLOT_QUESTIONS = bilingual<Record<string, SlotQuestion> & { other: SlotQuestion }>({
  en: {
    task: {
      text: "What would you like me to do?",
      choices: ["Summarize this page", "Explain this page", "Extract the data on this page"],
    },
    budget: {
      text: "What is your budget?",
      choices: ["Under $500", "$500 to $1,000", "$1,000 to $1,500", "Over $1,500"],
    },
    origin: { text: "Where are you leaving from?", choices: CITIES },
    destination: { text: "Where are you going?", choices: [...CITIES, "Singapore", "Bangkok"] },
    date: { text: "Which day?", choices: ["Today", "Tomorrow", "This Saturday", "Next Monday"] },
    time: { text: "At what time?", choices: ["9 am", "12 pm", "3 pm", "7 pm"] },
    quantity: { text: "How many?", choices: ["1", "2", "3", "5"] },
    recipient: { text: "Who is it for?", choices: [] },
    amount: { text: "How much?", choices: [] },
    product: { text: "What are you looking for?", choices: [] },
    other: { text: "Could you tell me a little more?", choices: [] },
  },
  vi: {
    task: {
      text: "Bạn muốn mình làm gì?",
      choices: ["Tóm tắt trang này", "Giải thích trang này", "Trích dữ liệu trong trang này"],
    },
    budget: {
      text: "Ngân sách của bạn khoảng bao nhiêu?",
      choices: ["Dưới 10 triệu", "10 đến 20 triệu", "20 đến 30 triệu", "Trên 30 triệu"],
    },
    origin: { text: "Bạn đi từ đâu?", choices: CITIES },
    destination: { text: "Bạn muốn đi đâu?", choices: [...CITIES, "Phú Quốc", "Nha Trang"] },
    date: { text: "Vào ngày nào?", choices: ["Hôm nay", "Ngày mai", "Thứ Bảy này", "Thứ Hai tuần sau"] },
    time: { text: "Lúc mấy giờ?", choices: ["9h sáng", "12h trưa", "3h chiều", "7h tối"] },
    quantity: { text: "Số lượng bao nhiêu?", choices: ["1", "2", "3", "5"] },
    recipient: { text: "Người nhận là ai?", choices: [] },
    amount: { text: "Số tiền là bao nhiêu?", choices: [] },
    product: { text: "Bạn muốn tìm gì?", choices: [] },
    other: { text: "Bạn nói rõ hơn một chút được không?", choices: [] },
  },
});
