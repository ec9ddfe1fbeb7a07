import { expect, test } from "vitest";
import { detectLanguage } from "@/core/text/detect-language";
import { phraseList } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";

test.each([
  ["ss 2 sp này dc ko", "so sánh 2 sản phẩm này được không"],
  ["tom tawts baif nayf", "tom tắt bài này"],
  ["chuyeenr tieenf dduwowcj", "chuyển tiền được"],
  ["dk cho con, bh bao lau", "đăng ký cho con , bảo hành bao lau"],
  ["bh mua dk ko", "bây giờ mua được không"],
  ["test cái list này", "test cái list này"],
  ["t5 cho t 500 k", "t 5 cho tôi 500 k"],
  ["Tóm tắt".normalize("NFD"), "tóm tắt"],
])("%s is written out", (text, words) =>
  expect(
    tokenize(text)
      .map(({ word }) => word)
      .join(" "),
  ).toBe(words),
);

test.each([
  ["bán", "ban xe cu", true],
  ["bán", "bàn gỗ", false],
  ["xóa", "xoá đi", true],
  ["mưa", "tôi muốn mua áo", false],
  ["số", "so what is this", false],
])("%s in %s: %s", (phrase, text, found) => expect(phraseList(phrase).scan(tokenize(text)).length > 0).toBe(found));

test.each([
  ["tim laptop duoi 20tr", "vi"],
  ["summarize bài này", "vi"],
  ["vieets giups mk", "vi"],
  ["flights to Đà Nẵng in May", "en"],
  ['translate "xin chào các bạn"', "en"],
  ["dịch: the cat is on the mat", "vi"],
  ["12 * 7", undefined],
  ["iphone 15", undefined],
])("language of %s", (text, language) => expect(detectLanguage(text)).toBe(language));

test("kg is a unit after a number, and chat for không elsewhere", () => {
  const last = (text) => tokenize(text, "vi").at(-1).word;
  expect(["mua 5 kg", "nặng bao nhiêu kg", "có ngon kg"].map(last)).toEqual(["kg", "kg", "không"]);
});
