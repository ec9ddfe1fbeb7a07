import { expect, test } from "vitest";
import { holdsSecret, maskSecrets, redact } from "@/core/policy/redact";

test.each([
  ["thẻ 4111 1111 1111 1111, cvv 123", "thẻ ••••111, cvv ••••", true],
  ["mat khau la Abc@1234 nhe", "mat khau la •••• nhe", true],
  ["mật khẩu: hoahong".normalize("NFD"), "mật khẩu: ••••".normalize("NFD"), true],
  ["change my password to hunter22.", "change my password to ••••.", true],
  ["mã OTP là 482 913", "mã OTP là ••••", true],
  ["mã xác nhận là 8 8 1 2 3 4", "mã xác nhận là ••••", true],
  ["pass wifi là hoilamgi", "pass wifi là ••••", true],
  ["123456 is my login code", "•••• is my login code", true],
  ["cccd 079203001234", "cccd ••••234", false],
  ["ck 500k stk 19036677889900", "ck 500k stk ••••900", false],
])("masks %s", (text, masked, secret) => {
  expect(maskSecrets(text)).toBe(masked);
  expect(holdsSecret(text)).toBe(secret);
  expect(maskSecrets(masked)).toBe(masked);
});

test.each([
  "mã đơn 4111 1111 1111 1112",
  "pin 5000 mAh",
  "tìm cho mk iphone15",
  "how do I reset my password?",
  "mật khẩu là gì",
  "pass wifi là gì",
  "tài khoản còn 15000000đ",
  "what is a good password manager in 2026",
  "giá 1.250.000.000",
])("leaves %s", (text) => expect(redact(text)).toBe(text));

test("phones and emails stay in history but do not leave the computer", () => {
  const text = "gọi 0912 345 678 hoặc an@example.com";
  expect(maskSecrets(text)).toBe(text);
  expect(redact(text)).toBe("gọi [phone] hoặc [email]");
});

test("a mask is never typed", () => expect(holdsSecret("stk ••••900")).toBe(true));
