import type { Aggregate, Condition, Metric } from "@/core/table/plan";
import { matchingRows } from "@/core/table/steps/filter";
import { numbersOf, type Column } from "@/core/table/table";
import type { Draft } from "../intent";
import { flowColumns } from "../link/ledger";
import type { Names } from "../messages";
import type { Concept } from "../vocabulary/concepts";
import { figureWords } from "../vocabulary/cues";
import type { Found } from "./comparisons";
import { type Extreme } from "./extremes";
import { adds, isMeasure, isMoney, usualMeasures } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";
import { asksForThing, type Key } from "./slots";

/** What a request asks for besides its conditions, with the ways of writing that into its draft. */
export class Query {
  groups: Key[] = [];
  measures: Column[] = [];
  fns: Aggregate[] = [];
  counted?: Metric;
  target?: Key;
  extreme?: Extreme;
  /** What a follow-up inherits: the rows that it is about, and the figure where it names none. */
  inherited: { within: Condition[]; figure?: Metric } = { within: [] };

  constructor(
    readonly sentence: Sentence,
    readonly draft: Draft,
    readonly found: Found[],
    readonly names: Names,
  ) {}

  /** Two conditions on one column, which the request sets against each other. */
  pair(): [Condition, Condition] | undefined {
    const all = this.found
      .filter(({ conditions }) => conditions.length === 1)
      .map(({ conditions }) => conditions[0]!)
      .filter(({ not, test, against }) => !not && !against && /^(?:is|has|between)$/.test(test));
    const twin = (own: Condition): Condition | undefined =>
      all.find((other) => other !== own && other.column === own.column && other.part === own.part);
    const first = all.find(twin);
    return first && [first, twin(first)!];
  }

  keyOf({ column, part, test }: Condition): Key {
    return { column: this.sentence.column(column), part: part ?? (test === "between" ? "month" : undefined) };
  }

  metric(fn: Aggregate, column?: Column): Metric {
    return { fn, column: column?.name, as: this.names.metric(fn, column?.name) };
  }

  /** The figures that may be meant where none is named. Of a statement's two sides, those that the rows asked about have. */
  usual(first?: Concept): Column[] {
    const { table } = this.sentence;
    const sides = flowColumns(table);
    if (!sides) return usualMeasures(table, first);
    const where = this.draft.filters.filter(({ column }) => !this.draft.derived.some(({ as }) => as === column));
    const rows = matchingRows(table, where);
    const filled = [sides.out, sides.in].filter((column) => rows.some((row) => numbersOf(column)[row]));
    return filled.length > 0 ? filled : [sides.out];
  }

  measure(words: string): Column | undefined {
    const { sentence } = this;
    // "the largest margin" is about a margin, and no other column will do.
    const named = this.extreme && sentence.near(this.extreme.piece, 1);
    if (
      !this.measures[0] &&
      !this.extreme?.column &&
      named &&
      isUnknown(named) &&
      named.lead.length === 0 &&
      !sentence.strict &&
      !asksForThing(sentence)
    )
      return undefined;
    const [figure] = (this.measures[0] ?? this.extreme?.column) ? [] : sentence.spoken(figureWords);
    const usual = this.usual(sentence.says("sold") ? "quantity" : "revenue");
    // "total volume" is not the total of the prices, in a table that has no volume.
    if (figure && usual.some(isMoney))
      sentence.doubts.push({
        about: "words",
        words: sentence.said.text.slice(figure.start, figure.end),
        start: figure.start,
      });
    const compared = this.draft.filters
      .map(({ column }) => sentence.column(column))
      .find((column) => column && isMeasure(column));
    return (
      this.measures[0] ??
      this.extreme?.column ??
      (sentence.strict ? undefined : compared) ??
      sentence.choose(usual, words, true)
    );
  }

  /** What each group is measured by. With nothing named, its rows are counted. */
  metrics(): Metric[] {
    const { fns, counted, sentence } = this;
    const implied = this.measures.length === 0 && (fns.length > 0 ? !counted : sentence.says("sold") && !counted);
    const said = sentence.pieces.find((piece) => is(piece, "sum", "mean", "median"));
    const columns = implied ? [this.measure(said?.text ?? "")].filter((column) => !!column) : this.measures;
    const paired = fns.length === columns.length && fns.length > 1;
    const metrics = columns.flatMap((column, at) =>
      (paired
        ? [fns[at]!]
        : fns.length > 0
          ? fns
          : [adds(column) || !sentence.strict || /points$/i.test(column.name) ? ("sum" as const) : ("mean" as const)]
      ).map((fn) => this.metric(fn, column)),
    );
    return counted || metrics.length === 0 ? [counted ?? this.metric("count"), ...metrics] : metrics;
  }

  groupBy(keys: Key[]): Metric {
    this.draft.group_by = keys.map(({ column, part }) => ({
      column: column.name,
      part,
      as: part ? this.names.parts[part] : column.name,
    }));
    this.draft.metrics = this.metrics();
    return this.draft.metrics[0]!;
  }

  rank(column: string, descending: boolean): void {
    const { draft } = this;
    draft.sort_by = { column, descending };
    if (draft.limit !== undefined) return;
    draft.limit = 1;
    draft.position = { ...draft.position, tiesOn: column, skip: this.extreme?.skip || undefined };
  }

  /** With a superlative, keeps the groups that lead in a figure worked out from their metrics. */
  rankGroups(column: string): void {
    const { draft, extreme } = this;
    if (!extreme) return;
    if (draft.group_by.length !== 1) this.sentence.doubts.push({ about: "task" });
    if (draft.limit === undefined) draft.answer = draft.group_by[0]?.as;
    this.rank(column, extreme.descending);
  }

  show(answer: Column | undefined, ...more: (Column | undefined)[]): void {
    this.draft.answer = answer?.name;
    if (answer) this.draft.select = [...new Set([answer, ...more].flatMap((column) => column?.name ?? []))];
  }
}
