import {
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PieController,
  PointElement,
  Tooltip,
} from "chart.js";
import { useEffect, useRef, type ReactElement } from "react";
import { LOCALES } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import type { Chart as ChartSpec } from "@/core/turn/blocks/chart";
import type { TableBlock } from "@/core/turn/blocks/table";
import { formatCell } from "@/core/turn/result-text";

Chart.register(
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PieController,
  PointElement,
  Tooltip,
);

const COLOURS = ["#14a08f", "#e8913a", "#5b7fe0", "#d45d8c", "#8a6bd1", "#7fa83a", "#c9a227", "#7d8594"];
const BAR_HEIGHT = 22;

interface ChartProps {
  block: TableBlock;
  type: ChartSpec["type"];
  language: Language;
}

export function ChartView({ block, type, language }: ChartProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const { columns, rows } = block;
    const numbers = [...columns.keys()].filter((at) => at > 0 && columns[at]!.type === "number");
    // Percentages beside the amounts that they come from would not share a scale.
    const series = numbers.filter((at, index) => index === 0 || (type !== "pie" && !columns[at]!.name.includes("%")));
    const labels = rows.map((row) =>
      row
        .slice(0, numbers[0])
        .map((cell, at) => formatCell(cell, columns[at], language))
        .join(" · "),
    );
    const { color, borderColor, fontFamily } = getComputedStyle(canvas.current!);
    Object.assign(Chart.defaults, { color, borderColor });
    Chart.defaults.font.family = fontFamily;
    const amounts = {
      ticks: { format: { notation: "compact" as const, maximumSignificantDigits: 4 }, maxRotation: 0 },
      beginAtZero: true,
    };
    const names = { grid: { display: false } };
    const chart = new Chart(canvas.current!, {
      type,
      data: {
        labels,
        datasets: series.map((at, index) => ({
          label: columns[at]!.name,
          data: rows.map((row) => row[at] as number),
          backgroundColor: type === "pie" ? COLOURS : COLOURS[index % COLOURS.length],
          borderColor: type === "pie" ? "transparent" : COLOURS[index % COLOURS.length],
        })),
      },
      options: {
        locale: LOCALES[language],
        animation: false,
        maintainAspectRatio: false,
        // A panel is narrow, so bars lie on their side and keep their labels readable.
        indexAxis: type === "bar" ? "y" : "x",
        scales: type === "pie" ? {} : type === "bar" ? { x: amounts, y: names } : { x: names, y: amounts },
        plugins: {
          legend: { display: type === "pie" || series.length > 1, position: "bottom", labels: { boxWidth: 10 } },
        },
      },
    });
    return () => chart.destroy();
  }, [block, type, language]);

  return (
    <div className="card p-2">
      <div
        className="relative"
        style={{ height: type === "bar" ? Math.min(900, 60 + block.rows.length * BAR_HEIGHT) : 230 }}
      >
        <canvas
          ref={canvas}
          role="img"
          aria-label={block.columns.map(({ name }) => name).join(", ")}
          className="border-line text-muted"
        />
      </div>
    </div>
  );
}
