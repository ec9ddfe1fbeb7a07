import type { Aggregate, Condition, Metric } from "@/core/table/plan";
import { numbersOf, type Column } from "@/core/table/table";
import type { Draft } from "../intent";
import type { Piece } from "../link/pieces";
import type { Names } from "../messages";
import type { Concept } from "../vocabulary/concepts";
import type { Found } from "./comparisons";
import { mergeConditions } from "./conditions";
import { descends, takeExtreme, timeOrder, type Extreme } from "./extremes";
import {
  adds,
  isCode,
  isMeasure,
  isNumeric,
  isRank,
  isTime,
  labelColumn,
  means,
  repeats,
  usualMeasures,
} from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";
import { asksForThing, takeCount, takeGroups, takeTarget, type Key } from "./slots";

const SIZES: Record<string, Concept[]> = {
  "how long": ["length"],
  "how far": ["length"],
  "how tall": ["height"],
  "how high": ["height"],
  "how old": ["age"],
  "how heavy": ["weight"],
  "how big": ["area"],
  "how large": ["area"],
  "how much": ["revenue", "price"],
};
const FUNCTIONS = ["sum", "mean", "median"] as const;

/** Decides what the words that are not conditions ask for, and writes it into the draft. */
export class Composer {
  private groups: Key[] = [];
  private measures: Column[] = [];
  private fns: Aggregate[] = [];
  private counted?: Metric;
  private target?: Key;
  private extreme?: Extreme;

  constructor(
    private readonly sentence: Sentence,
    private readonly draft: Draft,
    private readonly found: Found[],
    private readonly names: Names,
  ) {}

  /** Two conditions on one column, which the request sets against each other. */
  private pair(): [Condition, Condition] | undefined {
    const all = this.found
      .filter(({ conditions }) => conditions.length === 1)
      .map(({ conditions }) => conditions[0]!)
      .filter(({ not, test, against }) => !not && !against && /^(?:is|has|between)$/.test(test));
    const twin = (own: Condition): Condition | undefined =>
      all.find((other) => other !== own && other.column === own.column && other.part === own.part);
    const first = all.find(twin);
    return first && [first, twin(first)!];
  }

  private keyOf({ column, part, test }: Condition): Key {
    return { column: this.sentence.column(column), part: part ?? (test === "between" ? "month" : undefined) };
  }

  private metric(fn: Aggregate, column?: Column): Metric {
    return { fn, column: column?.name, as: this.names.metric(fn, column?.name) };
  }

  private measure(words: string): Column | undefined {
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
    const compared = this.draft.filters
      .map(({ column }) => sentence.column(column))
      .find((column) => column && isMeasure(column));
    return (
      this.measures[0] ??
      this.extreme?.column ??
      (sentence.strict ? undefined : compared) ??
      sentence.choose(usualMeasures(sentence.table, sentence.says("sold") ? "quantity" : "revenue"), words, true)
    );
  }

  /** What each group is measured by. With nothing named, its rows are counted. */
  private metrics(): Metric[] {
    const { fns, counted, sentence } = this;
    const implied = this.measures.length === 0 && (fns.length > 0 ? !counted : sentence.says("sold") && !counted);
    const columns = implied ? [this.measure(fns[0] ?? "")].filter((column) => !!column) : this.measures;
    const paired = fns.length === columns.length && fns.length > 1;
    const metrics = columns.flatMap((column, at) =>
      (paired
        ? [fns[at]!]
        : fns.length > 0
          ? fns
          : [adds(column) || !sentence.strict ? ("sum" as const) : ("mean" as const)]
      ).map((fn) => this.metric(fn, column)),
    );
    return counted || metrics.length === 0 ? [counted ?? this.metric("count"), ...metrics] : metrics;
  }

  private groupBy(keys: Key[]): Metric {
    this.draft.group_by = keys.map(({ column, part }) => ({
      column: column.name,
      part,
      as: part ? this.names.parts[part] : column.name,
    }));
    this.draft.metrics = this.metrics();
    return this.draft.metrics[0]!;
  }

