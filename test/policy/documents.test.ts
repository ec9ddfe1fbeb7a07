import { expect, test } from "vitest";
import { isPersonalRecord } from "@/core/policy/records";
import { redact } from "@/core/policy/redact";
import { orderedSearch } from "@/core/policy/web-requests";

const STAFF = [
  ["Nhân sự", "Lương", "STK", "Số hộ chiếu", "Mật khẩu"],
  ["Lê Minh Tú", "18000000", "220155887731", "K0458812", "Tu!bien2031"],
  ["Phạm Yến", "9500000", "0600123987", "N2210457", "hoaquynh"],
];

test.each([" | ", "\t", ",", ";", "    ", " "])("columns with %j between them lose their secrets only", (between) => {
  const left = redact(STAFF.map((row) => row.join(between)).join("\n"));
  for (const row of STAFF.slice(1)) {
    for (const kept of row.slice(0, 2)) expect(left).toContain(kept);
    for (const gone of row.slice(2)) expect(left).not.toContain(gone);
  }
  expect(left).toContain(STAFF[0].join(between));
});

test.each([
  ["| Name | Account no. |\n|---|---|\n| Ana | 44 1209 77 |", "| Name | Account no. |\n|---|---|\n| Ana | [account] |"],
  ['name,home address,paid\nAna,"Rosewood, Pell Green",120', 'name,home address,paid\nAna,"[address]",120'],
  ["Tên,STK,Ghi chú\nTú,,đổi tài khoản\nYến,77120045,", "Tên,STK,Ghi chú\nTú,,đổi tài khoản\nYến,[account],"],
  ["Tên,Lương\nTú,18250500\nTên,STK\nTú,77120045", "Tên,Lương\nTú,18250500\nTên,STK\nTú,[account]"],
  ["Passport\n\nPA9920113\n\nAccount number:\n\n55012388", "Passport\n\n[id]\n\nAccount number:\n\n[account]"],
  ["Passport no. | 548120773 | Fee | 1200500", "Passport no. | [id] | Fee | 1200500"],
  ['{\n "clientSecret": "q9w8e7r6t5",\n "port": 8080\n}', '{\n "clientSecret": "[key]",\n "port": 8080\n}'],
  ["is sk-proj-Ab12Cd34Ef56Gh78 still good?", "is [key] still good?"],
  ["api key của tôi là 9f8e7d6c5b4a39281706", "api key của tôi là [key]"],
  ["Authorization: Bearer abc123def456ghi789", "Authorization: Bearer [key]"],
  ["postgres://app:sunflower@db.example.com/main", "postgres://app:[password]@db.example.com/main"],
  ["Maple#Leaf42 có mạnh không", "[password] có mạnh không"],
  ["Giao tới 27/4 Nguyễn Hữu Cảnh, P. 22, Q. Bình Thạnh, TP. HCM trước 5 giờ.", "Giao tới [address] trước 5 giờ."],
  ["Bà ở số 8 ngõ 41 Thái Hà, Đống Đa, Hà Nội từ 2019.", "Bà ở [address] từ 2019."],
  ["Quê ở thôn Đông, xã Tân Lập, huyện Yên Mỹ.", "Quê ở [address]."],
  ["dia chi: 15 le loi, ben nghe, q1", "dia chi: [address]"],
  ["Send it to 418 Alder Court, Apt 3B, Salem, OR 97301 by May.", "Send it to [address] by May."],
  ["She moved to Flat 2, 19 Quarry Close, Leeds LS6 2AB last year.", "She moved to [address] last year."],
])("%j is redacted", (text, left) => expect(redact(text)).toBe(left));

test.each([
  "Tháng | Số dư tài khoản | Doanh thu\n3 | 52123456 | 190366554",
  "Model | Pin | Giá\nA15 | 5000 | 4990000",
  "Sign in\nPassword\nContinue\nForgot it?",
  "Tài khoản kế toán\nDoanh thu quý này đạt 125000000 đồng, tăng 12%.",
  "Có 12 người ở quận 3 và 40 hộ tại phường Tân Định.",
  "In 2024 Acme Holdings sold 1,204,330 units for $18,000,000.",
  "Năm 2023 Việt Nam xuất khẩu 8,1 triệu tấn gạo.",
  "The token limit is 128000 and the AT&T plan costs $30.",
  "see https://example.com/a/Xy12Ab34Cd56Ef78Gh90Ij12Kl34Mn56Op",
])("%j is left whole", (text) => expect(redact(text)).toBe(text));

test("a long text is redacted in time that grows with its length", () => {
  for (const piece of ["1 A, ", " ", "12 Ab Cd ", "STK|", "a", "Tên,STK\n1,2\n"]) {
    const started = performance.now();
    redact(piece.repeat(200_000 / piece.length));
    expect(performance.now() - started, piece).toBeLessThan(3_000);
  }
});

test.each([
  "Northfield Bank\nStatement period: 1–31 May\nOpening balance $1,204.10",
  "Ngày,Diễn giải,Ghi nợ,Ghi có,Số dư\n02/05,Cà phê,45000,,1200000",
  "Date,Description,Paid out,Paid in,Balance\n2 May,Rent,900,,310",
  "TK 0123|GD: -250,000VND 12/05|SD: 4,120,000VND",
  "PHIẾU XÉT NGHIỆM\nHọ tên: Đỗ Lan\nNăm sinh: 1980\nGlucose 7,9 mmol/L",
  "benh nhan: Do Lan\nchan doan: viem gan B",
  "Patient: R. Okoye\nDOB: 4/2/1971\nSertraline 50 mg daily",
  "Dear Mr Okoye,\nYour biopsy showed no sign of spread, and we would like to see you again in June.",
])("%j is a personal record", (text) => expect(isPersonalRecord(text)).toBe(true));

test.each([
  "Banks raise fees\nCustomers who ask for a paper bank statement will pay more, and those whose available balance is low will pay most.",
  "Diabetes\nDiagnosis\nA patient is usually tested twice, since one test result may mislead.\nTreatment\nMedications",
  "Ngân hàng giảm lãi\nKhách hàng có thể xin sao kê và kiểm tra số dư tài khoản ngay trên ứng dụng, theo chủ tài khoản được hỏi.",
  "Hóa đơn\nSố tài khoản: 0123456789\nChuyển khoản trước ngày 5",
])("%j is no personal record", (text) => expect(isPersonalRecord(text)).toBe(false));

test.each([
  ["search the web for tram fares", "tram fares"],
  ["please look up tram fares online", "tram fares"],
  ["google tram fares", "tram fares"],
  ["who built it? search the web", "who built it?"],
  ["tra google giá vé tàu", "giá vé tàu"],
  ["tim tren mang gia ve tau", "gia ve tau"],
  ["look up Dana's salary", undefined],
  ["what is the Google API key?", undefined],
  ["click Search the web", undefined],
  ["tìm đơn hàng online của Yến", undefined],
  ["can staff work online?", undefined],
  ["tra cứu lương của Yến", undefined],
  ["đừng tìm trên mạng, ai ký hợp đồng", undefined],
])("%s orders a search for %s", (text, words) => expect(orderedSearch(text)).toBe(words));
