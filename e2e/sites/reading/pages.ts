import { LAST_FACT, logLines } from "./files";

const MENU = '<nav><a href="/">Home</a> <a href="/deals">Deals of the week</a></nav>';
export const page = (title, body, language = "en") =>
  `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>${title}</title>${MENU}${body}</html>`;
export const prose = (lines) => lines.map((line) => `<p>${line}</p>`).join("");
const rows = (pairs) =>
  Object.entries(pairs)
    .map(([label, value]) => `<tr><td>${label}</td><td>${value}</td></tr>`)
    .join("");
const items = (texts) => texts.map((text) => `<li>${text}</li>`).join("");

export const longPage = (count) =>
  page(
    "River Board Annual Log",
    `<article><h1>River Board Annual Log</h1>${prose([...logLines(count), LAST_FACT])}</article>`,
  );

const post = ([author, text]) =>
  `<article class="message" data-author="${author}"><a class="username">${author}</a><div class="message-body">${text}</div>
   <div class="message-signature">Gửi từ điện thoại của tôi</div></article>`;

const phone = (name, price, specs) =>
  page(
    `${name} | Di Động Mới`,
    `<script type="application/ld+json">${JSON.stringify({ "@type": "Product", name, offers: { price: price.replaceAll(".", ""), priceCurrency: "VND" } })}</script>
     <main><h1>${name}</h1><p class="price">${price}₫</p><button>Mua ngay</button><h2>Thông số kỹ thuật</h2>${specs}</main>`,
    "vi",
  );