  private rank(column: string, descending: boolean): void {
    const { draft } = this;
    draft.sort_by = { column, descending };
    if (draft.limit !== undefined) return;
    draft.limit = 1;
    draft.position = { ...draft.position, tiesOn: column, skip: this.extreme?.skip || undefined };
  }

  private show(answer: Column | undefined, ...more: (Column | undefined)[]): void {
    this.draft.answer = answer?.name;
    if (answer) this.draft.select = [...new Set([answer, ...more].flatMap((column) => column?.name ?? []))];
  }

  private takeSlots(limit: Piece | undefined, comparing: boolean): void {
    const { sentence } = this;
    this.groups = takeGroups(sentence);
    const count = takeCount(sentence);
    this.counted = count && this.metric(count.fn, count.column);
    const asksThing =
      !count || sentence.says("max", "min", "best", "worst", "more", "less") || this.draft.having.length > 0;
    this.target = asksThing && !is(sentence.pieces[0], "howMany", "howMuch") ? takeTarget(sentence, limit) : undefined;
    for (const piece of sentence.free()) {
      const fn = FUNCTIONS.find((own) => is(piece, own));
      const listed =
        is(piece, "min", "max") &&
        sentence.pieces.filter((other) => is(other, "min", "max")).length + +sentence.says("mean", "median") > 1 &&
        sentence.says("and") &&
        !this.target;
      if (fn || listed) this.fns.push(fn ?? (is(piece, "min") ? "min" : "max"));
      if (fn || listed) sentence.use(piece);
    }
    this.fns = [...new Set(this.fns)];
    this.extreme = takeExtreme(sentence, comparing);
    const fits = (column: Column): boolean => isMeasure(column) || (isRank(column) && !!this.extreme);
    this.measures = [...new Set(sentence.free().flatMap((piece) => sentence.takeColumn(piece, fits) ?? []))];
    if (!sentence.strict && !sentence.says("and", "or", "difference")) {
      // In "population density" the second word says what is meant.
      const mentions = sentence.pieces.filter((piece) =>
        sentence.names(piece, (column) => this.measures.includes(column)),
      );
      const compound = mentions[1]?.start === (mentions[0]?.end ?? NaN) + 1 && this.measures.length > 1;
      this.measures = this.measures.slice(+compound, +compound + 1);
    }
    const quantity = sentence.table.columns.find((column) => isMeasure(column) && means(column, "quantity"));
    const next = count && sentence.pieces[sentence.pieces.indexOf(count.piece) + 1];
    if (is(count?.piece, "howMany") && count.fn === "distinct" && !sentence.says("and") && !this.extreme)
      this.measures = [];
    const countsGoods =
      count &&
      quantity &&
      sentence.says("sold") &&
      (next?.cells ?? (/^(?:t[oổ]ng|total)/i.test(count.piece.text) && count.column && means(count.column, "product")));
    if (countsGoods) [this.counted, this.measures] = [undefined, [quantity]];
    if (this.counted && this.measures.length === 0) {
      if (this.fns.includes("mean") && this.groups.length === 0) sentence.doubts.push({ about: "task" });
      else if (this.fns.includes("mean")) this.draft.mean = this.names.metric("mean", this.counted.as);
      this.fns = [];
    }
    // "trung bình mỗi tháng" is the mean of the months' totals.
    const perPeriod =
      this.groups.length === 1 && this.groups[0]!.part && sentence.pieces.some(({ text }) => /^m[oỗ]i$/i.test(text));
    if (perPeriod && this.fns.join() === "mean" && this.measures.every(adds)) {
      this.draft.mean = this.names.metric("mean", this.measures[0]?.name ?? this.names.value);
      this.fns = ["sum"];
    }
  }

