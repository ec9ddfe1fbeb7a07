import Decimal from "decimal.js";
import { among, beside, wanted } from "./problem";
import { amount, shown, type Solver } from "./solution";

const YEAR_SECONDS = 31_536_000;
const LOAN = "loan, borrow/borrowed/borrowing, mortgage, finance/financed, vay, trả góp";
const SAVING =
  "interest, apr, apy, compound/compounded/compounding, invest/invested/investment, deposit, savings, lãi, lãi suất, gửi, đầu tư";
const GROWTH =
  "grow/grows/growing, growth, increase/increases, rise/rises, inflation, depreciates, loses, tăng, giảm, lạm phát, khấu hao";
const COMPOUND =
  "compound/compounded/compounding/compounds, apy, reinvested, lãi kép, nhập gốc/vốn, nhập lãi, ghép lãi, cộng dồn";
const PERIODS: [number, string][] = [
  [365, "compounded/compounding daily, daily compounding, ghép lãi hàng/theo ngày"],
  [12, "compounded/compounding/compounds monthly, monthly compounding, kép/gốc/lãi hàng/hằng/theo tháng"],
  [4, "quarterly, hàng/hằng/theo/mỗi quý"],
  [2, "semiannually, semi - annually, twice a year"],
];

/** Simple and compound interest, steady growth, and a loan's monthly payment. */
export const solveInterest: Solver = (problem) => {
  const { asked, figures, has } = problem;
  const deposit = figures.find(
    (figure) =>
      !figure.unit &&
      figure !== figures[0] &&
      (among(beside(problem, figure, -1).slice(0, 2), "upFront") ||
        among(beside(problem, figure, 1).slice(0, 1), "upFront") ||
        (asked.language === "en" &&
          beside(problem, figure, 1).some((item, at) => at === 0 && "key" in item && item.key === "down"))),
  );
  const rates = figures.filter((figure) => figure.percent && figure !== deposit);
  const terms = figures.filter(({ unit }) => unit?.dimension === "time");
  const sums = figures.filter((figure) => !figure.percent && !figure.unit && figure !== deposit);
  const [rate, price] = [rates[0], sums[0]?.value];
  const principal = price?.minus(deposit?.percent ? price.times(deposit.value).div(100) : (deposit?.value ?? 0));
  const grows = asked.has(GROWTH) && terms.length > 0 && !asked.has(SAVING);
  if (!rate || !principal || rates.length > 1 || sums.length > 1 || !(grows || asked.has(LOAN) || asked.has(SAVING)))
    return undefined;
  const show = (value: Decimal.Value): string => shown(value, problem);
  const near = [...beside(problem, rate, 1).slice(0, 2), ...(grows ? beside(problem, rate, -1) : [])].find(
    (item) => item.kind === "unit",
  );
  const perYear =
    near?.kind === "unit" && near.unit.dimension === "time"
      ? new Decimal(YEAR_SECONDS).div(near.unit.size)
      : new Decimal(asked.has("% monthly") ? 12 : 1);
  const yearly = rate.value.times(perYear).div(grows && has("down") ? -100 : 100);
  const asks = wanted(problem);
  const monthly =
    asked.has(
      "monthly payment/payments/repayment/installment/instalment/interest, payment/pay per/each/a month, emi",
    ) || asks.some((item) => item.kind === "unit" && item.unit.symbol === "month");
  // Where two lengths are named ("kỳ hạn 12 tháng, gửi 3 năm"), the longer is the term.
  const lengths = terms.map(({ value, unit }) => value.times(unit!.size).div(YEAR_SECONDS));
  const years = lengths.length > 0 ? Decimal.max(...lengths) : new Decimal(1).div(monthly ? 12 : 1);
  if (lengths.length === 0 && (!near || !problem.asks)) return undefined;
  const wantsInterest =
    asked.has(
      "interest earned/paid/amount, total interest, how much interest, what is the interest, tiền lãi, số lãi, lãi/lời bao nhiêu, bao nhiêu lãi, lãi là/được bao nhiêu",
    ) ||
    (!grows &&
      !among(asks, "total") &&
      /interest|^lai$/.test(
        asks.map((item) => ("key" in item ? item.key : "")).find((key) => /interest|^lai$/.test(key)) ?? "",
      ));
  const wantsAll = asked.has("cả gốc, gốc lẫn/và/cộng lãi, gốc + lãi, principal and/plus interest");
  const isSimple = asked.has("simple, flat, lãi đơn, lãi phẳng, dư nợ gốc/ban");
  const months = years.times(12);

  if (
    asked.has(LOAN) &&
    lengths.length > 0 &&
    !asked.has(COMPOUND) &&
    ((monthly && !wantsInterest) || (!isSimple && asked.has("mortgage, amortized/amortised, giảm dần")))
  ) {
    const r = yearly.div(12);
    const declining = asked.has("giảm dần");
    const level =
      r.isZero() || isSimple || declining
        ? principal.div(months).plus(principal.times(r))
        : principal.times(r).div(new Decimal(1).minus(r.plus(1).pow(months.neg())));
    const interest = declining ? principal.times(r).times(months.plus(1)).div(2) : level.times(months).minus(principal);
    const formula =
      r.isZero() || isSimple || declining
        ? `${show(principal)} ÷ ${show(months)} + ${show(principal)} × ${show(r)}`
        : `${show(principal)} × ${show(r)} ÷ (1 − ${show(r.plus(1))}^−${show(months)})`;
    const working = [
      `${formula} = ${show(level)}`,
      `${asked.say("Interest in all", "Tổng tiền lãi")}: ${show(interest.toDecimalPlaces(2))}`,
    ];
    const note = declining
      ? asked.say(
          "On the declining balance: the first month is the highest.",
          "Theo dư nợ giảm dần: tháng đầu là cao nhất.",
        )
      : asked.say("In equal monthly payments.", "Trả đều hằng tháng.");
    const value =
      wantsInterest && !wantsAll ? interest : !monthly && among(asks, "total") ? interest.plus(principal) : level;
    return { ...amount(value, working, problem), note };
  }
  const compounds = !isSimple && (grows || asked.has(COMPOUND) || asked.has("invest/invested/investment, đầu tư"));
  const periods = PERIODS.find(([, words]) => asked.has(words))?.[0] ?? perYear;
  const span = monthly && !compounds ? new Decimal(1).div(12) : years;
  const factor = yearly.div(periods).plus(1);
  const total = compounds
    ? principal.times(factor.pow(span.times(periods)))
    : principal.times(yearly.times(span).plus(1));
  const interest = total.minus(principal);
  const working = compounds
    ? [
        `${show(principal)} × ${show(factor)}^${show(span.times(periods))} = ${show(total)}`,
        `${show(total)} − ${show(principal)} = ${show(interest)}`,
      ]
    : [
        `${show(principal)} × ${show(yearly.times(100))}% × ${show(span)} = ${show(interest)}`,
        `${show(principal)} + ${show(interest)} = ${show(total)}`,
      ];
  const onlyInterest =
    !wantsAll &&
    (wantsInterest ||
      (!compounds && !among(asks, "total") && !asked.has("have, owe, repay, amount, có, được, nhận, rút")));
  const kind = compounds ? asked.say("compounded", "lãi kép") : asked.say("simple interest", "lãi đơn");
  const note = `${onlyInterest ? asked.say("The interest alone", "Riêng tiền lãi") : asked.say("The final amount", "Số tiền cuối kỳ")}, ${kind}.`;
  return { ...amount(onlyInterest ? interest : total, working, problem), note };
};
