import { isCode, labelColumn, personColumn, repeats, rowName } from "./roles";
import { is } from "./sentence";
import type { Query } from "./query";

export function lookUp(query: Query): void {
  const { sentence, draft, measures, target } = query;
  const others = sentence
    .free()
    .filter((piece) => !is(piece, "rows"))
    .flatMap((piece) => sentence.takeColumn(piece) ?? []);
  const spelledOut = [
    ...query.found.filter(({ last }) => !last.partial).flatMap(({ conditions }) => conditions),
    // "của ai", after one person, is answered with them.
    ...query.inherited.within.filter(({ column }) => column !== target?.column.name || !sentence.says("who")),
  ];
  const filtered = spelledOut
    .filter(({ test, not, against }) => test === "is" && !not && !against)
    .map(({ column }) => column);
  const asked = [...(target ? [target.column] : []), ...measures, ...others].filter(
    ({ name }) => !filtered.includes(name),
  );
  // "có khoản nào trên 800k không" is answered by showing them.
  if (sentence.strict && target && is(sentence.free().at(-1), "not")) return;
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
  if (wholeRows) return void (draft.answer = target && isCode(target.column) ? target.column.name : undefined);
  if (
    draft.filters.length === 0 &&
    !draft.neighbour &&
    !sentence.strict &&
    !draft.file &&
    !sentence.pieces.some((piece) => /^list|li[eệ]t/i.test(piece.text))
  )
    sentence.doubts.push({ about: "task" });
  // "was it released in 2004 or 2007" asks which of the two the row has.
  const pair =
    !sentence.strict && asked.length === 0 && sentence.says("or") && query.found.length > 2 ? query.pair() : undefined;
  if (pair && !pair[0].part) return query.show(sentence.column(pair[0].column));
  const label = sentence.strict ? labelColumn(sentence.table) : rowName(sentence.table);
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
    : query.found.find(({ first, last }) => last.partial && first.columns)?.conditions[0]!.column;
  // "who wrote Dune" is not answered by "Dune".
  const other =
    implied && filtered.includes(implied.name) && !draft.neighbour && sentence.says("who")
      ? personColumn(sentence.table)
      : undefined;
  const answer = asked[0] ?? other ?? (described && !draft.neighbour ? sentence.column(described) : implied);
  if (
    !sentence.strict &&
    (!answer || filtered.includes(answer.name)) &&
    !draft.file &&
    !sentence.says("filter", "rows")
  )
    sentence.doubts.push({ about: "task" });
  if (sentence.says("who") && !target && label && asked.length > 0 && !filtered.includes(label.name))
    return query.show(label, ...asked);
  if (
    /^name$/i.test(sentence.pieces.find((piece) => is(piece, "which"))?.text ?? "") &&
    sentence.pieces.some(({ lead }) => /^(?:a|an|one|another)$/.test(lead[0] ?? ""))
  )
    draft.limit = 1;
  query.show(answer, ...(sentence.strict ? asked : []));
  if (asked.length > 1 && sentence.strict) draft.answer = undefined;
}