  /** A row against its own columns: "who scored least in archery", where each column is a person. */
  private acrossColumns(): boolean {
    const { sentence, draft, extreme, measures, target } = this;
    const { table } = sentence;
    const offered = measures.length > 1 && sentence.says("or");
    const columns = offered
      ? measures
      : table.columns.filter((column) => isMeasure(column) && !/^(?:total|year|tổng)/i.test(column.name));
    const byRow =
      this.found.length === 1 &&
      this.found[0]!.last.cells &&
      this.found[0]!.conditions[0]!.column === table.columns[0]!.name;
    const openEnded =
      byRow &&
      measures.length === 0 &&
      !this.counted &&
      columns.length > 2 &&
      columns.length >= table.columns.length - 2 &&
      (!target || target.column === table.columns[0]);
    if (!(offered || openEnded) || extreme?.positional || !(extreme ?? this.fns[0])) return false;
    const { column: names, value: as } = this.names;
    draft.across = { columns: columns.map(({ name }) => name), names, as };
    const fn = this.fns[0] ?? "sum";
    draft.metrics = [{ fn, column: as, as: this.names.metric(fn, as) }];
    if (!extreme) return true;
    draft.group_by = [{ column: names, as: names }];
    this.rank(draft.metrics[0]!.as, extreme.descending);
    draft.answer = offered || target || asksForThing(sentence) ? names : draft.metrics[0]!.as;
    return true;
  }

  private difference(pair: [Condition, Condition] | undefined): void {
    const { draft, measures, sentence } = this;
    const as = this.names.difference;
    if (measures.length === 2 && !pair) {
      draft.derived.push({
        as,
        left: { column: measures[0]!.name },
        operator: "-",
        right: { column: measures[1]!.name },
      });
      if (draft.filters.length > 0 || this.fns.length > 0)
        draft.metrics = [{ fn: this.fns[0] ?? "sum", column: as, as }];
    } else if (pair) {
      const key = this.keyOf(pair[0]);
      const time = sentence.says("year")
        ? sentence.table.columns.find((column) => isTime(column) && isNumeric(column))
        : undefined;
      if (!this.counted && !repeats(key.column, sentence.table))
        this.measures = [time ?? this.measure(as)].filter((column) => !!column);
      else if (time) this.measures = [time];
      if (this.measures.length > 0 && !repeats(key.column, sentence.table)) this.counted = undefined;
      draft.compare = { how: "difference", column: this.groupBy([key]).as, as };
    } else if (sentence.says("max") && sentence.says("min") && measures[0]) {
      sentence.take("max", "min");
      draft.spread = { column: measures[0].name, as };
    } else sentence.doubts.push({ about: "task" });
  }

  private share(): void {
    const { draft, found, sentence } = this;
    const cue = sentence.take("share")!;
    const keys = this.groups.length > 0 ? this.groups : this.target && found.length === 0 ? [this.target] : [];
    const metric = this.groupBy(keys);
    draft.compare = { how: "share", column: metric.as, as: this.names.share };
    if (keys.length > 0) return;
    const before = found.filter(({ first }) => first.start < cue.start);
    const timeless = (before.length > 0 ? before : found).filter(({ last }) => !last.period);
    const subject = (before.length > 0 ? timeless[0] : timeless.at(-1)) ?? found[0];
    const inPart = ({ column }: Condition): boolean => column === subject?.conditions[0]!.column;
    [draft.part, draft.filters] = [
      draft.filters.filter(inPart),
      draft.filters.filter((condition) => !inPart(condition)),
    ];
    if (!subject || metric.fn === "distinct") sentence.doubts.push({ about: "task" });
  }

  private change(pair: [Condition, Condition] | undefined): void {
    const { sentence, draft } = this;
    const how = sentence.take("running") ? "running" : sentence.take("growth", "share") ? "percent" : "amount";
    sentence.take("change", "sum");
    const time = sentence.table.columns.find(isTime);
    const keys = [...this.groups, ...(this.target ? [this.target] : [])];
    if (pair) keys.push(this.keyOf(pair[0]));
    else if (time && !keys.some(({ column }) => isTime(column) || means(column, "month")))
      keys.push({ column: time, part: isNumeric(time) ? undefined : "month" });
    if (keys.length === 0) return void sentence.doubts.push({ about: "task" });
    draft.compare = { how, column: this.groupBy(keys).as, as: this.names.change[how] };
    if (this.extreme) this.rank(draft.compare.as, this.extreme.descending);
    draft.answer = this.extreme ? draft.group_by[0]!.as : pair ? draft.compare.as : undefined;
  }

