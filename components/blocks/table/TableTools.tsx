import { ChartBar, ChartLine, ChartPie, Download } from "lucide-react";
import { lazy, Suspense, useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { formatNumber } from "@/core/i18n/format";
import { explainError } from "@/core/i18n/user-error";
import { exportTable } from "@/core/table/export";
import { EXPORT_FORMATS, type Cell, type ExportFormat } from "@/core/turn/blocks/table";
import { useStore } from "../../app-context";
import { Button, IconButton } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { saveFile } from "../../ui/save-file";
import type { BlockProps } from "../props";

const ChartView = lazy(async () => ({ default: (await import("../ChartView")).ChartView }));

const FORMATS = { xlsx: "Excel", csv: "CSV", json: "JSON", md: "Markdown" };
const CHARTS = [
  ["bar", ChartBar],
  ["line", ChartLine],
  ["pie", ChartPie],
] as const;

const messages = bilingual({
  en: {
    export: "Export",
    download: (format: string) => `Download ${format}`,
    part: (shown: string, total: string) => `The first ${shown} of ${total} rows. An export has them all.`,
    bar: "Bar chart",
    line: "Line chart",
    pie: "Pie chart",
  },
  vi: {
    export: "Xuất",
    download: (format) => `Tải tệp ${format}`,
    part: (shown, total) => `${shown} dòng đầu trong ${total} dòng. Tệp xuất ra có đủ tất cả.`,
    bar: "Biểu đồ cột",
    line: "Biểu đồ đường",
    pie: "Biểu đồ tròn",
  },
});

type ToolsProps = Pick<BlockProps<"table">, "block" | "language" | "onCommand"> & {
  /** In the order on screen. */ rows(): Cell[][];
};

/** What stands under a table: export, and a chart where the result has one. */
export function TableTools({ block, language, onCommand, rows }: ToolsProps): ReactElement {
  const say = messages[language];
  const store = useStore();
  const [chart, setChart] = useState(block.chart?.open ? block.chart.type : undefined);
  const [choosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState<string>();
  const offered = block.file?.format ?? block.wanted;

  async function save(format: ExportFormat): Promise<void> {
    setChoosing(false);
    try {
      const made = block.file?.format === format ? await store.blobs.get(block.file.id) : undefined;
      if (block.total && !made) return onCommand({ kind: "revise", revision: { export: format } });
      saveFile(`finAI.${format}`, made?.blob ?? (await exportTable({ columns: block.columns, rows: rows() }, format)));
      setProblem(undefined);
    } catch (error) {
      setProblem(explainError(error)[language]);
    }
  }

  return (
    <>
      {block.total && (
        <p className="text-xs text-muted">
          {say.part(formatNumber(block.rows.length, language), formatNumber(block.total, language))}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-1 text-xs">
        {offered && (
          <Button look="primary" icon={Download} onClick={() => void save(offered)}>
            {say.download(FORMATS[offered])}
          </Button>
        )}
        <Button
          look="quiet"
          icon={offered ? undefined : Download}
          aria-expanded={choosing}
          onClick={() => setChoosing(!choosing)}
        >
          {say.export}
        </Button>
        {block.chart && (
          <span className="ml-auto flex">
            {CHARTS.map(([type, icon]) => (
              <IconButton
                key={type}
                label={say[type]}
                icon={icon}
                aria-pressed={chart === type}
                className="aria-pressed:bg-accent-soft aria-pressed:text-accent"
                onClick={() => setChart(chart === type ? undefined : type)}
              />
            ))}
          </span>
        )}
      </div>
      {choosing && (
        <div className="flex flex-wrap gap-1.5 text-xs">
          {EXPORT_FORMATS.map((format) => (
            <Button key={format} onClick={() => void save(format)}>
              {FORMATS[format]}
            </Button>
          ))}
        </div>
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      <Suspense>{chart && <ChartView block={block} type={chart} language={language} />}</Suspense>
    </>
  );
}
