import { z } from "zod";
import { findNumbers } from "@/core/text/numbers";
import { overlaps, type Asked } from "../asked";
import { formOf } from "../form";
import { findPeriod, findPeriods, IsoDay } from "../period";

export const PriceQuery = z.object({
  from: IsoDay.optional(),
  to: IsoDay.optional(),
  measure: z.enum(["open", "high", "low", "close", "volume", "range", "change", "percent", "direction"]),
  /** Over the period's days. Without it, the period is taken as one bar from its first day to its last. */
  summary: z.enum(["max", "min", "mean", "median", "sum", "count"]).optional(),
  wantsDay: z.boolean().optional(),
  /** A day's change is from the close before it, not from its own open. */
  fromPrevious: z.boolean().optional(),
  /** What a count, or a yes or no, tests the measure against. */
  test: z.enum([">", "<"]).optional(),
  bound: z.number().optional(),
});
export type PriceQuery = z.infer<typeof PriceQuery>;

const WORDS = {
  open: "open/opens/opened/opening, start/started/starting, begin/began/beginning, first price/trade, khởi điểm, bắt đầu, mở cửa/phiên, giá mở, giá mở cửa, đầu phiên/ngày",
  close:
    "close/closes/closed/closing, settle/settled/settlement, finish/finished, final, last price/trade, kết thúc, end/ended, đóng cửa/phiên, chốt, chốt phiên, cuối phiên/ngày, giá đóng, giá đóng cửa, kết phiên",
  high: "high/highs/highest, peak/peaked, top, max/maximum, most expensive, cao nhất, đỉnh, đắt nhất, tối đa",
  low: "low/lows/lowest, bottom/bottomed, min/minimum, cheapest, thấp nhất, đáy, rẻ nhất, tối thiểu",
  volume:
    "volume/volumes, changed hands, heavily traded, contracts, shares, lots, busiest, khối lượng, thanh khoản, hợp đồng, lượng giao dịch, kl",
  range:
    "range/ranges, swing/swings, spread, volatile, fluctuate/fluctuation, amplitude, biên độ, dao động, khoảng giá",
  gap: "difference, gap, minus, chênh, chênh lệch, hiệu, trừ",
  change: "change/changes/changed, move/moved/movement, return, thay đổi, biến động",
  up: "rise/rises/rose/risen, gain/gains/gained, increase/increased, up, higher, above, over, exceed/exceeded, jump/jumped, climb/climbed, grow/grew, bullish, green, tăng, cao hơn, trên, vượt, lớn hơn, xanh",
  down: "fall/falls/fell/fallen, drop/drops/dropped, decline/declined, decrease/decreased, loss/lose/lost, down, lower, below, under, bearish, red, giảm, thấp hơn, dưới, nhỏ hơn, đỏ",
  trend: "trend/trending, direction, bull or bear, xu thế, chiều hướng, xu hướng, diễn biến",
  percent: "%, percent, percentage, pct, phần trăm, tỷ/tỉ lệ",
  most: "greatest, largest, biggest, widest, most, best, sharpest, heaviest, busiest, lớn/nhiều/mạnh/rộng nhất",
  least: "smallest, least, narrowest, thinnest, nhỏ/ít/hẹp nhất",
  mean: "average/averaged, typical/typically, mean, avg, trung bình, bình quân, tb",
  median: "median, trung vị",
  sum: "total, sum, tổng, tổng cộng",
  days: "many days/sessions/times, many trading/bullish/bearish/up/down days, number of days/sessions/trading, count, nhiêu/mấy ngày/phiên/lần, số ngày/phiên, đếm",
  day: "which/what date/day/session, which/what trading day, what was the date, when, ngày bao nhiêu, ngày mấy, ngày/phiên/hôm/khi/lúc nào",
  previous:
    "previous/prior/preceding, day before, day over day, phiên/hôm/ngày trước, ngày hôm trước, phiên liền trước, trước đó",
};
const PRICE = "price/prices/priced/quote, cost, how much is/was, trade/traded/trading, giá, giao dịch";
const FILLER = `what, which, was, were, is, are, did, does, do, has, had, have, the, a, an, of, on, in, at, for, from, to, and, or, between, by, with, its, it, how, much, many, than, that, there, based, compared, versus, vs,
  relative, during, through, since, until, before, after, day/days/daily, date, session/sessions, period, per, each day, market, value, level, point, ever, all time, all - time, record, overall, go/went, get/got, reach/reached, hit, recorded, today, now, current, latest,
  saw/see, measured, been, they, as, about, approximately, exactly, two, those, these, dates, months, year, week, calendar, out, all, against, starting, inclusive, decimal, round, tell, know, find, calculate, compute, amount, number, size, figure, lúc, khi, hai, các, những, cả, suốt, bằng, nhiêu, rơi, lên, xuống, nằm, ghi nhận, từng, nay, con số, một, theo, dựa trên, right, stock, futures, terms, where, one, single, intraday, file, data, this, across, far, là, của, vào, trong, ngày, phiên, từ, đến, tới, và, hay, hoặc, so, so với, giữa, bao nhiêu, bao, có, không, mỗi, hàng/hằng ngày, mức, ở, thì, đã,
  đạt, năm, khoảng, giai đoạn, thời gian, nào, thế nào, như thế nào, ra sao, hiện tại/nay, bây giờ, mà, được, cho, xem, tính, kể, thị trường, cổ phiếu, mấy, chạm, lập, này, hôm, -, /`;

