import type { Column } from "@/core/table/table";
import { fold } from "@/core/text/fold";
import type { Piece } from "../link/pieces";
import type { Concept } from "../vocabulary/concepts";
import { isCounter, isRowNoun } from "../vocabulary/cues";
import { mergeConditions } from "./conditions";
import { adds, isCode, isMeasure, isMoney, isNumeric, isTime, means, stockColumn, usualMeasures } from "./roles";
import { is, isUnknown, type Sentence } from "./sentence";
import type { Query } from "./query";
import { acrossColumns, change, difference, ratio, share, takeRatio } from "./compare";
import { columnOfAdjective } from "./extremes";
import { lookUp } from "./look-up";
import { superlative } from "./superlative";
import { takeSlots } from "./take-slots";

const SIZES: Record<string, Concept[]> = {
  "how long": ["time", "length", "hours", "minutes", "days", "nights"],
  "bao lau": ["time", "hours", "minutes", "days", "nights"],
  "bao xa": ["length"],
  "how far": ["length"],
  "how tall": ["height"],
  "how high": ["height"],
  "how old": ["age"],
  "how heavy": ["weight"],
  "how big": ["area"],
  "how large": ["area"],
  "how much": ["revenue", "price"],
};

/** "nhập bao nhiêu xi măng" and "how much rice" ask for an amount of the goods, not of money. */
const asksForGoods = ({ pieces }: Sentence): boolean =>
  pieces.some(
    (piece, at) =>
      is(piece, "howMuch") &&
      !/ti[eề]n$/i.test(piece.text) &&
      (isCounter(piece.tail) ||
        (pieces[at + 1]?.cells && pieces[at + 1]!.lead.every((word) => word === "co" || isCounter(word)))),
  );

/** "how many points" adds them up, where "bao nhiêu điểm" asks for a mark. */
const countsIn = ({ pieces }: Sentence, column: Column): boolean =>
  pieces.some(({ columns, text }, at) => columns?.includes(column) && /s$/.test(text) && is(pieces[at - 1], "howMany"));

/** "trong đó tiền mặt bao nhiêu" asks for the last figure, of fewer rows. */
function inheritFigure(query: Query): void {
  const { sentence, inherited, extreme } = query;
  const { figure } = inherited;
  const asksFigure =
    query.fns.length > 0 || sentence.says("howMuch", "share") || (extreme && !extreme.column && !extreme.positional);
  if (!figure || !asksFigure || query.measures.length > 0 || query.counted) return;
  const column = figure.fn === "distinct" ? undefined : sentence.column(figure.column!);
  const asksMoney = sentence.pieces.some((piece) => is(piece, "howMuch") && /(?:ti[eề]n|much)$/i.test(piece.text));
  if (asksMoney && !(column && isMoney(column))) return;
  if (column) query.measures = [column];
  else if (query.fns.length === 0) query.counted = figure;
  if (figure.fn === "mean" && query.fns.length === 0 && !extreme) query.fns = ["mean"];
}

