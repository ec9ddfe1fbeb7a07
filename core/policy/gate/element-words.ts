/**
 * What an element's own words say that it does. The longest phrase wins, so a harmless phrase can hide a committing
 * word inside it: "xóa bộ lọc" is not "xóa". Write English in lower case and Vietnamese with its diacritics.
 */
export const ELEMENT_WORDS = {
  commit: `ok, okay, pay, buy, purchase, order, book, reserve, checkout, check out, send, post, publish, submit, delete, remove,
    cancel, subscribe, unsubscribe, confirm, transfer, withdraw, donate, save, update, upgrade, downgrade, renew, activate,
    deactivate, claim, redeem, join, enroll, register, sign in/up/out, log in/out, login, logout, accept, approve, reject,
    decline, agree, authorize, allow, share, invite, follow, unfollow, block, report, archive, discard, erase, revoke,
    bid, vote, install, finish, complete, trial, 1 - click, one - click, close account, close my/your/the account,
    thanh toán, trả tiền, mua, đặt, chốt, gửi, đăng, nộp, xóa, hủy, gỡ, xác nhận, chuyển tiền/khoản/ngay, rút, nạp,
    ủng hộ, lưu, cập nhật, nâng cấp, gia hạn, kích hoạt, vô hiệu, nhận ngay/quà/mã/ưu, tham gia, đồng ý, chấp nhận, duyệt,
    từ chối, cho phép, chia sẻ, mời, theo dõi, chặn, báo cáo, khóa, hoàn tất/thành, dùng thử, # chạm, một chạm,
    đóng tài khoản, đóng tiền/phí`,
  /** A link by these names may act at once; one named "Sign in" or "Checkout" only leads to a page. */
  commitsAsLink: `delete, remove, cancel, unsubscribe, confirm, approve, deactivate, activate, revoke, pay, buy now, renew,
    place order, log out, sign out, logout, xóa, hủy, gỡ, xác nhận, duyệt, kích hoạt, mua ngay/luôn, đặt ngay, nhận ngay,
    thanh toán ngay, trả tiền, gia hạn, đăng xuất`,
  read: `show, hide, view, see, read, load, more, less, details, expand, collapse, previous, prev, back, page, first page,
    last page, newer, older, menu, open menu, zoom, play, mute, unmute, help, learn more, size guide/chart, reviews, description,
    specifications, go to/back, order details/history/status/summary, view order/orders/post, cancellation/return/refund policy, check,
    refresh, reload, copy, print, quick view/look, browse, chính sách hủy,
    xem, hiện, hiển thị, ẩn, đọc, tải lại, chi tiết, mở rộng, thu gọn, trang, trước, quay lại, trở lại, danh mục, phóng to, phát,
    hướng dẫn, bảng size, mô tả, thông số, làm mới, sao chép, cũ/mới hơn, hướng dẫn mua, xem đơn đặt`,
  /** These put a question to the server, whatever it calls the endpoint that answers. */
  query: `search, filter, filters, sort, apply filter/filters, clear/remove/reset filter/filters/search, clear/remove/reset all filters,
    next/previous/last day/week/month/year, ngày/tuần/tháng/năm sau/trước/tới, update results, next page, load more,
    look up, lookup, track order/parcel/package/shipment, check availability/price/status/stock, calculate, recalculate, estimate, compare, convert,
    preview, get quote/quotes/estimate/rates/directions, get a quote,
    tìm kiếm, tra, tra cứu, lọc, bộ lọc, sắp xếp, xóa/bỏ lọc, xóa bộ lọc, áp dụng bộ lọc, trang sau/tiếp/kế, tải thêm, kiểm tra, tính,
    ước/tạm tính, tính phí gửi/chuyển, so sánh, quy đổi, xem trước, theo dõi đơn`,
  /** These turn a page or pay, and only what surrounds them says which. */
  advance: `tính tiền, next, continue, proceed, go, find, sau, tiếp, tiếp tục/theo, kế tiếp, bước tiếp/sau/kế, tìm`,
  /** These leave a dialog without taking up what it offers. */
  dismiss: `close, dismiss, no, no thanks, not now, later, maybe later, skip, ×, ✕, ✖, x, đóng, không, để sau, lúc khác, bỏ qua, tắt`,
  cart: `add to cart/bag/basket/trolley, add to my/your/shopping cart/bag/basket, thêm vào giỏ, thêm giỏ, cho/bỏ vào giỏ, chọn mua,
    wishlist, wish list, favorite, favourite, favorites, favourites, bookmark, shortlist, add/save to wishlist/favorites/favourites/compare/watchlist,
    remove from cart/bag/basket/wishlist, xóa/bỏ khỏi giỏ, save for later, yêu thích, lưu yêu thích, lưu vào yêu thích, lưu tin, để dành`,
  prepare: `clear/reset form/text/fields, xóa nội dung, xóa trắng, nhập lại, edit, increase, decrease, increment, decrement, +, -, −, add row/item/another/line,
    apply coupon/code/promo, select all, compose, sửa, chỉnh sửa, tăng, giảm, thêm dòng, áp dụng mã, chọn tất cả, soạn thư`,
} as const;

