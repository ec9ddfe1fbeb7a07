import { expect, test } from "vitest";
import { passes } from "@/core/policy/gate/traffic";

function judge(line, body = "", purpose = "other", by = "script") {
  const [method, path] = line.split(" ");
  const url = new URL(path, "https://shop.example.com").href;
  const sending = { by, method, url, body: typeof body === "string" ? body : JSON.stringify(body) };
  return passes(sending, { purpose, pageUrl: "https://shop.example.com/a" });
}

test.each([
  ["GET /api/books/12"],
  ["GET /pay/history"],
  ["POST /api/v2/search", { text: "nồi" }],
  ["POST /api/getTransferFee", { amount: 5 }],
  ["POST /dia-chi/quan-huyen", "tinh=48"],
  ["POST /graphql", { query: "query Me { me { name } }" }],
  ["POST /graphql", { query: "mutation Add($id: ID!) { addToCart(id: $id) { count } }" }],
  ["POST /admin-ajax.php", "action=load_more&page=2"],
  ["POST /x", { page: 2 }, "read"],
  ["POST /x", "k=nồi", "search"],
  ["POST /checkout/cart/add", "sku=1"],
  ["DELETE /wishlist/4"],
  ["POST /x", { sku: 1 }, "keep"],
  ["POST /track", { event: "purchase_click" }],
  ["POST https://stats.other.example/b", "opaque", "other", "beacon"],
  ["POST wss://shop.example.com/live", "2", "other", "socket"],
])("%s passes", (...request) => expect(judge(...request)).toBe(true));

test.each([
  ["POST /x", { id: 4 }],
  ["POST /x", { id: 4 }, "read"],
  ["POST /booking/details", "seat=4", "other", "form"],
  ["POST /profile", { city: "Huế" }, "read"],
  ["POST /exam/results", { attempt: 3, answer: "b" }, "read"],
  ["GET /meals?kid=4&lunch=0", "", "choice"],
  ["POST /chats/9/events", { type: "text", body: "Hello" }],
  ["PUT /api/search", { text: "nồi" }],
  ["POST /api/search", "_method=DELETE"],
  ["POST /api/search/alerts", { q: "nồi" }, "search"],
  ["POST /api/checkAndBook", { slot: 4 }],
  ["POST /api/quote", { slot: 4, confirm: true }],
  ["POST /api/query", { marketing: true }, "switch"],
  ["POST /cart/checkout", { sku: 1 }, "keep"],
  ["POST /graphql", [{ query: "{ me { id } }" }, { query: "mutation { pauseBox(id: 1) { ok } }" }]],
  ["POST /rpc", [{ method: "plan.get" }, { method: "plan.cancel" }]],
  ["POST /events", { title: "Dinner", day: "2027-01-02" }],
  ["POST /collect", { invoice: 9 }, "other", "beacon"],
  ["GET /mail?action=delete&id=4"],
  ["GET /pref?news=0", "", "switch"],
  ["POST wss://shop.example.com/live", { say: "hello" }, "other", "socket"],
])("%s is held", (...request) => expect(judge(...request)).toBe(false));
