import type { Table } from "@/core/table/table";
import { phraseTable } from "@/core/text/phrases";
import type { Token } from "@/core/text/tokens";
import { isNumeric, isTime, means } from "../parse/roles";
import { RANK, type Reading } from "./reading";

const words = phraseTable({
  ">": "tăng, tăng giá/điểm, lên giá, gain, gained, gainer, gainers, rose, went/are/is up",
  "<": "giảm, giảm giá/điểm, rớt/xuống giá, loser, losers, fell, dropped, went/are/is down",
  now: "today, right now, hôm nay, bây giờ, phiên này, phiên hôm nay",
});
const CHANGE = /\+\/-|±|(?:^| )%$|change|chg|thay đổi|biến động/i;

/** A table with no dates is of today, and says in a column of its own what went up or down. */
export function boardReadings(tokens: Token[], { columns }: Table): Reading[] {
  if (columns.some((column) => isTime(column) || means(column, "date", "month"))) return [];
  const changes = columns.filter((column) => isNumeric(column) && CHANGE.test(column.name));
  if (!changes.some((column) => column.type === "number" && column.values.some((value) => value < 0))) return [];
  const change = changes.find(({ name }) => name.includes("%")) ?? changes[0]!;
  return words.scan(tokens).map(({ from, to, values: [test] }) => ({
    from,
    to,
    rank: RANK.cell,
    ...(test === "now"
      ? { filler: true }
      : { cells: [{ column: change.name, test: test!, values: [0] }], amount: change }),
  }));
}