/** Decides what the words that are not conditions ask for, and writes it into the draft. */
export function compose(query: Query, limit: Piece | undefined, onlyArranges: boolean): void {
  const { sentence, draft } = query;
  const pair = query.pair();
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
  const divided = sentence.strict ? takeRatio(sentence) : undefined;
  takeSlots(query, limit, !gap && (sentence.says("or") || (sentence.strict && sentence.says("which", "who"))));
  if (divided) return ratio(query, divided);
  inheritFigure(query);
  const wantsFigure = is(sentence.pieces[0], "howMuch") || (is(sentence.pieces[0], "howMany") && !query.counted);
  const asking = sentence.strict ? sentence.pieces.find((piece) => is(piece, "howMuch")) : sentence.pieces[0];
  const size = SIZES[fold(asking?.text ?? "")];
  const [sized] = (size ?? []).flatMap((concept) =>
    sentence.table.columns.filter((column) => isMeasure(column) && means(column, concept)),
  );
  const asksSize = sentence.strict && !!size && !size.includes("revenue") && query.measures.length === 0 && !gap;
  if (asksSize && !sized) sentence.doubt(asking!);
  if ((wantsFigure || asksSize) && query.measures.length === 0 && sized) query.measures = [sized];
  const aboutRows =
    sentence.pieces.some((piece) => piece.noun ?? is(piece, "rows")) ||
    sentence.free().some(({ columns }) => columns) ||
    query.counted ||
    query.target;
  const saysMoney = sentence.pieces.some((piece) => is(piece, "howMuch") && /(?:ti[eề]n|much)$/i.test(piece.text));
  const [money, rival] = query.usual().filter(isMoney);
  // "The percentage of referrals" is of rows; "Tiki's share" is of money.
  const ofMoney = sentence.says("share")
    ? sentence.pieces.some(
        (piece) =>
          is(piece, "share") &&
          /^(?:chi[eế]m|share|t[yỷiỉ] tr|c[oơ] c)/i.test(piece.text) &&
          sentence.pieces[sentence.pieces.indexOf(piece) + 1]?.lead[0] !== "of",
      )
    : sentence.says("howMuch");
  const figures = sentence.table.columns.filter(isMeasure);
  const quantity = figures.find((column) => means(column, "quantity", "weight")) ?? stockColumn(sentence.table);
  if (sentence.strict && quantity && query.measures.length === 0 && asksForGoods(sentence)) query.measures = [quantity];
  if (sentence.strict && money && !rival && query.measures.length === 0 && (!aboutRows || saysMoney) && ofMoney)
    query.measures = [money];
  // "bao nhiêu" with no word for the rows asks for an amount, and the user says which.
  if (
    sentence.strict &&
    sentence.says("howMuch") &&
    !sentence.says("share") &&
    query.measures.length === 0 &&
    !aboutRows &&
    !query.extreme &&
    !gap &&
    draft.filters.length + query.groups.length > 0
  ) {
    const words = sentence.pieces.find((piece) => is(piece, "howMuch"))!.text;
    query.measures = [sentence.choose(query.usual(), words)].filter((column) => !!column);
  }
  if (
    wantsFigure &&
    query.measures.length === 0 &&
    !gap &&
    !sentence
      .free()
      .some((piece) => sentence.names(piece, isNumeric) || /time|length|duration/i.test(piece.columns?.[0]?.name ?? ""))
  )
    sentence.doubts.push({ about: "task" });
  const compared = gap && sentence.strict ? columnOfAdjective(sentence, gap) : undefined;
  if (compared && query.measures.length === 0) query.measures = [compared];
  if (gap) return difference(query, pair);
  if (sentence.find("change", "growth", "running")) return change(query, pair);
  if (sentence.find("share") && (!query.extreme || sentence.strict)) return share(query);
  if (acrossColumns(query)) return;
  if (query.extreme) return superlative(query, query.extreme, pair);

  const { groups, fns, measures, target } = query;
  // "the total from monthly donors" says whose rows they are, and asks for no total of each.
  const mention = sentence.pieces.findIndex(({ columns }) => !!target && columns?.includes(target.column));
  const isWhose =
    !sentence.says("which", "who") &&
    mention > 0 &&
    query.found.some(({ last }) => last === sentence.pieces[mention - 1] && !last.period) &&
    sentence.pieces[mention]!.lead.length === 0;
  if (pair && sentence.take("versus")) groups.push(query.keyOf(pair[0]));
  if (
    target &&
    (draft.having.length > 0 ||
      (sentence.strict &&
        groups.length === 0 &&
        fns.length > 0 &&
        !isWhose &&
        !sentence.says("each") &&
        !isCode(target.column) &&
        !isTime(target.column)))
  )
    groups.push(target);
  const totals =
    measures.length > 0 &&
    measures.every((column) => adds(column) || (sentence.strict && countsIn(sentence, column))) &&
    !target &&
    !draft.neighbour &&
    !sentence.says("filter", "rows", "who") &&
    (sentence.strict || sentence.says("howMany", "count", "howMuch")) &&
    !sentence.free().some((piece) => sentence.names(piece, (column) => !isCode(column)));
  const addsColumn = draft.derived.length > 0 && sentence.says("newColumn");
  if (groups.length === 0 && fns.length === 0 && !query.counted && (!totals || addsColumn))
    return addsColumn ? undefined : lookUp(query);
  if (
    !sentence.strict &&
    measures.length === 0 &&
    fns[0] === "sum" &&
    !query.counted &&
    sentence.free().some(isUnknown) &&
    usualMeasures(sentence.table).length !== 1
  )
    [query.fns, query.counted] = [[], query.metric("count")];
  if (measures.length === 2 && groups.length === 0 && !sentence.strict && sentence.says("and")) {
    const as = measures.map(({ name }) => name).join(" + ");
    draft.derived.push({
      as,
      left: { column: measures[0]!.name },
      operator: "+",
      right: { column: measures[1]!.name },
    });
    query.measures = [{ ...measures[0]!, name: as }];
  }
  const metric = query.groupBy(groups);
  // A column that a count names and does not use may have been meant as a condition.
  const filtered = draft.filters.map(({ column }) => column);
  const unused = sentence
    .free()
    .find(
      (piece) =>
        piece.columns?.every((column) => !isCode(column) && !isTime(column) && !filtered.includes(column.name)) &&
        !piece.cues &&
        !piece.partial &&
        !isRowNoun(piece.text),
    );
  if (sentence.strict && query.counted && unused) sentence.doubt(unused);
  if ((sentence.take("pivot") ?? sentence.says("axis")) && groups.length > 1)
    draft.compare = { how: "pivot", column: metric.as, as: metric.as };
  if (draft.limit !== undefined && groups.length > 0) draft.sort_by = { column: metric.as, descending: true };
}
