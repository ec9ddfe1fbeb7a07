/** Page, request, the dialogs that it should raise (each is confirmed), and what the page then holds. */
export const REQUESTS = [
  [
    "mui",
    "set full name to Rae Kim, team Finance, office city Oslo",
    0,
    { name: "Rae Kim", team: "Finance", city: "Oslo" },
  ],
  ["mui", "choose Spanish as the preferred language and pick SMS", 0, { language: "Spanish", contact: "sms" }],
  ["mui", "untick the newsletter and save", 1, { commits: 1, digest: false }],
  ["mui", "click edit nickname, then type Rocket in nickname", 0, { nickname: "Rocket" }],
  [
    "antd",
    "dien ho ten Lê Thu, tinh can tho, phuong cai rang, dung gui",
    0,
    { name: "Lê Thu", province: "Cần Thơ", ward: "Phường Cái Răng" },
  ],
  ["antd", "chọn ngày giao 14/2/2028", 0, { day: "2028-02-14" }],
  [
    "antd",
    "nhập số kiện 3, chọn hỏa tốc, tick hàng dễ vỡ rồi bấm tạo đơn",
    1,
    { commits: 1, boxes: 3, speed: "Hỏa tốc", fragile: true },
  ],
  [
    "element",
    "fill in the title Budget review, room Maple, and tick projector",
    0,
    { title: "Budget review", room: "Maple", projector: true },
  ],
  ["element", "set the date to March 9, 2028", 0, { day: "2028-03-09" }],
  [
    "shoelace",
    "set subject to Broken fan, priority urgent, and tick copy my manager",
    0,
    { subject: "Broken fan", priority: "urgent", copy: true },
  ],
  ["shoelace", 'type "It rattles at night" in the description', 0, { description: "It rattles at night" }],
  ["shoelace", "enter serial number ZX-4410 and send the ticket", 1, { commits: 1, serial: "ZX-4410" }],
];
