import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown, ArrowUp } from "lucide-react";
import { useMemo, useRef, useState, type ReactElement } from "react";
import type { Cell } from "@/core/turn/blocks/table";
import { formatCell } from "@/core/turn/result-text";
import { Cite } from "./Cite";
import type { BlockProps } from "./props";
import { TableTools } from "./table/TableTools";

const ROW_HEIGHT = 33;

export function TableView({ block, ...props }: BlockProps<"table">): ReactElement {
  const { columns, rows } = block;
  const { language } = props;
  const [sort, setSort] = useState<{ column: number; sign: 1 | -1 }>();
  const order = useMemo(() => {
    const indexes = rows.map((_, at) => at);
    if (!sort) return indexes;
    const collator = new Intl.Collator(language, { numeric: true });
    const compare = (a: Cell, b: Cell): number => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return (
        sort.sign * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b)))
      );
    };
    return indexes.sort((a, b) => compare(rows[a]?.[sort.column] ?? null, rows[b]?.[sort.column] ?? null));
  }, [rows, sort, language]);

  const scroller = useRef<HTMLDivElement>(null);
  const window = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
  });
  const shown = window.getVirtualItems();
  const align = (column: number): string =>
    columns[column]?.type === "number" ? "text-right whitespace-nowrap tabular-nums" : "text-left";

  return (
    <div className="space-y-1.5">
      {block.title && <h3 className="text-xs font-medium text-muted">{block.title}</h3>}
      <div
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label={block.title ?? columns[0]?.name}
        className="card max-h-96 overflow-auto"
      >
        <table aria-rowcount={rows.length + 1} className="w-full text-[13px] [overflow-wrap:normal]">
          <thead className="sticky top-0 bg-sunken text-xs">
            <tr>
              {columns.map(({ name }, column) => {
                const sign = sort?.column === column ? sort.sign : undefined;
                const Arrow = sign === 1 ? ArrowUp : ArrowDown;
                return (
                  <th
                    key={column}
                    scope="col"
                    aria-sort={sign && (sign === 1 ? "ascending" : "descending")}
                    className="p-0 font-medium"
                  >
                    <button
                      type="button"
                      className={`w-full px-2.5 py-1.5 -outline-offset-2 ${align(column)}`}
                      onClick={() => setSort({ column, sign: sign === 1 ? -1 : 1 })}
                    >
                      {name || <span className="sr-only">{column + 1}</span>}
                      {sign && <Arrow aria-hidden size={12} className="ml-1 inline" />}
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            <tr aria-hidden style={{ height: shown[0]?.start ?? 0 }} />
            {shown.map(({ index }) => {
              const at = order[index] ?? 0;
              return (
                <tr
                  key={at}
                  ref={window.measureElement}
                  data-index={index}
                  aria-rowindex={index + 2}
                  className="border-t border-line align-top"
                >
                  {columns.map((column, position) => (
                    <td key={position} className={`px-2.5 py-1.5 ${align(position)}`}>
                      {formatCell(rows[at]?.[position] ?? null, column, language)}
                      <Cite indexes={[block.citations?.[at]?.[position] ?? -1]} {...props} />
                    </td>
                  ))}
                </tr>
              );
            })}
            <tr aria-hidden style={{ height: window.getTotalSize() - (shown.at(-1)?.end ?? 0) }} />
          </tbody>
        </table>
      </div>
      <TableTools
        block={block}
        language={language}
        onCommand={props.onCommand}
        rows={() => order.map((at) => rows[at]!)}
      />
    </div>
  );
}
