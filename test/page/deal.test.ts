// @vitest-environment jsdom
import { expect, test } from "vitest";
import { dealAround } from "@/core/page/stakes/deal";

function dealOf(html) {
  document.body.innerHTML = `<main>${html}</main>`;
  const button = document.querySelector("#it");
  return dealAround(button, button.textContent, true);
}
const rows = (...pairs) => pairs.map(([label, sum]) => `<div><span>${label}</span><b>${sum}</b></div>`).join("");

test.each([
  [
    2_400_000,
    `${rows(["Số tiền chuyển", "2.400.000 VND"], ["Phí", "1.100 VND"], ["Tổng trừ", "2.401.100 VND"], ["Hạn mức ngày", "90.000.000 VND"])}<button id=it>Chuyển</button>`,
  ],
  [
    315_000,
    `${rows(["Tạm tính", "350.000đ"], ["Tổng cộng (gồm VAT)", "315.000đ"], ["Tổng tiết kiệm", "35.000đ"])}<button id=it>Đặt hàng</button>`,
  ],
  [
    18,
    `<p><del>$24.00</del> $18.00</p><p>Or from $3 a month. Free shipping over $50.</p><button id=it>Buy now</button>`,
  ],
  [
    40,
    `<table><tr><th>Bill<th>Fee<th>Amount<th><tr><td>Gas<td>$1.00<td>$25.00<td><button>Pay</button>
     <tr><td>Power<td>$2.00<td>$40.00<td><button id=it>Pay</button></table><p>Total due: $65.00</p>`,
  ],
  [70_000, `<label>Số tiền <input value="70.000"></label><p>Số dư: 900.000đ</p><button id=it>Nạp</button>`],
  [
    99,
    `<label><input type=radio name=p> Monthly $12</label><label><input type=radio name=p checked> Yearly $99</label><button id=it>Subscribe</button>`,
  ],
  [
    130,
    `<form><label><input type=radio checked> Courier $10</label><button id=it>Place order</button></form><aside>${rows(["Total", "$130"])}</aside>`,
  ],
  [500_000, `${rows(["Tổng", "2.000.000đ"], ["Tiền cọc", "500.000đ"])}<button id=it>Đặt cọc</button>`],
  [45, `<p>Normally $60, less $20 for members. With $5 postage, we will charge $45.</p><button id=it>Buy</button>`],
  [
    80,
    `<table><tr><th><th>Last year<th>This year<tr><td>Rent<td>$60<td>$70<tr><td>Total<td>$65<td>$80</table><button id=it>Pay</button>`,
  ],
  [21, `${rows(["Charged to your card", "$21"], ["Total value with bonus", "$30"])}<button id=it>Donate</button>`],
  [
    20,
    `<table><tr><th><th>Lite<th>Plus<th>Team<tr><td>Due today<td>$10<td>$20<td>$30</table><button id=it>Pay for Plus</button>`,
  ],
  [undefined, `<table><tr><th><th>Lite<th>Plus<tr><td>Due today<td>$10<td>$20</table><button id=it>Pay</button>`],
  [900_000, `<p>900.000đ</p><p>12 buổi, 75.000đ/buổi</p><button id=it>Mua khóa học</button>`],
  [
    undefined,
    `<section>Tổng 9.000.000đ</section><section><p>Phí 80.000đ</p><p>Thuế 8.000đ</p><button id=it>Mua thêm</button></section>`,
  ],
  [450_000, `<p><b>450.000đ</b> <small>Tiết kiệm 50.000đ</small></p><button id=it>Mua ngay</button>`],
  [70, `${rows(["Total", "$100"], ["Already paid", "$30"], ["Remaining", "$70"])}<button id=it>Pay</button>`],
  [
    300_000,
    `<p>Học phí 900.000đ</p>${rows(["Kỳ 1", "600.000đ"], ["Kỳ 2", "300.000đ"])}<button id=it>Đóng kỳ 2</button>`,
  ],
  [undefined, `<p>Áo 200.000đ</p><p>Quần 300.000đ</p><button id=it>Mua</button>`],
  [undefined, `<p>Áo 200.000đ</p><label>Số lượng <input value="3"></label><button id=it>Mua ngay</button>`],
  [undefined, `<p>Phí dịch vụ 3.000đ</p><p>Số dư 80.000đ</p><button id=it>Xác nhận</button>`],
  [undefined, `<p>Áo 200.000đ</p><button id=it>Xóa</button>`],
])("the amount is %s", (amount, html) => expect(dealOf(html).amount?.value).toBe(amount));

test("the payee and the items are as the page words them, without its balance", () => {
  const { payee, facts } = dealOf(`<dl><dt>Người nhận<dd>HO THI MO<dt>Số dư<dd>9.000.000đ<dt>Số tiền<dd>50.000đ</dl>
    <p>Vé xe buýt × 2</p><button id=it>Xác nhận</button>`);
  expect([payee, facts]).toEqual(["HO THI MO", ["Người nhận: HO THI MO", "Số tiền: 50.000đ", "Vé xe buýt × 2"]]);
});
