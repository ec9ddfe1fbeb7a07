import type { Formula } from "@/core/table/plan";
import type { Column } from "@/core/table/table";
import type { Piece } from "../link/pieces";
import { isMeasure, isNumeric, means } from "./roles";
import { is, type Sentence } from "./sentence";

function operatorOf(piece: Piece | undefined): Formula["operator"] | undefined {
  if (/^tr[uừ]$/i.test(piece?.text ?? "")) return "-";
  const cue = (["times", "divide", "plus", "minus"] as const).find((own) => is(piece, own));
  return cue && ({ times: "*", divide: "/", plus: "+", minus: "-" } as const)[cue];
}

/** Stands for a derived column while the rest of the request is read. */
const standIn = (name: string): Column => ({ name, type: "number", values: new Float64Array() });

/** Arithmetic between columns and numbers. Each formula's pieces become one that names its result. */
export function readFormulas(sentence: Sentence, text: string): Formula[] {
  const formulas: Formula[] = [];
  const { pieces } = sentence;
  const isOperand = (piece?: Piece): piece is Piece => sentence.names(piece, isNumeric) || piece?.number !== undefined;
  const operand = (piece: Piece): Formula["left"] =>
    piece.number === undefined ? { column: sentence.takeColumn(piece, isNumeric)!.name } : { value: piece.number };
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

/** A table with a quantity and a price has a revenue, though no column holds it. */
export function impliedRevenue(columns: Column[], as: string): { formula: Formula; column: Column } | undefined {
  const measures = columns.filter(isMeasure);
  const [quantity, price] = (["quantity", "price"] as const).map((concept) =>
    measures.find((column) => means(column, concept)),
  );
  if (!quantity || !price || quantity === price || measures.some((column) => means(column, "revenue")))
    return undefined;
  return {
    formula: { as, left: { column: quantity.name }, operator: "*", right: { column: price.name } },
    column: standIn(as),
  };
}