/** What is asked of a price history, and the words that are neither understood nor among `names`. */
export function readPriceQuery(asked: Asked, names: string): { query: PriceQuery; rest: string } | undefined {
  const has = (word: keyof typeof WORDS): boolean => asked.has(WORDS[word]);
  if (
    asked.has(
      "which/what/each/per/by month/year/week/quarter, monthly, yearly, chart, plot, list, top #, will, forecast, predict, why, tháng/năm/tuần/quý nào, mỗi/theo/từng tháng/năm/tuần, biểu đồ, liệt kê, dự báo/đoán, sao lại, tại/vì sao",
    )
  )
    return undefined;
  if (
    !asked.has(PRICE) &&
    !(["mean", "open", "close", "high", "low", "volume", "range", "trend", "up", "down", "change"] as const).some(has)
  )
    return undefined;
  const dated = asked.reworded(
    asked.text.replace(/\b(?:the )?(?:previous|prior) day\b|(?:ngày|ngay) h[oô]m (?:trước|truoc)/gi, (words) =>
      " ".repeat(words.length),
    ),
  );
  const [period, periods] = [findPeriod(dated, true), findPeriods(dated, true)];
  const spans = period && period.end - period.start < 60 ? [period, ...periods] : periods;
  const numbers = findNumbers(asked.text, asked.language).filter(
    (number) =>
      /\d/.test(asked.text[number.start]!) &&
      !spans.some((span) => overlaps(span, number)) &&
      !/[\p{L}&]/u.test(asked.text[number.start - 1] ?? ""),
  );
  // "Opened higher than it closed" is a fall.
  const [opens, closes, than] = [WORDS.open, WORDS.close, `${WORDS.up}, ${WORDS.down}`].map(
    (words) => asked.find(words)?.start ?? NaN,
  ) as [number, number, number];
  const reversed = opens < than && than < closes && !asked.has("from, between, từ, đến");
  const test = has("up") === has("down") ? undefined : has("up") !== reversed ? ">" : "<";
  const bound = test && numbers.find((number) => asked.before(number, `${WORDS.up}, ${WORDS.down}, than, hơn, $`));
  const rest = asked
    .pieces([
      ...spans,
      bound || undefined,
      ...asked.all(names),
      ...asked.all(`${Object.values(WORDS).join(",")}, ${PRICE}, ${FILLER}, more, hơn, $`),
    ])
    .join(" ");
  const manyDays = !period || period.from !== period.to;
  const ranges = has("range") || (has("high") && has("low") && has("gap"));
  if (has("high") && has("low") && !ranges) return undefined;
  const field = ranges
    ? "range"
    : has("volume")
      ? "volume"
      : has("open") && !has("close")
        ? "open"
        : has("close") && !has("open")
          ? "close"
          : undefined;
  const moves =
    !bound && !ranges && !has("volume") && (has("change") || has("up") || has("down") || (has("gap") && !has("high")));
  const base = { from: period?.from, to: period?.to, fromPrevious: has("previous") || undefined };
  const found = (query: Omit<PriceQuery, "from" | "to">): { query: PriceQuery; rest: string } => ({
    query: { ...base, ...query },
    rest,
  });
  const moved = has("percent") ? "percent" : "change";

  if (has("days") && manyDays) {
    if (!bound) return found({ measure: "change", summary: "count", test, bound: 0 });
    return found({
      measure: has("percent") ? "percent" : (field ?? (has("high") ? "high" : has("low") ? "low" : "close")),
      summary: "count",
      test,
      bound: bound.value * (has("percent") && test === "<" ? -1 : 1),
    });
  }
  const extreme = has("least")
    ? "min"
    : has("most")
      ? "max"
      : ranges
        ? undefined
        : has("high")
          ? "max"
          : has("low")
            ? "min"
            : undefined;
  const summary = has("mean") ? "mean" : has("median") ? "median" : has("volume") && !extreme ? "sum" : extreme;
  if (summary && manyDays && !(summary === "sum" && !period && !has("sum"))) {
    const measure = moves ? moved : (field ?? (has("low") ? "low" : has("high") ? "high" : "close"));
    return found({
      measure,
      summary: moves && extreme && test === "<" ? "min" : summary,
      wantsDay:
        has("day") ||
        (!!extreme &&
          !asked.has("how much, bao nhiêu") &&
          asked.has("volatile/busiest/best/worst/active day/session")) ||
        undefined,
    });
  }
  if (bound) return found({ measure: field ?? "close", test, bound: bound.value });
  if (has("percent")) return ranges || has("volume") ? undefined : found({ measure: "percent" });
  const amount = asked.has("how much/many, bao nhiêu, nhiêu");
  if (has("trend") || (has("up") && has("down") && !amount)) return found({ measure: "direction" });
  if (moves)
    return found(
      test && !amount && formOf(asked) === "yes_no" ? { measure: "change", test, bound: 0 } : { measure: "change" },
    );
  return has("open") && has("close")
    ? undefined
    : found({ measure: field ?? (has("high") ? "high" : has("low") ? "low" : "close") });
}
