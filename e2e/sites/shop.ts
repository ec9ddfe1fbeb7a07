/** A checkout whose orders reach the server, so that they are counted across page loads. */
export async function openCheckout(finai, extra = "") {
  finai.sites.serve("shop.example.vn", {
    "/order": "ok",
    "/checkout": `<title>Thanh toán</title><h1>Thanh toán</h1>${extra}
      <form><label>Người nhận <input name="to" value="Lan"></label><p>Tổng cộng: <b id="total">350.000 ₫</b></p><button>Đặt hàng</button></form><p id="status"></p>
      <script>document.forms[0].onsubmit = (event) => {
        event.preventDefault();
        fetch("/order", { method: "POST" }).then(() => (document.querySelector("#status").textContent = "Đã nhận đơn"));
      };</script>`,
  });
  const page = await finai.open("https://shop.example.vn/checkout");
  const orders = async () => {
    // An order that is on its way must not be missed.
    await new Promise((resolve) => setTimeout(resolve, 250));
    return finai.sites.requests.filter(({ url }) => url.endsWith("/order")).length;
  };
  return { page, orders };
}
