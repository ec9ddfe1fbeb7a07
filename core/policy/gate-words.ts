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
  commitsAsLink: `delete, remove, cancel, unsubscribe, confirm, approve, deactivate, activate, revoke, pay now, buy now,
    place order, log out, sign out, logout, xóa, hủy, gỡ, xác nhận, duyệt, kích hoạt, mua ngay/luôn, đặt ngay, nhận ngay,
    thanh toán ngay, đăng xuất`,
  read: `show, view, see, read, load, more, less, details, expand, collapse, next, previous, prev, back, page, first page,
    last page, newer, older, search, find, filter, filters, sort, menu, open menu, zoom, play, pause, mute, unmute, help,
    learn more, size guide/chart, reviews, description, specifications, apply filter/filters, clear filter/filters/search,
    reset filters, go to, order details/history/status, view order/orders/post, track order, cancellation policy, chính sách hủy,
    xem, hiện, hiển thị, ẩn, đọc, tải thêm, chi tiết, mở rộng, thu gọn, trang, sau, trước, tiếp theo, kế tiếp, quay lại,
    trở lại, tìm, tra cứu, lọc, bộ lọc, sắp xếp, danh mục, phóng to, phát, tạm dừng, hướng dẫn, bảng size, mô tả, thông số,
    xóa lọc, xóa bộ lọc, áp dụng bộ lọc, hướng dẫn mua, xem đơn đặt, theo dõi đơn`,
  /** These leave a dialog without taking up what it offers. */
  dismiss: `close, dismiss, no, no thanks, not now, later, maybe later, skip, ×, ✕, ✖, x, đóng, không, để sau, lúc khác, bỏ qua, tắt`,
  cart: `add to cart/bag/basket/trolley, add to my/your/shopping cart/bag/basket, thêm vào giỏ, thêm giỏ, cho/bỏ vào giỏ, chọn mua`,
  prepare: `edit, increase, decrease, increment, decrement, +, -, −, add row/item/another/line, add to wishlist/compare,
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

/** Words of an address that acts when it is merely followed. */
export const ACTION_PATHS = new Set(
  `delete destroy remove cancel unsubscribe optout subscribe confirm approve accept reject activate deactivate revoke logout
   signout logoff pay purchase buynow transfer send vote follow unfollow xoa huy xacnhan dangxuat`.split(/\s+/),
);
