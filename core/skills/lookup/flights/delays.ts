import { z } from "zod";
import { formatNumber } from "@/core/i18n/format";
import type { Condition, Plan } from "@/core/table/plan";
import { runPlan } from "@/core/table/run";
import { numbersOf, type Table } from "@/core/table/table";
import { foldedWords } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { columnLike, rowsOf } from "../analysis";
import { answer, counted, notFound, tableOf, type Headline } from "../answer";
import { IsoDay } from "../period";
import type { Answer } from "../tool";

export const DelayQuery = z.object({
  of: z.enum(["delayed", "on_time", "cancelled"]),
  figure: z.enum(["count", "share", "mean", "max"]),
  arrival: z.boolean().optional(),
  /** Late by more than this. Without it, 15 minutes or more is late, as airlines report it. */
  over: z.number().optional(),
  by: z.enum(["airline", "origin", "destination"]).optional(),
  least: z.boolean().optional(),
  /** For each filter, the ways that the file may spell it. */
  airline: z.array(z.string()).optional(),
  origin: z.array(z.string()).optional(),
  destination: z.array(z.string()).optional(),
  from: IsoDay.optional(),
  to: IsoDay.optional(),
});
export type DelayQuery = z.infer<typeof DelayQuery>;

const COLUMNS = {
  airline: /\b(?:airline|carrier|hang)\b(?!.*(?:delay|num|id))/,
  origin: /^(?:origin|from|departure airport|(?:san bay|noi|diem) di)\b(?!.*\bid\b)/,
  destination: /^(?:dest|destination|to|arrival airport|(?:san bay|noi|diem) den)\b(?!.*\bid\b)/,
};
const LATE_MINUTES = 15;

/** Undefined when the table is not an on-time record, or lacks a column that the question needs. */
export function answerDelays(table: Table, query: DelayQuery, language: Language, name: string): Answer | undefined {
  const say = (en: string, vi: string): string => (language === "vi" ? vi : en);
  const { of, figure, by, over } = query;
  const [leaving, landing] = [/^dep\w* delay|\btre (?:khoi hanh|di)/, /^arr\w* delay|\btre den/].map((pattern) =>
    columnLike(table, pattern, "number"),
  );
  const delay =
    (query.arrival ? landing : (leaving ?? landing)) ??
    columnLike(table, /^(?:delay|(?:so )?(?:phut )?(?:tre|cham))\b/, "number");
  const cancelled = columnLike(table, /^(?:cancell?ed|huy|bi huy)$/);
  const groups = by && columnLike(table, COLUMNS[by], "text");
  const date = table.columns.find(({ type }) => type === "date");
  if (!delay || (of === "cancelled" && !cancelled) || (by && !groups) || (query.from && !date)) return undefined;
  const where: Condition[] = query.from
    ? [{ column: date!.name, test: "between", values: [query.from, query.to!] }]
    : [];
  for (const field of ["airline", "origin", "destination"] as const) {
    const [spellings, column] = [
      query[field]?.map((each) => ` ${foldedWords(each).join(" ")} `),
      columnLike(table, COLUMNS[field], "text"),
    ];
    if (!spellings) continue;
    if (column?.type !== "text") return undefined;
    where.push({
      column: column.name,
      test: "is",
      values: column.labels.filter((label) =>
        spellings.some((each) => ` ${foldedWords(label).join(" ")} `.startsWith(each)),
      ),
    });
  }
  const minutes = numbersOf(delay);
  const isCancelled = (row: number): boolean =>
    cancelled?.type === "text"
      ? /^(?:true|yes|y|x|c[oó])$/i.test(cancelled.labels[cancelled.codes[row]!]!)
      : cancelled?.values[row] === 1;
  const isLate = (value: number): boolean => (over === undefined ? value >= LATE_MINUTES : value > over);
  // A flight that never left is neither late nor on time.
  const marks = minutes.map((value, row) =>
    of === "cancelled"
      ? Number(isCancelled(row))
      : Number.isNaN(value)
        ? NaN
        : Number(isLate(value) === (of === "delayed")),
  );
  const marked: Table = {
    ...table,
    columns: [
      ...table.columns,
      { name: "#mark", type: "number", values: figure === "share" ? marks.map((mark) => mark * 100) : marks },
    ],
  };
  const flights = runPlan([{ op: "filter", where }], [marked]);
  const metric = {
    fn: ({ count: "sum", share: "mean", mean: "mean", max: "max" } as const)[figure],
    column: figure === "count" || figure === "share" ? "#mark" : delay.name,
    as: "#value",
  };
  const plan: Plan = [
    { op: "group", by: groups ? [groups.name] : [], metrics: [metric, { fn: "count", as: "#flights" }] },
    { op: "sort", column: "#value", descending: !query.least },
  ];
  const rows = flights.length > 0 ? rowsOf(flights, plan).filter((row) => row.at(-2) !== null) : [];
  if (!rows[0]) return notFound(say(`${name} has no such flights.`, `${name} không có chuyến bay nào như vậy.`));
  const value = rows[0].at(-2) as number;
  const text =
    figure === "count"
      ? formatNumber(value, language)
      : `${formatNumber(value, language, 1)}${figure === "share" ? "%" : say(" min", " phút")}`;
  const rule =
    of === "cancelled"
      ? cancelled!.name
      : figure === "mean" || figure === "max"
        ? delay.name
        : `${say("Late means", "Trễ là")} ${delay.name} ${over === undefined ? `≥ ${LATE_MINUTES}` : `> ${over}`}`;
  const detail = `${rule} · ${formatNumber(flights.length, language)} ${say("flights", "chuyến")}`;
  if (!groups) {
    const headline: Headline =
      figure === "count"
        ? counted(value, language, detail)
        : { form: figure === "share" ? "percent" : "duration", text, values: [value], detail };
    return answer(headline, language, { name });
  }
  const top = rows.filter((row) => row[1] === value).map(([key]) => key!);
  const heading = {
    count: say("Count", "Số chuyến"),
    share: "%",
    mean: say("Mean minutes", "Phút trung bình"),
    max: say("Most minutes", "Phút nhiều nhất"),
  }[figure];
  return answer(
    { form: "name", text: top.join(", "), values: top, detail: `${text} · ${detail}` },
    language,
    { name },
    [tableOf([groups.name, heading, say("Flights", "Tổng chuyến")], rows.slice(0, 100))],
  );
}