  private superlative(extreme: Extreme, pair: [Condition, Condition] | undefined): void {
    const { sentence, draft, groups, measures } = this;
    const { table } = sentence;
    const chosen = pair && sentence.says("or") ? this.keyOf(pair[0]) : undefined;
    const target = chosen ?? this.target;
    const wantsThing = !!target || asksForThing(sentence) || draft.limit !== undefined;
    const shown = target?.column ?? (wantsThing && draft.limit === undefined ? labelColumn(table) : undefined);

    if (extreme.positional) {
      const time = timeOrder(sentence, extreme);
      if (time) draft.sort_by = { column: time.name, descending: false };
      const isList = draft.limit !== undefined;
      draft.limit ??= 1;
      draft.position = {
        fromEnd: extreme.descending,
        skip: extreme.skip || undefined,
        tiesOn: undefined,
        by: groups.map(({ column }) => column.name),
      };
      if (time) draft.filters.push({ column: time.name, test: "empty", values: [], not: true });
      if (this.counted || this.fns.length > 0) sentence.doubts.push({ about: "task" });
      return this.show(
        isList && sentence.strict
          ? undefined
          : (target?.column ??
              measures[0] ??
              (sentence.says("rows") && sentence.strict ? undefined : labelColumn(table))),
      );
    }

    const key = target ?? (this.fns.length > 0 || draft.limit !== undefined ? groups[0] : undefined);
    const unique =
      key &&
      !key.part &&
      (key.column.type === "text"
        ? key.column.labels.length - 1 === table.length
        : new Set(numbersOf(key.column)).size === table.length);
    const frequent =
      /most|least|fewest|more|less|fewer|nhi[eề]u|[dđ][oô]ng|[ií]t|bi[eế]n|majority/i.test(extreme.piece.text) ||
      !!this.counted;
    const column = measures[0] ?? extreme.column;
    const byCount = !column && !unique && frequent && !sentence.says("sold");
    // "the date of the largest sale" is about one row.
    const ofOneRow = extreme.piece.lead.join() === "of,the";
    const byTotal =
      this.fns.length > 0 ||
      !!key?.part ||
      ((sentence.strict || (!!column && means(column, "revenue", "quantity"))) &&
        (column ? adds(column) : true) &&
        !!key &&
        (isCode(key.column) || repeats(key.column, table)));
    if (key && !unique && (byCount || (byTotal && !ofOneRow))) {
      if (!byCount && !column && !this.counted)
        this.measures = [this.measure(extreme.piece.text)].filter((own) => !!own);
      else if (column) this.measures = [column];
      const outer = groups.filter((group) => group !== key);
      const metric = this.groupBy([...outer, key]);
      if (outer.length > 0) draft.position = { by: draft.group_by.slice(0, -1).map(({ as }) => as) };
      if (draft.limit === undefined && outer.length === 0) draft.answer = draft.group_by.at(-1)!.as;
      if (!sentence.strict) draft.filters.push({ column: key.column.name, test: "empty", values: [], not: true });
      return this.rank(metric.as, extreme.descending);
    }

    const placed =
      /^(?:top|bottom|best|worst|better|worse|highest|lowest|higher|lower)/i.test(extreme.piece.text) &&
      !column &&
      !sentence.strict;
    const measure =
      (placed ? table.columns.find(isRank) : undefined) ??
      (column || !/^(?:top|bottom)/i.test(extreme.piece.text) || sentence.strict
        ? this.measure(extreme.piece.text)
        : null);
    if (measure === null) {
      [draft.limit, draft.position] = [draft.limit ?? 1, { fromEnd: !extreme.descending }];
      return this.show(shown ?? labelColumn(table));
    }
    if (!measure) return void sentence.doubts.push({ about: "task" });
    const descending = descends(extreme, measure);
    if (!wantsThing && !extreme.skip) {
      [this.measures, this.fns, this.counted] = [
        measures.length > 0 ? measures : [measure],
        [descending ? "max" : "min"],
        undefined,
      ];
      return void this.groupBy(groups);
    }
    const isList = draft.limit !== undefined;
    if (isList && this.fns.includes("mean")) sentence.doubts.push({ about: "task" });
    if (groups.length > 0) draft.position = { by: groups.map((group) => group.column.name) };
    this.rank(measure.name, descending);
    if (!wantsThing) return this.show(measure);
    // A list of orders shows them whole; a list of names needs only the figure beside each.
    if (sentence.strict && (shown ? isCode(shown) : isList))
      return void (draft.answer = isList ? undefined : shown?.name);
    this.show(shown ?? labelColumn(table), ...groups.map((group) => group.column), measure);
  }

