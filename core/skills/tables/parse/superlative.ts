import type { Condition } from "@/core/table/plan";
import { numbersOf, type Column } from "@/core/table/table";
import { phraseList } from "@/core/text/phrases";
import { descends, timeOrder, type Extreme } from "./extremes";
import { adds, isCode, isMeasure, isMoney, isRank, labelColumn, means, personColumn, repeats, rowName } from "./roles";
import { is } from "./sentence";
import { asksForThing, PARTS } from "./slots";
import type { Query } from "./query";

const paying = phraseList(
  "bill, billed, pay, paid, charge, charges, earn, earns, earned, made, makes, brought, gave, donated, trả, thu, kiếm, nộp, đóng",
);

/** "the area of the dearest flat", "tuổi của người có lương cao nhất": one column ranks the rows, and another is shown. */
function takeAskedFigure(
  { sentence, measures, groups, fns, target, draft }: Query,
  extreme: Extreme,
): { by: Column; shown: Column } | undefined {
  const standing = is(extreme.piece, "best", "worst") ? sentence.table.columns.find(isRank) : undefined;
  const [shown, by = extreme.column ?? standing] = measures;
  const mention = sentence.pieces.find((piece) => sentence.names(piece, (column) => column === shown));
  if (!shown || !by || by === shown || !mention || groups.length + fns.length > 0 || draft.limit !== undefined)
    return undefined;
  const ofRow = sentence.pieces.some(
    ({ start, lead }) =>
      start > mention.start && start <= extreme.piece.start && lead.some((word) => /^(?:of|cua|for)$/.test(word)),
  );
  const ofGroup = target && !isCode(target.column) && repeats(target.column, sentence.table);
  return ofRow && !ofGroup ? { by, shown } : undefined;
}

