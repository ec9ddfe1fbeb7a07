/** What a page calls a sum. Of several in one label, the kind that is listed first counts. */
export const SUM_LABELS = {
  /** Never what is paid: a saving, a limit, a balance, a suggestion, another time's bill. */
  aside: `save, saved, saving, savings, cashback, reward, rewards, points, limit, balance, available, maximum, max, minimum, min, up to,
    was, previous, last month/year/payment/bill, paid, already, instalment, installment, instalments, installments, spend, add another, free, worth,
    next payment/bill/charge/renewal, then, thereafter, raised, goal, average, total value, included, usually, normally, regular, equivalent, list price, rrp, coverage, credit limit,
    tiết kiệm, hoàn, tặng, bonus, tích lũy, điểm thưởng, hạn mức, số dư, khả dụng, tối đa, tối thiểu, kỳ/tháng/lần/năm trước, kỳ sau/tới,
    đã trả/đóng/nộp/chi/cọc/góp/dùng, đã thanh toán, đã quyên góp, đã đặt cọc, trả góp, mua thêm, miễn phí, trị giá, giá gốc/cũ, niêm yết, mục tiêu, gợi ý,
    trung bình, tương đương, quyền lợi, số tiền bảo hiểm, dự kiến`,
  due: `amount/balance/total/payment due, due today/now, you pay, you will pay, to pay, payable, grand/order total, charged today, pay today/now,
    total charge/payment, will be charged, will charge/bill/debit/take, billed today/now, charged, debited,
    sẽ trừ/thu, sẽ bị trừ, số tiền thanh toán, phải/cần trả/nộp/đóng, phải/cần thanh toán, tổng/tiền thanh toán, tổng tiền thanh toán, thanh toán hôm/ngay,
    bạn trả, thực trả, khách trả`,
  /** Added to what is paid, or taken off it. */
  part: `fee, fees, shipping, delivery, postage, tax, taxes, vat, subtotal, sub - total, sub total, discount, coupon, voucher, promo, credit, off,
    surcharge, deposit, tip, wallet, remaining, unit price, each, receives, gets, rate,
    phí, cước vận chuyển, ship, thuế, tạm tính, tiền hàng, giảm, khuyến mãi, ưu đãi, chiết khấu, phụ thu, cọc, ví, còn lại, đơn giá, tỷ giá, lãi`,
  total: `total, tổng, thành tiền`,
  amount: `amount, you send, sending, this month/period, số tiền, mệnh giá, kỳ này, học/viện/lệ phí`,
} as const;

/** After one of these, a label only explains its sum: "Total including tax". */
export const EXPLAINS = `incl, including, includes, inc, after, with, gồm, bao gồm, đã gồm, đã bao gồm, sau giảm/khi/thuế/ưu/khuyến/chiết, qua, bằng`;
/** Right before a sum, these make it a starting price or a threshold. */
export const THRESHOLDS = `from, over, above, under, từ, trên, dưới, đến, tới`;
export const PRESENT = `today, now, hôm nay, ngay, bây giờ`;

export const PAYING_WORDS = `pay, buy, purchase, order, book, reserve, checkout, check out, subscribe, renew, upgrade, donate, top up, confirm, complete,
  thanh toán, trả, mua, đặt, chốt, nạp, nộp, đóng, gia hạn, nâng cấp, ủng hộ, quyên góp, xác nhận, hoàn tất, đăng ký`;
/** These pay for a whole order, whose total may stand in another part of the page. */
export const ORDERING_WORDS = `order, checkout, check out, đặt hàng, chốt đơn`;
export const PER_UNIT = `/, each, per, a day/night/week/month/year, mỗi`;
export const REMAINDER = `remaining, còn lại`;
/** Words of a button that do not say which sum it pays. */
export const UNTELLING = `now, for, the, this, my, fee, fees, ngay, tiền, phí, gói, này, cho`;
/** These move a sum that the user chose, and a fee comes on top. */
export const MOVING_WORDS = `transfer, send, withdraw, wire, chuyển, gửi, rút`;
/** A button that opens with one of these pays nothing, whatever sums are near it. */
export const FREE_WORDS = `read, show, view, see, search, xem, đọc, tra cứu, delete, remove, cancel, save, archive, follow, unfollow, unsubscribe, sign/log out, reject, decline, share, report, mark,
  xóa, hủy, gỡ, lưu, theo dõi, đăng xuất, từ chối, chia sẻ, báo cáo, đánh dấu`;

export const PAYEE_LABELS = `to, send/pay/paid/transfer to, payee, recipient, recipient name, beneficiary, beneficiary name, merchant, biller,
  đến, tới, chuyển đến/tới, người nhận/hưởng, tên người nhận/hưởng, người thụ hưởng, tên người thụ hưởng, đơn vị thụ hưởng, đơn vị nhận, bên nhận/bán, nhà cung cấp`;