  private lookUp(): void {
    const { sentence, draft, measures, target } = this;
    const others = sentence
      .free()
      .filter((piece) => !is(piece, "rows"))
      .flatMap((piece) => sentence.takeColumn(piece) ?? []);
    const spelledOut = this.found.filter(({ last }) => !last.partial).flatMap(({ conditions }) => conditions);
    const filtered = spelledOut
      .filter(({ test, not, against }) => test === "is" && !not && !against)
      .map(({ column }) => column);
    const asked = [...(target ? [target.column] : []), ...measures, ...others].filter(
      ({ name }) => !filtered.includes(name),
    );
    if (
      sentence.take("distinct") ??
      (sentence.strict &&
        asked.length === 1 &&
        target &&
        repeats(target.column, sentence.table) &&
        !isCode(target.column))
    )
      draft.duplicates = { columns: asked.map(({ name }) => name) };
    const wholeRows =
      sentence.strict &&
      (sentence.says("filter", "rows") || (target && isCode(target.column) && !draft.duplicates)) &&
      asked.length <= 1;
    if (wholeRows) return;
    if (
      draft.filters.length === 0 &&
      !draft.neighbour &&
      !sentence.strict &&
      !draft.file &&
      !sentence.pieces.some((piece) => /^list|li[eệ]t/i.test(piece.text))
    )
      sentence.doubts.push({ about: "task" });
    const label = labelColumn(sentence.table);
    const fallback = draft.neighbour ? sentence.column(draft.neighbour.where[0]!.column) : label;
    const implied =
      sentence.says("who", "which") &&
      (!sentence.strict ||
        sentence.says("who") ||
        draft.neighbour ||
        (label && !repeats(label, sentence.table) && !/^list|li[eệ]t/i.test(sentence.pieces[0]!.text)))
        ? fallback?.type === "text" && !fallback.measures
          ? fallback
          : label
        : undefined;
    const described = sentence.strict
      ? undefined
      : this.found.find(({ first, last }) => last.partial && first.columns)?.conditions[0]!.column;
    const answer = asked[0] ?? (described && !draft.neighbour ? sentence.column(described) : implied);
    if (
      !sentence.strict &&
      (!answer || filtered.includes(answer.name)) &&
      !draft.file &&
      !sentence.says("filter", "rows")
    )
      sentence.doubts.push({ about: "task" });
    if (sentence.says("who") && !target && label && asked.length > 0 && !filtered.includes(label.name))
      return this.show(label, ...asked);
    if (
      /^name$/i.test(sentence.pieces.find((piece) => is(piece, "which"))?.text ?? "") &&
      sentence.pieces.some(({ lead }) => /^(?:a|an|one|another)$/.test(lead[0] ?? ""))
    )
      draft.limit = 1;
    this.show(answer, ...(sentence.strict ? asked : []));
    if (asked.length > 1 && sentence.strict) draft.answer = undefined;
  }

