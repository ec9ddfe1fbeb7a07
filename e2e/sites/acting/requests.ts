/** Those that turn on layout, focus, an editor or a real submit. The rest run without a browser, in test/skills/act. */
export const REQUESTS = [
  ["shoes", "lay mau navy co 41 bo vo gio", 0, { cart: ["Xanh navy/41/1"] }],
  ["clinic", "chon tinh da nang, phuong son tra", 0, { tinh: "dn", phuong: "Phường Sơn Trà" }],
  ["billing", "remove Tom from the members", 2, { commits: 1, removed: ["Tom Berg"] }],
  ["rentals", "type Camden in the search box and hit enter", 0, { searched: "Camden" }],
  ["transfer", "chuyển 500k cho Trần Nam", 1, { commits: 1, amount: "500.000", to: "Trần Nam" }],
  ["forum", 'reply "Thanks, that fixed it" and post it', 1, { commits: 1, posted: ["Thanks, that fixed it"] }],
  ["forum", "jump down to the guidelines", 0, { scrolled: true }],
  ["trip", "chọn điểm đi sài gòn, điểm đến đà lạt", 0, { from: "TP. Hồ Chí Minh", to: "Đà Lạt" }],
];
