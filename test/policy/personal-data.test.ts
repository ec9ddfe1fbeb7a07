import { expect, test } from "vitest";
import { findPersonalData } from "@/core/policy/personal-data";
import { specOf } from "../understand/described-input";

test.each([
  ["dùng 5500-0000-0000-0004 nhé", "card", "5500-0000-0000-0004"],
  ["của tôi là 079203001234", "id", "079203001234"],
  ["so cmnd 023456789", "id", "023456789"],
  ["vcb 0071000123456", "account", "0071000123456"],
  ["login with pass Tr0ub4dor", "password", "Tr0ub4dor"],
  ["my pin is 4821", "code", "4821"],
  ["gọi +84 912 345 678", "phone", "+84 912 345 678"],
  ["write to an.le+shop@example.com.", "email", "an.le+shop@example.com"],
  ["ship to 12 Baker Street", "address", "12 Baker Street"],
])("%s holds a %s", (text, kind, value) =>
  expect(findPersonalData(text).map((found) => [found.kind, text.slice(found.start, found.end)])).toEqual([
    [kind, value],
  ]),
);

test("sixteen digits that fail Luhn's check are no card", () =>
  expect(findPersonalData("5500 0000 0000 0005")).toEqual([]));

test.each([
  ["đọc email mới của tôi", "likely"],
  ["what is my bank balance", "likely"],
  ["điền số cccd 079203001234", "likely"],
  ["xóa email quảng cáo", "possible"],
  ["điền số 0912345678", "possible"],
  ["how do I reset a password", "none"],
])("%s is %s", async (text, risk) => expect((await specOf(text)).policy.pii_risk).toBe(risk));