  compose(limit: Piece | undefined, onlyArranges: boolean): void {
    const { sentence, draft } = this;
    const pair = this.pair();
    const spansYears =
      pair && is(sentence.pieces[0], "howMany") && is(sentence.pieces[1], "year")
        ? sentence.take("between", "after", "before")
        : undefined;
    if (spansYears) spansYears.cues = ["difference"];
    const gap =
      spansYears ??
      sentence.take("difference") ??
      (sentence.says("howMany", "howMuch") && !sentence.says("or") && (pair || sentence.says("than"))
        ? sentence.take("more", "less")
        : undefined);
    draft.filters = mergeConditions(draft.filters);
    if (onlyArranges) return;
    this.takeSlots(limit, !gap && (sentence.says("or") || (sentence.strict && sentence.says("which", "who"))));
    const wantsFigure = is(sentence.pieces[0], "howMuch") || (is(sentence.pieces[0], "howMany") && !this.counted);
    const sized = sentence.table.columns.find(
      (column) => isMeasure(column) && means(column, ...(SIZES[sentence.pieces[0]?.text.toLowerCase() ?? ""] ?? [])),
    );
    if (wantsFigure && this.measures.length === 0 && sized) this.measures = [sized];
    const aboutRows =
      sentence.pieces.some((piece) => piece.noun ?? is(piece, "rows")) ||
      sentence.free().some(({ columns }) => columns) ||
      this.counted ||
      this.target;
    const money = sentence.table.columns.find((column) => isMeasure(column) && means(column, "revenue"));
    if (sentence.strict && money && this.measures.length === 0 && !aboutRows && sentence.says("howMuch", "share"))
      this.measures = [money];
    if (
      wantsFigure &&
      this.measures.length === 0 &&
      !gap &&
      !sentence
        .free()
        .some(
          (piece) => sentence.names(piece, isNumeric) || /time|length|duration/i.test(piece.columns?.[0]?.name ?? ""),
        )
    )
      sentence.doubts.push({ about: "task" });
    if (gap) return this.difference(pair);
    if (sentence.find("change", "growth", "running")) return this.change(pair);
    if (sentence.find("share") && !this.extreme) return this.share();
    if (this.acrossColumns()) return;
    if (this.extreme) return this.superlative(this.extreme, pair);

    const { groups, fns, measures, target } = this;
    if (pair && sentence.take("versus")) groups.push(this.keyOf(pair[0]));
    if (
      target &&
      (draft.having.length > 0 ||
        (sentence.strict && groups.length === 0 && fns.length > 0 && !isCode(target.column) && !isTime(target.column)))
    )
      groups.push(target);
    const totals =
      measures.length > 0 &&
      measures.every(adds) &&
      !target &&
      !draft.neighbour &&
      !sentence.says("filter", "rows", "who") &&
      (sentence.strict || sentence.says("howMany", "count", "howMuch")) &&
      !sentence.free().some((piece) => sentence.names(piece, (column) => !isCode(column)));
    const addsColumn = draft.derived.length > 0 && sentence.says("newColumn");
    if (groups.length === 0 && fns.length === 0 && !this.counted && (!totals || addsColumn))
      return addsColumn ? undefined : this.lookUp();
    if (
      !sentence.strict &&
      measures.length === 0 &&
      fns[0] === "sum" &&
      !this.counted &&
      sentence.free().some(isUnknown) &&
      usualMeasures(sentence.table).length !== 1
    )
      [this.fns, this.counted] = [[], this.metric("count")];
    if (measures.length === 2 && groups.length === 0 && !sentence.strict && sentence.says("and")) {
      const as = measures.map(({ name }) => name).join(" + ");
      draft.derived.push({
        as,
        left: { column: measures[0]!.name },
        operator: "+",
        right: { column: measures[1]!.name },
      });
      this.measures = [{ ...measures[0]!, name: as }];
    }
    const metric = this.groupBy(groups);
    // A column that a count names and does not use may have been meant as a condition.
    const filtered = draft.filters.map(({ column }) => column);
    const unused = sentence
      .free()
      .find(
        (piece) =>
          piece.columns?.every((column) => !isCode(column) && !isTime(column) && !filtered.includes(column.name)) &&
          !piece.cues &&
          !piece.partial,
      );
    if (sentence.strict && this.counted && unused) sentence.doubt(unused);
    if (sentence.take("pivot") && groups.length > 1) draft.compare = { how: "pivot", column: metric.as, as: metric.as };
    if (draft.limit !== undefined && groups.length > 0) draft.sort_by = { column: metric.as, descending: true };
  }
}
