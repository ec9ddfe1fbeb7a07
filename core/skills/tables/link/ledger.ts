import type { Column, Table } from "@/core/table/table";
import { fold } from "@/core/text/fold";
import { phraseTable } from "@/core/text/phrases";
import { tokenize, type Token } from "@/core/text/tokens";
import { isMoney, usualMeasures } from "../parse/roles";
import { RANK, type Reading, type ValueLink } from "./reading";

export type Flow = "in" | "out";

export const flows = phraseTable<Flow>({
  in: "income, incomes, earn, earned, earnings, credit, credits, came/come in, money in, inflow, received, deposits, ghi có, phát sinh có, số tiền ghi có, credit amount, paid in, tiền/khoản thu/về, nhận, nhận được, thu, thu nhập/vào/về, tiền vào, kiếm, kiếm được",
  out: "expense, expenses, spend, spent, spending, debit, debits, went/go out, money out, outflow, withdrawal, withdrawals, paid out, debit amount, ghi nợ, phát sinh nợ, số tiền ghi nợ, tiền/khoản chi, chi, chi tiêu/ra/phí, tiêu, xài, tiền ra",
});

function flowOf(label: string, words = flows): Flow | undefined {
  const tokens = tokenize(label);
  const hit = words.at(tokens, 0);
  return hit?.to === tokens.length ? hit.values[0] : undefined;
}

/** A statement's two columns of amounts, such as Debit and Credit. */
export function flowColumns({ columns }: Table): Record<Flow, Column> | undefined {
  const [into, out] = (["in", "out"] as const).map((flow) =>
    columns.filter((own) => own.type === "number" && flowOf(own.name.replace(/\s*[(/].*/, "")) === flow),
  );
  return into!.length === 1 && out!.length === 1 ? { in: into![0]!, out: out![0]! } : undefined;
}

/** Where one column holds both what came in and what went out, the rows of each: by a kind of row, or by the sign. */
export function ledgerOf(table: Table): { amount: Column; in: ValueLink; out: ValueLink } | undefined {
  const [amount, rival] = usualMeasures(table).filter(isMoney);
  if (amount?.type !== "number" || rival) return undefined;
  for (const column of table.columns) {
    if (column.type !== "text" || column.labels.length > 5) continue;
    const [into, out] = (["in", "out"] as const).map((flow): ValueLink => ({
      column: column.name,
      test: "is",
      values: column.labels.filter((label) => flowOf(label) === flow),
    }));
    if (into!.values.length > 0 && out!.values.length > 0) return { amount, in: into!, out: out! };
  }
  const sample = amount.values.subarray(0, 500);
  if (sample.filter((value) => value < 0).length * 2 <= sample.length) return undefined;
  return {
    amount,
    in: { column: amount.name, test: ">", values: [0] },
    out: { column: amount.name, test: "<", values: [0] },
  };
}

const moves = phraseTable<Flow>({
  in: "inbound, incoming, receive, received, came/come in, stock in, nhập, nhập kho/vào/về",
  out: "outbound, outgoing, issue, issued, dispatch, dispatched, sent/shipped/went out, stock out, xuất, xuất kho/ra/đi",
});

/** In a stock book, the rows of what came in or went out. */
export function moveReadings(tokens: Token[], { columns }: Table): Reading[] {
  return moves.scan(tokens).flatMap(({ from, to, values: [asked] }) =>
    columns.flatMap((column): Reading[] => {
      if (column.type !== "text" || column.labels.length > 5) return [];
      const labelled = (flow: Flow | undefined): string[] =>
        column.labels.filter((label) => flowOf(label, moves) === flow);
      const isBook = labelled("in").length > 0 && labelled("out").length > 0;
      // The table's own word is linked as any cell is.
      const isOwn = labelled(asked).some((label) => fold(label) === tokens[from]!.key);
      return isBook && !isOwn
        ? [{ from, to, rank: RANK.phrase, cells: [{ column: column.name, test: "is", values: labelled(asked) }] }]
        : [];
    }),
  );
}
