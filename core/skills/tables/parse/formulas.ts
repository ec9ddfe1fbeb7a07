import type { Formula } from "@/core/table/plan";
import type { Column } from "@/core/table/table";
import type { Piece } from "../link/pieces";
import type { Names } from "../messages";
import type { Concept } from "../vocabulary/concepts";
import { adds, isDate, isMeasure, isMoney, isNumeric, means } from "./roles";
import { is, type Sentence } from "./sentence";

function operatorOf(piece: Piece | undefined): Formula["operator"] | undefined {
  if (/^tr[uừ]$/i.test(piece?.text ?? "")) return "-";
  const cue = (["times", "divide", "plus", "minus"] as const).find((own) => is(piece, own));
  return cue && ({ times: "*", divide: "/", plus: "+", minus: "-" } as const)[cue];
}

/** Stands for a derived column while the rest of the request is read. */
export const standIn = (name: string): Column => ({ name, type: "number", values: new Float64Array() });

/** Arithmetic between columns and numbers. Each formula's pieces become one that names its result. */
export function readFormulas(sentence: Sentence, text: string): Formula[] {
  const formulas: Formula[] = [];
  const { pieces } = sentence;
  const isOperand = (piece?: Piece): piece is Piece => sentence.names(piece, isNumeric) || piece?.number !== undefined;
  const operand = (piece: Piece): Formula["left"] =>
    piece.number === undefined ? { column: sentence.takeColumn(piece, isNumeric)!.name } : { value: piece.number };
  // "total in minus total out" is the total of the differences.
  const repeated = pieces.findIndex(
    (piece, at) =>
      is(piece, "sum") &&
      !piece.columns &&
      /^[-+]$/.test(operatorOf(pieces[at - 1]) ?? "") &&
      sentence.names(pieces[at - 2], isMeasure),
  );
  if (repeated >= 0) pieces.splice(repeated, 1);
  for (const operators of ["*/", "+-"]) {
    for (let at = 1; at < pieces.length - 1; at++) {
      const [left, sign, right] = [pieces[at - 1], pieces[at], pieces[at + 1]];
      const operator = operatorOf(sign);
      if (
        !operator ||
        !operators.includes(operator) ||
        !isOperand(left) ||
        !isOperand(right) ||
        !(left.columns ?? right.columns)
      )
        continue;
      const percent = pieces[at + 2]?.text === "%";
      if (percent && operator !== "*") continue;
      const as = `${left.columns?.[0]!.name ?? left.text} ${operator} ${right.columns?.[0]!.name ?? right.text}${percent ? "%" : ""}`;
      formulas.push({
        as,
        left: operand(left),
        operator,
        right: percent ? { value: right.number! / 100 } : operand(right),
      });
      const whole = {
        start: left.start,
        end: right.end,
        text: as,
        lead: left.lead,
        tail: right.tail,
        quoted: false,
        used: false,
        columns: [standIn(as)],
      };
      pieces.splice(--at, percent ? 4 : 3, whole);
    }
  }
  const cue = sentence.find("newColumn");
  const result = pieces.find((piece) => piece.text === formulas.at(-1)?.as);
  if (cue && result && cue.end < result.start) {
    const name = text
      .slice(cue.end, result.start)
      .replace(
        /^\s*(?:called|named|for|tên|ten|mới)?\s*["“]?|["”]?\s*(?:[=:]|bằng|bang|là|la|as|equal to|equals|that is|with)?\s*$/giu,
        "",
      );
    if (name) result.columns = [standIn((formulas.at(-1)!.as = name))];
    sentence.use(...pieces.filter(({ start }) => start >= cue.start && start < result.start));
  }
  return formulas;
}

/** What a table has though no column holds it: revenue from a quantity and a price, profit from revenue and cost. */
export function impliedFormula(columns: Column[], names: Names): Formula | undefined {
  const meaning = (concept: Concept): Column[] =>
    columns.filter((column) => isMeasure(column) && means(column, concept));
  const formula = (as: string, left: Column[], operator: Formula["operator"], right: Column[]): Formula | undefined =>
    left.length === 1 && right.length === 1 && left[0] !== right[0]
      ? { as, left: { column: left[0]!.name }, operator, right: { column: right[0]!.name } }
      : undefined;
  const costs = meaning("cost");
  const prices = meaning("price").filter((column) => !costs.includes(column));
  // A dated row with a price and no count is one sale.
  const [price, rival] = prices;
  const isSale =
    price &&
    !rival &&
    columns.some(isDate) &&
    columns.filter(isMoney).length === 1 &&
    !columns.some((own) => means(own, "quantity", "stock", "yield", "weight", "area", "nights"));
  if (isSale && !means(price, "revenue"))
    return { as: names.revenue, left: { column: price.name }, operator: "*", right: { value: 1 } };
  if (meaning("revenue").length === 0) return formula(names.revenue, meaning("quantity"), "*", prices);
  const revenues = meaning("revenue").filter((column) => !costs.includes(column));
  return meaning("profit").length === 0 ? formula(names.profit, revenues, "-", costs.filter(adds)) : undefined;
}