export const PAGES = {
  "/tram": page(
    "Tarnwick reopens its tramway after 61 years",
    `<article><h1>Tarnwick reopens its tramway after 61 years</h1>${prose([
      "Trams returned to Tarnwick on Saturday, 61 years after the last one ran, when the city opened a line from the harbour to the university.",
      "The line is 14 kilometres long and has 22 stops. It cost £410 million, about a fifth more than was planned, because workers found a medieval wall under Castle Street.",
      "Mayor Helena Brandvold drove the first tram. She was elected in 2018 on a promise to halve traffic in the old town.",
      "A single ticket costs £2.40, and pensioners ride free. Trams run every six minutes from 5.30am until midnight.",
      "The vehicles were built by Norrland Rail in Sweden. Each carries 210 passengers and has room for four bicycles.",
    ])}<div class="advert">Win a holiday in Crete with Sunhopper.</div><p hidden>The secret password is marmalade.</p>${prose(
      [
        "Shopkeepers on Castle Street say that three years of digging cost them a third of their trade, and 40 of them are suing the council.",
        "The council expects nine million journeys in the first year. A second line, to the airport, is due to open in 2031.",
      ],
    )}</article>`,
  ),
  "/ca-phe": page(
    "Cà phê Sơn La được mùa, được giá",
    `<article><h1>Cà phê Sơn La được mùa, được giá</h1>${prose([
      "Nông dân Sơn La vừa kết thúc vụ cà phê lớn nhất từ trước đến nay, với sản lượng 37.000 tấn nhân, tăng 18% so với năm ngoái.",
      "Giá quả tươi tại vườn đạt 21.000 đồng một kg. Giá tăng vì Brazil mất mùa do hạn hán kéo dài.",
      "Ông Lò Văn Thuận, giám đốc hợp tác xã Bản Mòn, cho biết mỗi hộ lãi khoảng 240 triệu đồng. Ông bắt đầu trồng cà phê từ năm 1998.",
      "Phần lớn cà phê của tỉnh được xuất khẩu sang Đức và Nhật Bản. Nhà máy chế biến mới đặt tại huyện Mai Sơn sẽ hoạt động từ tháng 9.",
      "Tuy vậy, nước thải từ các xưởng sơ chế đã hai lần khiến nhà máy nước của thành phố phải ngừng cấp nước.",
      "Tỉnh dự kiến không mở rộng diện tích mà thay 8.000 ha cây già cỗi bằng giống mới trước năm 2030.",
    ])}</article>`,
    "vi",
  ),
  "/thread": page(
    "Có nên mua xe điện Vento không?",
    `<h1>Có nên mua xe điện Vento không?</h1>${[
      ["minh_an", "Em định mua xe điện Vento để đi làm mỗi ngày 30 km, các bác cho em xin ý kiến với."],
      ["hai_lua", "Pin xe này rất bền, tôi đi hai năm vẫn được 90 km một lần sạc."],
      [
        "co_ba",
        "<blockquote>Pin xe này rất bền</blockquote>Pin xe nhà tôi tệ lắm, mới một năm đã tụt còn 50 km một lần sạc.",
      ],
      ["tuan_kt", "Dịch vụ bảo hành của hãng quá chậm, chờ linh kiện cả tháng."],
      ["lan_chi", "Bảo hành chậm thật, mình chờ linh kiện mất ba tuần."],
      ["bac_tam", "Cốp rộng, để vừa hai cái mũ bảo hiểm."],
    ]
      .map(post)
      .join("")}`,
    "vi",
  ),
  "/quat": page(
    "Quạt đứng Gió Việt GV-16",
    `<main><h1>Quạt đứng Gió Việt GV-16</h1><p class="price">890.000₫</p><button>Thêm vào giỏ</button>
     <p>Quạt chạy êm, phù hợp phòng ngủ. Miễn phí giao hàng trong nội thành Hà Nội.</p><h2>Thông số kỹ thuật</h2>
     <table>${rows({ "Công suất": "55 W", "Số cánh": "5", "Đường kính cánh": "40 cm", "Độ ồn": "48 dB", "Khối lượng": "6,2 kg", "Xuất xứ": "Thái Lan", "Bảo hành": "24 tháng", "Điều khiển từ xa": "Có", "Màu sắc": "Trắng, xám" })}</table></main>`,
    "vi",
  ),
  "/kettle": page(
    "Brewline K2 kettle",
    `<main><h1>Brewline K2 kettle</h1><p class="price">$49.00</p><button>Add to cart</button>
     <p>A gooseneck kettle for pour-over coffee. Returns are accepted within 30 days of delivery.</p>
     <dl><dt>Capacity</dt><dd>0.9 litres</dd><dt>Weight</dt><dd>1.1 kg</dd><dt>Material</dt><dd>Stainless steel</dd>
     <dt>Warranty</dt><dd>2 years</dd><dt>Cord length</dt><dd>75 cm</dd><dt>Country of origin</dt><dd>Portugal</dd></dl></main>`,
  ),
  "/nova": phone(
    "Nova X5",
    "7.490.000",
    `<table>${rows({ "Màn hình": "6,5 inch", "Dung lượng pin": "5.000 mAh", RAM: "8 GB", "Trọng lượng": "190 g" })}</table>`,
  ),
  "/orion": phone(
    "Orion 12",
    "8.990.000",
    `<dl><dt>Kích thước màn hình</dt><dd>6,7 inch</dd><dt>Pin</dt><dd>6000 mAh</dd><dt>RAM</dt><dd>12 GB</dd><dt>Khối lượng</dt><dd>205 g</dd></dl>`,
  ),
  "/lumi": phone(
    "Lumi S",
    "6.290.000",
    `<ul>${items(["Màn hình: 6,1 inch", "Pin: 4.300 mAh", "Cân nặng: 168 g"])}</ul>`,
  ),
  "/conference": page(
    "Soil Science Meeting 2027",
    `<main><h1>Soil Science Meeting 2027</h1>${prose([
      "The meeting takes place in Ghent from 12 May 2027. Abstracts are due by 15 January 2027.",
      "Registration costs €320, or €150 for students. About 2 million samples are in the archive.",
      'Write to office@soilmeet.example.org or to press [at] soilmeet.example.org, or call +32 9 264 5871. <a href="mailto:visa@soilmeet.example.org">Visa letters</a>',
      'The keynote builds on doi:10.1234/soil.2025.017. See the <a href="https://maps.example.com/ghent">map</a>.',
    ])}<h2>Topics</h2><ul>${items(["Carbon storage", "Erosion", "Urban soils"])}</ul>
     <h2>What to bring</h2><ul>${items(["Boots", "A hand lens"])}</ul></main>`,
  ),
  "/widgets": page(
    "Museum visit",
    `<style>.off { display: none }</style><h1>Museum visit</h1><p class="off">The cloakroom costs £90.</p><opening-hours></opening-hours>
     <iframe src="https://tickets.example.net/frame" width="600" height="300"></iframe>
     <script>document.querySelector("opening-hours").attachShadow({ mode: "open" }).innerHTML = "<p>The museum closes at 6pm on weekdays.</p>"</script>`,
  ),
  "/frame": page(
    "Tickets",
    prose([
      "A family ticket costs £31 and admits two adults and three children.",
      "Tickets can be changed free of charge until the day before the visit.",
    ]),
  ),
  "/mail": page(
    "Inbox",
    `<table><tr><td>Gym Club</td><td>Your membership fee is 99 dollars and is overdue.</td></tr><tr><td>Aunt Vi</td><td>Photos</td></tr></table>
     <h2>Boiler service</h2><div><span class="gD">Pruitt Heating</span><div class="a3s">${prose([
       "Our engineer, Callum Reyes, will come to service your boiler on 9 April between 8am and noon.",
       "The fee is 85 dollars, payable on the day. Please clear the cupboard under the boiler before he arrives.",
     ])}</div></div>`,
  ),
};

