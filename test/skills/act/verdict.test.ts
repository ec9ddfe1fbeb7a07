import { expect, test } from "vitest";
import { readVerdict } from "@/core/skills/act/verdict";
import { callsOff } from "@/core/turn/call-off";

test.each([
  ["failure", ["Giao dịch không thành công"]],
  ["failure", ["Hồ sơ của bạn chưa được gửi"]],
  ["failure", ["Your payment couldn't be processed"]],
  ["failure", ["Đã nhận yêu cầu", "Thanh toán thất bại"]],
  ["success", ["Thank you!", "Order 12", "We sent a receipt", "Report an error"]],
  ["success", ["Đã lưu. Không cần làm gì thêm."]],
  [undefined, ["Order 12"]],
])("%s: %j", (verdict, lines) => expect(readVerdict(lines)?.is).toBe(verdict));

test("a reply calls a request off only when it says nothing else", () => {
  expect(["thoi ko mua nua", "hủy đi", "forget it", "no, don't book it"].map(callsOff)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(["Hà Nội thôi", "không", "cancel my gym plan", "không cay"].map(callsOff)).toEqual([
    false,
    false,
    false,
    false,
  ]);
});
