import { formatDay, formatNumber } from "@/core/i18n/format";
import type { Condition, Plan } from "@/core/table/plan";
import { runPlan } from "@/core/table/run";

import { numbersOf, takeRows, toBlock, type Column, type Table } from "@/core/table/table";
import { fromIso, toIso } from "@/core/text/days";
import type { Language } from "@/core/text/language";
import { columnLike, rowsOf } from "../analysis";
import { answer, counted, formatPeriod, notFound, signed, yesNo, type Headline, type Source } from "../answer";
import type { Answer } from "../tool";
import type { PriceQuery } from "./query";

const NAMES = {
  open: /^(?:\d )?(?:open|opening|(?:gia )?mo(?: cua)?)\b(?! interest)/,
  high: /^(?:\d )?(?:high|highest|max|(?:gia )?cao(?: nhat)?)\b/,
  low: /^(?:\d )?(?:low|lowest|min|(?:gia )?thap(?: nhat)?)\b/,
  close: /^(?:\d )?(?:close|closing|last|settle|settlement|(?:gia )?dong cua|lan cuoi)\b/,
  volume: /^(?:\d )?(?:volume|vol|khoi luong|kl|klgd)\b/,
};

/** A table's days in order, with its columns under the usual names. Undefined when it is not one thing's price history. */
export function asHistory(table: Table): Table | undefined {
  const date = table.columns.find(({ type }) => type === "date");
  const named = Object.entries(NAMES).flatMap(([name, pattern]) => {
    const column =
      columnLike(table, pattern, "number") ??
      (name === "close" ? columnLike(table, /^(?:adj close|price|gia)\b/, "number") : undefined);
    return column ? { ...column, name } : [];
  });
  const isPlain = table.columns.length > 3 && named.length < 3;
  if (
    !date ||
    isPlain ||
    !named.some(({ name }) => name === "close") ||
    [date, ...named].some(({ notation }) => notation?.doubt)
  )
    return undefined;
  const days = numbersOf(date).map(Math.floor);
  const closes = numbersOf(named.find(({ name }) => name === "close")!);
  const rows = [...days.keys()]
    .filter((row) => !Number.isNaN(days[row]! + closes[row]!))
    .sort((a, b) => days[a]! - days[b]!);
  if (rows.length === 0 || rows.some((row, at) => days[row] === days[rows[at - 1]!])) return undefined;
  return takeRows({ ...table, columns: [{ name: "day", type: "date", values: days }, ...named] }, rows);
}

const LABELS: Record<PriceQuery["measure"] | NonNullable<PriceQuery["summary"]>, [string, string]> = {
  open: ["Open", "Giá mở cửa"],
  high: ["High", "Giá cao nhất"],
  low: ["Low", "Giá thấp nhất"],
  close: ["Close", "Giá đóng cửa"],
  volume: ["Volume", "Khối lượng"],
  range: ["High minus low", "Biên độ"],
  change: ["Change", "Thay đổi"],
  percent: ["Change", "Thay đổi"],
  direction: ["Change", "Thay đổi"],
  max: ["greatest", "lớn nhất"],
  min: ["least", "nhỏ nhất"],
  mean: ["daily mean", "trung bình ngày"],
  median: ["median", "trung vị"],
  sum: ["total", "tổng"],
  count: ["days", "số ngày"],
};

/** A difference of two prices carries the noise of both. */
const rounded = (value: number): number => Number(value.toFixed(9));

function withMoves(history: Table, fromPrevious: boolean): Table {
  const column = (name: string): Column | undefined => history.columns.find((each) => each.name === name);
  const closes = numbersOf(column("close")!);
  const base =
    !fromPrevious && column("open") ? numbersOf(column("open")!) : closes.map((_, row) => closes[row - 1] ?? NaN);
  const of = (left: string, operator: "-" | "/", right: string, as: string): Plan[number] => ({
    op: "derive",
    as,
    left: { column: left },
    operator,
    right: { column: right },
  });
  const plan: Plan = [
    of("close", "-", "base", "change"),
    of("change", "/", "base", "percent"),
    { op: "derive", as: "percent", left: { column: "percent" }, operator: "*", right: { value: 100 } },
  ];
  if (column("high") && column("low")) plan.push(of("high", "-", "low", "range"));
  return runPlan(plan, [{ ...history, columns: [...history.columns, { name: "base", type: "number", values: base }] }]);
}

