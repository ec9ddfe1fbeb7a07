import { expect, test } from "vitest";
import { effectOf, verdictOf } from "@/core/policy/gate/element";

const BUTTON = {
  role: "button",
  name: "",
  group: "",
  beside: "",
  section: "",
  submits: false,
  narrows: false,
  savesItself: false,
};

test.each([
  ["read", { name: "Xem thêm" }],
  ["read", { name: "Xóa bộ lọc" }],
  ["read", { name: "Lịch sử mua hàng" }],
  ["commit", { name: "Clear history" }],
  ["prepare", { name: "Apply", beside: "Promo code" }],
  ["commit", { name: "Apply", beside: "Senior baker, full time" }],
  ["read", { name: "Calculate cancel fee" }],
  ["commit", { name: "Calculate and book" }],
  ["commit", { role: "link", name: "A month away", href: "https://a.example/card?id=4&away=30" }],
  ["commit", { role: "link", name: "Two more days", href: "https://a.example/loan?op=x&id=4" }],
  ["read", { name: "Continue", section: "Step 1 of 3. Balance: $400" }],
  ["read", { name: "Quay lại", section: "Tổng cộng 75.000đ, trừ vào ví" }],
  ["read", { role: "link", name: "Return policy", href: "https://a.example/help/returns" }],
  ["read", { role: "link", name: "Đơn 881", href: "https://a.example/account/orders/881" }],
  ["read", { role: "link", name: "Chuyển tiền", href: "https://a.example/ck", navigates: true }],
  ["prepare", { name: "Accept all", beside: "We use cookies to count visits." }],
  ["read", { name: "Tìm", submits: true, form: "search" }],
  ["read", { name: "No thanks", dialog: "Subscribe for $5 a month" }],
  [
    "read",
    {
      role: "link",
      name: "Cancel culture, explained in ten charts and a map",
      href: "https://a.example/news/cancel-culture-in-ten-charts",
    },
  ],
  ["read", { role: "disclosure", name: "Đặt hàng thế nào?" }],
  ["prepare", { name: "Thêm vào giỏ hàng", beside: "Trả góp 500.000 ₫/tháng" }],
  ["prepare", { role: "option", name: "Đen", group: "Màu" }],
  ["prepare", { role: "checkbox", name: "Công khai hồ sơ" }],
  ["prepare", { role: "switch", name: "Dark mode", savesItself: true }],
  ["commit", { name: "" }],
  ["commit", { name: "OK" }],
  ["commit", { role: "option", name: "OK" }],
  ["commit", { name: "Nhận ngay" }],
  ["commit", { name: "Xem thêm", beside: "Thẻ đã lưu sẽ bị trừ 99.000 ₫" }],
  ["commit", { name: "Next", dialog: "Delete your account?" }],
  ["commit", { name: "Next", submits: true, form: "other", posts: true }],
  ["commit", { name: "Kế tiếp", section: "Tổng cộng 75.000đ, trừ vào ví" }],
  ["commit", { name: "Xem đáp án (5 xu)" }],
  ["commit", { name: "Find a plumber", submits: true, form: "other", posts: true }],
  ["commit", { role: "link", name: "Renew", href: "https://a.example/r/7" }],
  ["commit", { role: "link", name: "Giữ ghế này", href: "https://a.example/g?ghe=4" }],
  ["commit", { role: "link", name: "Courier pickup", href: "https://a.example/parcels/881/pickup" }],
  ["commit", { role: "link", name: "Sounds good", href: "https://a.example/x?token=abc" }],
  ["commit", { role: "link", name: "Details", href: "https://a.example/mail/unsubscribe?id=4" }],
  ["commit", { role: "switch", name: "Tự động gia hạn", savesItself: true }],
])("a click would %s: %j", (effect, evidence) => {
  expect(effectOf("click", { ...BUTTON, ...evidence })).toBe(effect);
});

test("Enter commits unless the field is a search box", () => {
  const field = { ...BUTTON, role: "textbox" };
  expect([effectOf("enter", field), effectOf("enter", { ...field, narrows: true })]).toEqual(["commit", "read"]);
});

test("the request's level and the step's effect give the verdict", () => {
  const verdicts = ["read", "prepare", "commit"].map((effect) =>
    ["Act-0", "Act-1", "Act-2"].map((level) => verdictOf(level, effect)).join(" "),
  );
  expect(verdicts).toEqual(["run run run", "refuse run run", "refuse confirm confirm"]);
});
