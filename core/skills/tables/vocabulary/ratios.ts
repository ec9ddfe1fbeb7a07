import { phrases } from "@/core/text/phrases";
import type { Concept } from "./concepts";

export interface Ratio {
  names: string;
  /** With none, the column that the request names. */
  top?: Concept;
  /** The first that the table has. */
  bottom: Concept[];
  percent?: boolean;
}

/** Figures that people ask for by name, and that are one column's total over another's. */
const RATIOS: Ratio[] = [
  {
    names: "density, population density, densely populated, mật độ, mật độ dân số/cư",
    top: "population",
    bottom: ["area"],
  },
  { names: "per capita, bình quân đầu người, đầu người", bottom: ["population"] },
  {
    names: "ctr, click through rate, click - through rate, click rate, tỷ/tỉ lệ nhấp/click",
    top: "clicks",
    bottom: ["impressions"],
    percent: true,
  },
  { names: "cpc", top: "cost", bottom: ["clicks"] },
  { names: "roas, return on ad spend", top: "revenue", bottom: ["cost"] },
  {
    names: "profit/gross margin, biên lợi nhuận, tỷ/tỉ suất/lệ lợi nhuận",
    top: "profit",
    bottom: ["revenue"],
    percent: true,
  },
  {
    names: "defect/error rate, tỷ/tỉ lệ lỗi, tỷ/tỉ lệ hàng lỗi",
    top: "defects",
    bottom: ["quantity", "actual", "yield"],
    percent: true,
  },
  {
    names: "attainment, tỷ/tỉ lệ hoàn thành chỉ tiêu, tỷ/tỉ lệ hoàn thành kế hoạch",
    top: "actual",
    bottom: ["target"],
    percent: true,
  },
];

export const ratios = phrases(() => RATIOS.map((ratio) => [ratio, ratio.names] as const));
