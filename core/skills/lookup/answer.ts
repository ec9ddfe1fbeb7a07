import { formatDay, formatNumber, LOCALES } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import type { Cell, TableBlock } from "@/core/turn/blocks/table";
import type { Block, Citation } from "@/core/turn/result";
import type { Asked } from "./asked";
import type { Form } from "./form";
import type { Answer } from "./tool";

export interface Source {
  name: string;
  url?: string;
  /** The day of the data, YYYY-MM-DD. */
  day?: string;
}

export interface Headline {
  form: Form;
  text: string;
  values: Cell[];
  detail?: string;
}

/** One short answer, what supports it, and where it came from. */
export function answer(
  { form, text, values, detail }: Headline,
  language: Language,
  source?: Source,
  more: Block[] = [],
): Answer {
  const day = source?.day && formatDay(source.day, language);
  const citations: Citation[] = source ? [{ quote: text, title: source.name, url: source.url }] : [];
  const credit =
    source && `${language === "vi" ? "Nguồn" : "Source"}: ${[source.name, day].filter(Boolean).join(", ")}`;
  const blocks: Block[] = [{ kind: "answer", text, detail }, ...more];
  if (credit) blocks.push({ kind: "text", form: "paragraph", claims: [{ text: credit, citations: [0] }] });
  return { status: "done", form, values, blocks, citations };
}

export const notFound = (text: string): Answer => ({
  status: "not_found",
  blocks: [{ kind: "notice", tone: "info", text }],
});

export function yesNo(holds: boolean, { say }: Pick<Asked, "say">, detail?: string): Headline {
  return {
    form: "yes_no",
    text: holds ? say("Yes", "Có") : say("No", "Không"),
    values: [holds ? "yes" : "no"],
    detail,
  };
}

export function counted(count: number, language: Language, detail?: string): Headline {
  return { form: "count", text: formatNumber(count, language), values: [count], detail };
}

export function signed(value: number, language: Language): string {
  return `${value > 0 ? "+" : ""}${formatNumber(value, language)}`;
}

export function formatMinutes(minutes: number, language: Language): string {
  const [hours, rest] = [Math.floor(Math.round(minutes) / 60), Math.round(minutes) % 60];
  const [h, min] = language === "vi" ? ["giờ", "phút"] : ["h", "min"];
  return [hours > 0 && `${hours} ${h}`, (rest > 0 || hours === 0) && `${rest} ${min}`].filter(Boolean).join(" ");
}

export function formatWeekday(day: string, language: Language): string {
  return new Date(`${day.slice(0, 10)}T00:00Z`).toLocaleDateString(LOCALES[language], {
    weekday: "long",
    timeZone: "UTC",
  });
}

export const formatLongDay = (day: string, language: Language): string =>
  `${formatWeekday(day, language)}, ${formatDay(day, language)}`;

export const formatPeriod = (from: string, to: string, language: Language): string =>
  from === to ? formatLongDay(from, language) : `${formatDay(from, language)} – ${formatDay(to, language)}`;

/** A table whose column types follow its cells. A column with nothing in it is left out. */
export function tableOf(names: string[], rows: (Cell | undefined)[][], currency?: Record<number, string>): TableBlock {
  const kept = [...names.keys()].filter((at) => rows.some((row) => (row[at] ?? "") !== ""));
  const columns = kept.map((at): TableBlock["columns"][number] => {
    const cells = rows.map((row) => row[at]).filter((cell) => (cell ?? "") !== "");
    const isDate = cells.every((cell) => /^\d{4}-\d\d-\d\d$/.test(String(cell)));
    const type = cells.every((cell) => typeof cell === "number") ? "number" : isDate ? "date" : "text";
    return { name: names[at]!, type, currency: currency?.[at] };
  });
  return { kind: "table", columns, rows: rows.map((row) => kept.map((at) => row[at] ?? null)) };
}

/** A line for each fact that is known. */
export function facts(rows: [string, string | number | undefined | null][]): Block {
  const claims = rows.flatMap(([label, value]) =>
    (value ?? "") === "" ? [] : { text: `${label}: ${value}`, citations: [] },
  );
  return { kind: "text", form: "bullets", claims };
}