/** Beside an amount, these say that pressing costs money. */
export const CHARGE_WORDS = `charge, charged, charges, billed, debited, deducted, renews, auto - renew, saved card, card on file,
  card ending, trừ, tính phí, thu phí, tự động gia hạn, thẻ đã lưu`;
export const PERIOD_WORDS = `a/per/each/every month/year/week, / month/mo/year/yr/week/tháng/năm, monthly, yearly, annually,
  mỗi/hàng/một tháng/năm/tuần`;

/** A switch about any of these is a commitment when it saves itself. */
export const SENSITIVE_WORDS = `renew, renewal, autorenew, autopay, auto - pay, auto pay, automatic payment/payments, subscription,
  billing cycle, recurring, top - up, overdraft, 1 - click, public, publicly, private, privacy, visible, visibility, discoverable,
  share, sharing, location, tracking, personalized, personalised, third - party/parties, everyone, anyone, two - factor/step,
  two factor/step, 2 fa, mfa, security, password, passkey, biometric, login, sign - in, remote access,
  gia hạn, tự động thanh toán, thanh toán tự động, tự động nạp/trừ, trích nợ, thanh toán quốc tế, thanh toán trực tuyến, công khai,
  riêng tư, chia sẻ, vị trí, theo dõi, bên thứ ba, mọi người, người lạ, xác thực, xác minh, hai lớp/bước, 2 lớp/bước, bảo mật, mật khẩu,
  sinh trắc, vân tay, đăng nhập, khóa thẻ, hiển thị số/email/hồ`;

/** A way to pay that is already chosen, and a sum that is due. Beside either, "Next" is the button that pays. */
export const PAYMENT_WORDS = `visa, mastercard, amex, jcb, napas, paypal, apple/google pay, wallet, saved card, card ending, card on file,
  total, amount/balance due, due today/now, you pay, momo, zalopay, vnpay, shopeepay, ví, thẻ đã lưu, thẻ tín dụng, thẻ ghi nợ,
  tổng cộng/tiền, tổng thanh toán, thành tiền, phải/cần trả, cần thanh toán`;

/** What a cookie banner's buttons are called. */
export const CONSENT_WORDS = `accept, allow, agree, reject, decline, refuse, deny, only, necessary, essential, got it, ok, okay, save, confirm,
  manage, customize, customise, chấp nhận, đồng ý, cho phép, từ chối, chỉ, cần thiết, đã hiểu, lưu, tùy chỉnh`;

/** A link whose name opens with a verb is a command, unless the verb only leads to a page. */
export const COMMAND_VERBS = `skip, stop, start, pause, resume, restart, mark, set, make, turn, switch, move, assign, apply, use, keep, hold,
  extend, restore, reorder, resend, retry, return, refund, release, lock, unlock, freeze, enable, disable, clear, empty, reset,
  close, reopen, leave, take, give, hand, ship, dispatch, request, rsvp, snooze, postpone, pin, bump, boost, top up, add, opt,
  check in, yes, i will, i am, count me, not this, do not,
  bỏ, dừng, ngừng, ngưng, tạm dừng/ngưng/khóa/ẩn/hoãn, bật, tắt, đánh dấu, chuyển, giao cho/ngay/lại, bàn giao, gán, áp dụng, dùng, giữ, hoãn, dời,
  khôi phục, hoàn tiền/đơn, trả, mở khóa/lại, đóng, rời, nhận, lấy, đổi sang/ngay/quà/điểm, dọn, đẩy, ghim, thêm, yêu cầu, điểm danh, báo, xin, tặng, ký`;
export const COUPON_WORDS = `coupon, promo code, discount code, voucher, mã giảm/khuyến/ưu`;
export const GUIDE_WORDS = `how to, how do i, guide, hướng dẫn, cách`;
/** Links by these names lead to a form. */
export const FORM_PAGES = `checkout, check out, sign in/up, log in, login, register, đăng nhập/ký/kí`;
/** A name with one of these at its head (first in Vietnamese, last in English) is a thing to look at: "Lịch sử thanh toán". */
export const VIEW_NOUNS = `policy, policies, history, guide, terms, conditions, faq, faqs, list, status, settings, details, summary, breakdown, schedule,
  information, info, overview, rules, instructions, fees, rates, prices, reviews, statement, statements, activity, benefits,
  lịch, chính sách, lịch sử, hướng dẫn, điều khoản/kiện, danh sách, cài đặt, quy định/chế, thông tin, biểu phí, bảng giá/phí, câu hỏi, tổng quan, quyền lợi, thể lệ`;
/** Choosing one of these loads the next list. */
export const PLACE_LABELS = `country, state, province, region, city, district, quốc gia, tỉnh, thành phố, quận, huyện, khu vực`;
