import type { Table } from "@/core/table/table";
import { phraseTable } from "@/core/text/phrases";
import type { Token } from "@/core/text/tokens";
import { flagLabels, isMeasure, isMoney, means } from "../parse/roles";
import { keyOfHeader, keyOfText } from "./keys";
import { RANK, type Reading, type ValueLink } from "./reading";

const words = phraseTable({
  owed: "owe, owes, owed, owing, outstanding, left/remains/remaining/need/have/yet to pay, nợ, còn/đang nợ, còn phải/cần trả/đóng/nộp/thu",
  /** Owed, in a table of payments. */
  left: "remaining, còn thiếu/lại",
  unpaid: "unpaid, chưa trả/đóng/nộp/thu, chưa thanh toán",
  paid: "collected, settled, đã trả/đóng/nộp/thu, đã thanh toán",
});

const FEW = 12;
const PAID = /^(?:paid|settl|(?:da )?(?:tra|dong|nop|thu|thanh toan))(?: tien| du)?$/;
const UNPAID =
  /^(?:unpaid|not paid|overdu|(?:past )?due|outstand|qua han|(?:con )?no|(?:chua|cho) (?:tra|dong|nop|thu|thanh toan)(?: tien)?)$/;

/** Unpaid too, beside a state of paid. */
const AWAITED = /^(?:sent|pend|issu|open|await.*|da gui|dang cho)$/;

/** The rows that are paid, or are not: by a column of states or one of yes and no. */
function rowsPaid({ columns }: Table, paid: boolean): ValueLink | undefined {
  for (const column of columns) {
    if (column.type !== "text" || column.labels.length > FEW) continue;
    const flag = flagLabels(column, paid);
    if (flag && PAID.test(keyOfHeader(column.name))) return flag;
    const [settled, open] = [PAID, UNPAID].map((state) => column.labels.filter((own) => state.test(keyOfText(own))));
    // "Thu" alone is income, and "No" is no debt.
    const states = [...settled!, ...open!].some((label) => label.length > 3);
    const waiting = settled!.length > 0 ? column.labels.filter((own) => AWAITED.test(keyOfText(own))) : [];
    const values = paid ? settled! : [...open!, ...waiting];
    if (!flag && states && values.length > 0) return { column: column.name, test: "is", values };
  }
  return undefined;
}

/** "How much do I owe" is about the unpaid rows. In a table that cannot tell which they are, it has no answer. */
export function dueReadings(tokens: Token[], table: Table, own: Reading[]): Reading[] {
  return words.scan(tokens).flatMap(({ from, to, values: [kind] }): Reading[] => {
    const isInTable = own.some(
      (other) => other.to >= to && other.from < to && (other.from <= from || kind === "owed") && !other.noun,
    );
    // Alone, "no" is English or "it" (nó) unless an amount is asked for.
    const isBare =
      tokens[from]!.word === "no" && !/^(?:bao|nhieu|tong|tien)$/.test(tokens[to]?.key ?? tokens[from - 1]?.key ?? "");
    const hasFigure = table.columns.some((column) => isMeasure(column) && means(column, "debt"));
    if (isInTable || isBare || (hasFigure && kind === "owed")) return [];
    const rows = rowsPaid(table, kind === "paid");
    if (!rows) return kind === "owed" ? [{ from, to, rank: RANK.phrase, cues: ["beyond"] }] : [];
    const [money, rival] = table.columns.filter(isMoney);
    return [{ from, to, rank: RANK.phrase, cells: [rows], amount: kind === "owed" && !rival ? money : undefined }];
  });
}
