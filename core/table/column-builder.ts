import { EXCEL_EPOCH, readDateCell } from "./cells/dates";
import { examine, isBlank, measuresOf, tidy, type Evidence } from "./cells/infer";
import { readNumberCell, unitOf } from "./cells/numbers";
import type { Column, Notation } from "./table";

/** With this many distinct texts, a column of numbers or dates stops keeping its texts. */
const SETTLED = 4096;

/** A column that was taken for numbers or dates holds something else further down: read again, keeping its texts. */
export class Misread extends Error {
  constructor(readonly column: string) {
    super(column);
  }
}

function grown<Cells extends Uint32Array | Float64Array>(cells: Cells): Cells {
  const larger = new (cells.constructor as new (length: number) => Cells)(cells.length * 2);
  larger.set(cells);
  return larger;
}

function readerFor(type: Column["type"], { decimal = ".", order = "dmy" }: Notation): (text: string) => number {
  return type === "date" ? (text) => readDateCell(text, order) : (text) => readNumberCell(text, decimal);
}

/** A spreadsheet can save a date as its own count of days: under a header such as "Date", 46047 is 2026-01-25. */
function fromSerials(column: Column): Column {
  if (column.type !== "number" || !/(?:^|[ _])date$|^(?:date|ngày|ngay)(?:$|[ _])/i.test(column.name)) return column;
  const { name, values } = column;
  if (values.some((value) => value < 20_000 || value > 70_000)) return column;
  return { name, type: "date", values: values.map((value) => value - EXCEL_EPOCH) };
}

export class ColumnBuilder {
  private known = new Map([["", 0]]);
  private codes = new Uint32Array(256);
  private length = 0;
  private settled?: { evidence: Evidence; read(text: string): number; values: Float64Array };
  private tidied?: { labels: string[]; evidence: Evidence };

  constructor(
    readonly name: string,
    private readonly keepTexts: boolean,
  ) {}

  add(text: string): void {
    const { settled } = this;
    if (settled) {
      if (this.length === settled.values.length) settled.values = grown(settled.values);
      let value = settled.read(text);
      if (Number.isNaN(value) && !isBlank(tidy(text)) && Number.isNaN((value = settled.read(tidy(text)))))
        throw new Misread(this.name);
      settled.values[this.length++] = value;
      return;
    }
    let code = this.known.get(text);
    if (code === undefined) this.known.set(text, (code = this.known.size));
    if (this.length === this.codes.length) this.codes = grown(this.codes);
    this.codes[this.length++] = code;
    if (code === SETTLED && this.known.size === SETTLED + 1 && !this.keepTexts) this.settle();
  }

  private settle(): void {
    const labels = [...this.known.keys()].map(tidy);
    const evidence = examine(labels);
    if (evidence.type === "text" || evidence.notation.doubt) return;
    const parse = readerFor(evidence.type, evidence.notation);
    // Whole numbers have not shown which mark is the decimal one.
    const unmarked = evidence.type === "number" && !evidence.notation.decimal;
    const read = unmarked ? (text: string) => (text.includes(".") || text.includes(",") ? NaN : parse(text)) : parse;
    const values = labels.map(read);
    this.settled = { evidence, read, values: Float64Array.from(this.codes, (code) => values[code]!) };
    this.known.clear();
  }

  private examined(): { labels: string[]; evidence: Evidence } {
    if (this.tidied) return this.tidied;
    const labels = [...this.known.keys()].map(tidy);
    return (this.tidied = { labels, evidence: this.settled?.evidence ?? examine(labels) });
  }

  evidence(): Evidence {
    return this.examined().evidence;
  }

  /** `notation` is this column's, with any doubt resolved; `usual` is the table's. */
  finish(notation: Notation, usual: Notation): Column {
    return fromSerials(this.typed(notation, usual));
  }

  private typed(notation: Notation, usual: Notation): Column {
    const { name, length } = this;
    const { labels, evidence } = this.examined();
    const { type } = evidence;
    const units = new Set(type === "number" ? [notation.example ?? "", ...labels].map(unitOf).filter(Boolean) : []);
    if (type === "text") return this.finishText(labels, usual);
    const [unit] = units.size === 1 ? units : [];
    const facts = { name, type, notation, ...(unit === "%" ? { percent: true } : { currency: unit }) };
    if (this.settled) return { ...facts, values: this.settled.values.slice(0, length) };
    const byCode = Float64Array.from(labels, readerFor(type, notation));
    const values = new Float64Array(length);
    for (let row = 0; row < length; row++) values[row] = byCode[this.codes[row]!]!;
    return { ...facts, values };
  }

  /** Texts that differ only in spacing or in Unicode form become one label. */
  private finishText(tidied: string[], usual: Notation): Column {
    let codes = this.codes.slice(0, this.length);
    let labels = tidied;
    if (tidied.some((label, code) => this.known.get(label) !== code)) {
      const merged = new Map<string, number>();
      const recoded = tidied.map((label) => merged.get(label) ?? merged.set(label, merged.size).size - 1);
      codes = codes.map((code) => recoded[code]!);
      labels = [...merged.keys()];
    }
    return { name: this.name, type: "text", codes, labels, measures: measuresOf(labels, usual) };
  }
}