export function superlative(query: Query, extreme: Extreme, pair: [Condition, Condition] | undefined): void {
  const { sentence, draft, groups, measures } = query;
  const { table } = sentence;
  const chosen =
    pair && (sentence.says("or") || (sentence.strict && !query.target && is(extreme.piece, "more", "less")))
      ? query.keyOf(pair[0])
      : undefined;
  const target = chosen ?? query.target;
  const wantsAmount =
    sentence.strict &&
    (sentence.says("howMuch") || (sentence.says("howMany") && !query.counted)) &&
    !sentence.says("which", "who") &&
    (!target || isCode(target.column));
  const wantsThing = (!wantsAmount && (!!target || asksForThing(sentence))) || draft.limit !== undefined;
  const shown =
    target?.column ??
    (wantsThing && draft.limit === undefined ? (sentence.strict ? rowName : labelColumn)(table) : undefined);

  if (extreme.positional) {
    const time = timeOrder(sentence, extreme);
    const isList = draft.limit !== undefined;
    const newestFirst = !!time && isList && extreme.descending;
    if (time) draft.sort_by = { column: time.name, descending: newestFirst };
    draft.limit ??= 1;
    draft.position = {
      fromEnd: extreme.descending && !newestFirst,
      skip: extreme.skip || undefined,
      tiesOn: undefined,
      by: groups.map(({ column }) => column.name),
    };
    if (time) draft.filters.push({ column: time.name, test: "empty", values: [], not: true });
    // "on the last day" is every row of that day.
    const isPeriod =
      sentence.strict &&
      sentence.says("howMuch") &&
      is(sentence.pieces[sentence.pieces.indexOf(extreme.piece) + 1], ...PARTS);
    if (query.counted || query.fns.length > 0 || isPeriod) sentence.doubts.push({ about: "task" });
    return query.show(
      isList && sentence.strict
        ? undefined
        : (target?.column ??
            measures[0] ??
            (sentence.says("rows") && sentence.strict ? undefined : labelColumn(table))),
    );
  }

  // "how many drivers had the most laps" counts the leaders, which no plan does.
  const [opening, noun] = sentence.pieces;
  if (/^how many$/i.test(opening?.text ?? "") && !sentence.names(noun, isMeasure) && !sentence.strict)
    sentence.doubts.push({ about: "task" });
  const asked = takeAskedFigure(query, extreme);
  if (asked) {
    query.rank(asked.by.name, descends(extreme, asked.by));
    return query.show(asked.shown, asked.by);
  }

  const key = target ?? (query.fns.length > 0 || draft.limit !== undefined ? groups[0] : undefined);
  const unique =
    key &&
    !key.part &&
    (key.column.type === "text"
      ? key.column.labels.length - 1 === table.length
      : new Set(numbersOf(key.column)).size === table.length);
  const frequent =
    /busiest|quietest|most|least|fewest|more|less|fewer|nhi[eề]u|[dđ][oô]ng|[ií]t|bi[eế]n|^hay|^th[uư][oờ]ng|majority/i.test(
      extreme.piece.text,
    ) || !!query.counted;
  const column = measures[0] ?? extreme.column;
  // "who do we bill the most" is about money, and "who is billed most often" is not.
  const paid =
    !query.counted &&
    /^(?:most|least|more|less|(?:nhi[eề]u|[ií]t) (?:nh[aấ]t|h[oơ]n))$/i.test(extreme.piece.text) &&
    !sentence.near(extreme.piece, 1)?.noun &&
    !sentence.says("rows") &&
    sentence.strict &&
    table.columns.some(isMoney) &&
    (sentence.says("paid") ||
      paying.scan(sentence.said.tokens).some(({ to }) => {
        const { end } = sentence.said.tokens[to - 1]!;
        return (
          end <= extreme.piece.start &&
          sentence.pieces.every(({ start }) => start < end || start >= extreme.piece.start)
        );
      }));
  const byCount = !column && !unique && frequent && !sentence.says("sold") && !paid;
  // "the date of the largest sale" is about one row.
  const ofOneRow =
    extreme.piece.lead.join() === "of,the" || sentence.pieces.some(({ lead }) => lead.includes("single"));
  // "quận nào đắt nhất" is about each district's usual price, and "the dearest flat" about one row.
  const typical =
    !!column &&
    (means(column, "rating") ||
      is(extreme.piece, "best", "worst") ||
      (column === extreme.column && !sentence.free().some(({ noun, columns }) => noun ?? columns)));
  const byTotal =
    query.fns.length > 0 ||
    !!key?.part ||
    ((sentence.strict || (!!column && means(column, "revenue", "quantity"))) &&
      (column ? adds(column) || typical : true) &&
      !!key &&
      (isCode(key.column) ||
        repeats(key.column, table) ||
        (sentence.strict && key.column !== personColumn(table) && !means(key.column, "name"))));
  if (key && !unique && (byCount || (byTotal && !ofOneRow))) {
    if (!byCount && !column && !query.counted)
      query.measures = [query.measure(extreme.piece.text)].filter((own) => !!own);
    else if (column) query.measures = [column];
    const outer = groups.filter((group) => group !== key);
    const metric = query.groupBy([...outer, key]);
    if (outer.length > 0) draft.position = { by: draft.group_by.slice(0, -1).map(({ as }) => as) };
    if (draft.limit === undefined && outer.length === 0 && !(sentence.strict && sentence.says("howMuch")))
      draft.answer = draft.group_by.at(-1)!.as;
    if (!sentence.strict) draft.filters.push({ column: key.column.name, test: "empty", values: [], not: true });
    return query.rank(metric.as, extreme.descending);
  }

  // "nhiều đơn nhất" counts rows, and nothing says in which groups.
  if (
    sentence.strict &&
    !key &&
    !column &&
    /^(?:nhi[eề]u|[ií]t) nh/i.test(extreme.piece.text) &&
    sentence.near(extreme.piece, -1)?.noun
  )
    sentence.doubts.push({ about: "task" });
  const placed =
    /^(?:top|bottom|best|worst|better|worse|highest|lowest|higher|lower)/i.test(extreme.piece.text) &&
    !column &&
    !sentence.strict;
  const measure =
    (placed ? table.columns.find(isRank) : undefined) ??
    (column || !/^(?:top|bottom)/i.test(extreme.piece.text) || sentence.strict
      ? query.measure(extreme.piece.text)
      : null);
  if (measure === null) {
    [draft.limit, draft.position] = [draft.limit ?? 1, { fromEnd: !extreme.descending }];
    return query.show(shown ?? labelColumn(table));
  }
  if (!measure) return void sentence.doubts.push({ about: "task" });
  const descending = descends(extreme, measure);
  if (!wantsThing && !extreme.skip) {
    [query.measures, query.fns, query.counted] = [
      measures.length > 0 ? measures : [measure],
      [descending ? "max" : "min"],
      undefined,
    ];
    return void query.groupBy(groups);
  }
  const isList = draft.limit !== undefined;
  if (isList && query.fns.includes("mean")) sentence.doubts.push({ about: "task" });
  if (groups.length > 0) draft.position = { by: groups.map((group) => group.column.name) };
  query.rank(measure.name, descending);
  if (!wantsThing) return query.show(measure);
  // A list of orders shows them whole; a list of names needs only the figure beside each.
  if (sentence.strict && (shown ? isCode(shown) : isList))
    return void (draft.answer = isList ? undefined : shown?.name);
  query.show(shown ?? labelColumn(table), ...groups.map((group) => group.column), measure);
}