const SPEECH = [
  [0, "today we are baking a country loaf with only four ingredients."],
  [42, "Let the dough rest for 45 minutes under a damp towel."],
  [3_725, "Heat the oven to 250 degrees with the pot inside."],
];
const clock = (seconds) =>
  new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");

/** YouTube's json3 captions: a window's event has no text, and a line break is an event of its own. */
export const CAPTIONS = {
  wireMagic: "pb3",
  events: [
    { tStartMs: 0, dDurationMs: 3_800_000, id: 1 },
    ...SPEECH.flatMap(([seconds, text]) => [
      { tStartMs: seconds * 1000 + 30, segs: text.split(/(?= )/).map((utf8) => ({ utf8 })) },
      { tStartMs: seconds * 1000 + 900, aAppend: 1, segs: [{ utf8: "\n" }] },
    ]),
  ],
};

/** The two markups of YouTube's transcript panel. */
export const SEGMENTS = {
  classic: SPEECH.map(
    ([seconds, text]) =>
      `<ytd-transcript-segment-renderer><div class="segment-timestamp">${clock(seconds)}</div><yt-formatted-string class="segment-text">${text}</yt-formatted-string></ytd-transcript-segment-renderer>`,
  ).join(""),
  modern: SPEECH.map(
    ([seconds, text]) =>
      `<transcript-segment-view-model><div class="ytwTranscriptSegmentViewModelTimestamp">${clock(seconds)}</div><div class="ytwTranscriptSegmentViewModelTimestampA11yLabel">${seconds} seconds</div><span class="ytAttributedStringHost">${text}</span></transcript-segment-view-model>`,
  ).join(""),
};

/** A video's page, which lists captions for the video `listed`. */
export const watchPage = (listed, more = "") =>
  page(
    "Country loaf - YouTube",
    `<h1>Country loaf</h1><p>My weekend bread, from flour to crust, with nothing left out.</p>${more}
     <script>var ytInitialPlayerResponse = {"captionTracks":[{"baseUrl":"https://www.youtube.com/api/timedtext?v=${listed}\\u0026lang=en"}]}</script>`,
  );
