import type Decimal from "decimal.js";
import type { Figure, Problem } from "./problem";
import type { Solution } from "./solution";
import type { Unit } from "./units";

/** The units that are named with no figure: what the answer should be in. */
export const looseUnits = ({ items }: Problem): Unit[] =>
  items.flatMap((item) => (item.kind === "unit" ? item.unit : []));
export const inBase = ({ value, unit }: Figure): Decimal => value.times(unit?.size ?? 1);

const VIETNAMESE: Record<string, string> = {
  s: "giây",
  min: "phút",
  h: "giờ",
  day: "ngày",
  week: "tuần",
  month: "tháng",
  quarter: "quý",
  year: "năm",
  t: "tấn",
  l: "lít",
  mi: "dặm",
};

export function measured(value: Decimal, unit: Unit | undefined, working: string[], { asked }: Problem): Solution {
  const symbol = unit?.symbol ?? "";
  const plural = /^(?:day|week|month|quarter|year|acre|cup)$/.test(symbol) && !value.eq(1) ? `${symbol}s` : symbol;
  return {
    value,
    working,
    form: unit?.dimension === "time" ? "duration" : "number",
    suffix: asked.say(plural, VIETNAMESE[symbol] ?? symbol),
  };
}