/** Answers from a table that `asHistory` made, whether it came from a service or from the user's file. */
export function answerFromHistory(
  history: Table,
  query: PriceQuery,
  language: Language,
  source: Source & { unit?: string },
): Answer {
  const say = (en: string, vi: string): string => (language === "vi" ? vi : en);
  const { summary, test, bound = 0 } = query;
  const all = withMoves(history, !!query.fromPrevious);
  const has = (name: string): boolean => all.columns.some((column) => column.name === name);
  const measure =
    (query.measure === "high" || query.measure === "low") && summary && !has(query.measure) ? "close" : query.measure;
  const known = numbersOf(all.columns[0]!);
  const [first, last] = [toIso(known[0]!), toIso(known.at(-1)!)];
  const overAll = !!summary || measure === "direction";
  const [from, to] = [query.from ?? (overAll ? first : last), query.to ?? last];
  const days = runPlan([{ op: "filter", where: [{ column: "day", test: "between", values: [from, to] }] }], [all]);
  const cells = (name: string): Float64Array => numbersOf(days.columns.find((column) => column.name === name)!);
  if (days.length === 0) {
    const near = known.findLast((day) => day < fromIso(from));
    const hint =
      near !== undefined && from <= last
        ? say(
            `The last trading day before it is ${formatDay(toIso(near), language)}.`,
            `Phiên gần nhất trước đó là ${formatDay(toIso(near), language)}.`,
          )
        : say(
            `It covers ${formatPeriod(first, last, language)}.`,
            `Dữ liệu có từ ${formatPeriod(first, last, language)}.`,
          );
    return notFound(
      `${say(`${source.name} has no price for`, `${source.name} không có giá cho`)} ${formatPeriod(from, to, language)}. ${hint}`,
    );
  }
  const missing = notFound(
    say(
      `${source.name} does not have this figure: ${LABELS[measure][0]}.`,
      `${source.name} không có số liệu này: ${LABELS[measure][1]}.`,
    ),
  );
  if (measure !== "direction" && !has(measure)) return missing;
  const [start, end] = [toIso(cells("day")[0]!), toIso(cells("day").at(-1)!)];
  const label = [say(...LABELS[measure]), summary && say(...LABELS[summary]), formatPeriod(start, end, language)]
    .filter(Boolean)
    .join(" · ");
  const shown = toBlock(runPlan([{ op: "select", columns: ["day", ...Object.keys(NAMES).filter(has)] }], [days]));
  const columns = shown.columns.map(({ name, type }) => ({
    type,
    name: name === "day" ? say("Day", "Ngày") : say(...LABELS[name as "open"]),
  }));
  const reply = (headline: Headline): Answer =>
    answer(headline, language, { ...source, day: end }, days.length <= 31 ? [{ ...shown, columns }] : []);
  const figure = (value: number, detail = label): Headline => {
    const moves = measure === "change" || measure === "percent";
    const text = moves ? signed(value, language) : formatNumber(value, language, Math.abs(value) < 10 ? 4 : 2);
    if (measure === "percent") return { form: "percent", text: `${text}%`, values: [value], detail };
    return measure === "volume"
      ? { form: "count", text, values: [value], detail }
      : { form: "money", text: `${text} ${source.unit ?? ""}`.trim(), values: [value], detail };
  };
  const total = (fn: "max" | "min" | "mean" | "median" | "sum", column: string): number =>
    (rowsOf(days, [{ op: "group", by: [], metrics: [{ fn, column, as: "value" }] }])[0]![0] ?? NaN) as number;

  if (summary === "count") {
    const where: Condition[] = test ? [{ column: measure, test, values: [bound] }] : [];
    return reply(
      counted(
        runPlan([{ op: "filter", where }], [days]).length,
        language,
        `${test ? `${say(...LABELS[measure])} ${test} ${bound} · ` : ""}${say(`of ${days.length} trading days`, `trong ${days.length} phiên`)} · ${formatPeriod(start, end, language)}`,
      ),
    );
  }
  if (summary) {
    const value = total(summary, measure);
    if (Number.isNaN(value)) return missing;
    if (summary !== "max" && summary !== "min") return reply(figure(value));
    const day = toIso(cells("day")[cells(measure).indexOf(value)]!);
    return reply(
      query.wantsDay
        ? { form: "date", text: formatDay(day, language), values: [day], detail: `${figure(value).text} · ${label}` }
        : figure(value, `${formatDay(day, language)} · ${label}`),
    );
  }
  const [base, close] = [cells(from === to ? "base" : "close")[0]!, cells("close").at(-1)!];
  const [change, percent] = [rounded(close - base), rounded(((close - base) / base) * 100)];
  const working = `${formatNumber(base, language, 4)} → ${formatNumber(close, language, 4)} · ${formatPeriod(start, end, language)}`;
  if (measure === "direction") {
    if (Number.isNaN(change)) return missing;
    const [en, vi] = change > 0 ? ["Bullish", "Tăng"] : change < 0 ? ["Bearish", "Giảm"] : ["Flat", "Đi ngang"];
    return reply({
      form: "name",
      text: say(en, vi),
      values: [en.toLowerCase()],
      detail: `${signed(percent, language)}% · ${working}`,
    });
  }
  const asOneBar = {
    open: () => cells("open")[0]!,
    close: () => close,
    high: () => total("max", "high"),
    low: () => total("min", "low"),
    volume: () => total("sum", "volume"),
    range: () => rounded(total("max", "high") - total("min", "low")),
    change: () => change,
    percent: () => percent,
  };
  const value = asOneBar[measure]();
  if (!Number.isFinite(value)) return missing;
  const headline = figure(value, measure === "change" || measure === "percent" ? working : label);
  return reply(
    test
      ? yesNo(test === ">" ? value > bound : value < bound, { say }, `${headline.text} · ${headline.detail}`)
      : headline,
  );
}
