import type { Condition } from "@/core/table/plan";
import { addMonths, fromIso, partsOf } from "@/core/text/days";
import { phraseTable } from "@/core/text/phrases";
import { spanOf } from "@/core/text/tokens";
import type { Period } from "../link/periods";
import type { Sentence } from "../parse/sentence";

const shifts = phraseTable({
  back: "tháng trước đó/đấy/nữa, tháng liền trước, the month before, the month before that, the previous/prior month",
  on: "tháng sau đó/đấy/nữa, tháng sau, tháng kế/tiếp tiếp/theo, the month after, the month after that, the next/following month",
});

function shifted({ part, test, values, not }: Condition, by: number): Period | undefined {
  const [first, last] = values;
  if (not) return undefined;
  if (part === "month" && values.length === 1) {
    const month = Number(first) + by;
    return month >= 1 && month <= 12 ? { month } : undefined;
  }
  const isOneMonth =
    test === "between" && /-01$/.test(String(first)) && String(first).slice(0, 7) === String(last).slice(0, 7);
  if (!isOneMonth) return undefined;
  const { year, month } = partsOf(addMonths(fromIso(String(first)), by));
  return { year, month };
}

/** "tháng trước đó" counts from the last request's month, and not from today. */
export function shiftPeriod(sentence: Sentence, old: Condition[]): void {
  const { pieces, said } = sentence;
  const [hit] = shifts.scan(said.tokens);
  if (!hit) return;
  const { start, end } = spanOf(said.tokens, hit.from, hit.to);
  const period = old.map((own) => shifted(own, hit.values[0] === "back" ? -1 : 1)).find(Boolean);
  const own = pieces.filter((piece) => piece.start >= start && piece.start < end);
  if (!own[0]) return;
  const piece = {
    start,
    end,
    text: said.text.slice(start, end),
    lead: [],
    tail: "",
    quoted: false,
    used: false,
    period,
  };
  pieces.splice(pieces.indexOf(own[0]), own.length, piece);
}
