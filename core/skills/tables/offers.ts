import { describeStep } from "@/core/table/describe";
import type { Table } from "@/core/table/table";
import { foldedWords } from "@/core/text/fold";
import type { Language } from "@/core/text/language";
import { chooseReading, type ChooseOptions, type Reading } from "./choose";
import type { Offer } from "./intent";
import { messages } from "./messages";
import { isMeasure, repeats, usualMeasures } from "./parse/roles";
import type { Doubt } from "./parse/sentence";
import { planFor, shownSteps } from "./plan";
import { reword } from "./reword";

type Wording = Omit<Offer, "label">;

const MOST_OFFERS = 3;
const FEW = 12;
/** Each try reads the request again. */
const MOST_TRIES = 12;

/** The ways of settling one doubt, the likeliest first. */
function settlings({ text, picked }: Wording, doubt: Doubt, { table, draft }: Reading): Wording[] {
  if (doubt.about === "task") return [];
  if (doubt.about === "column") return doubt.choices.map((name) => ({ text, picked: [...picked, name] }));
  // A number goes with its sign.
  const own = text.includes(`${doubt.words}%`) ? { ...doubt, words: `${doubt.words}%` } : doubt;
  const saying = (words: string): Wording => ({ text: reword(text, own, words), picked });
  if (doubt.about === "meaning") return [...doubt.choices.slice(0, 2).map((name) => `"${name}"`), ""].map(saying);
  // Without its negation a request is its own opposite.
  if (doubt.negates) return [];
  if (draft.metrics[0]?.fn === "count" && draft.group_by.length === 0) return [saying("")];
  const measures = table.columns.filter(isMeasure);
  const alike = measures.filter(({ name }) =>
    foldedWords(name).some((word) => foldedWords(doubt.words).includes(word)),
  );
  const figures = [...new Set([...alike, ...usualMeasures(table), ...measures])];
  const names = figures.slice(0, MOST_OFFERS).map(({ name }) => name);
  return (
    draft.metrics.length > 0 && alike.length === 0 ? ["", ...names] : [...names.slice(0, MOST_OFFERS - 1), ""]
  ).map(saying);
}

/** What anyone might ask of this table. */
function starters(table: Table, language: Language): Wording[] {
  const say = messages[language].starters;
  const [figure] = usualMeasures(table);
  const kind = table.columns.find(
    (column) =>
      column.type === "text" && column.labels.length > 2 && column.labels.length <= FEW && repeats(column, table),
  );
  const texts = [figure && say.total(figure.name), figure && kind && say.totalBy(figure.name, kind.name), say.count];
  return texts.flatMap((text) => (text ? { text, picked: [table.name] } : []));
}

/** Whole readings of a request that is in doubt, each of which runs as it stands. */
export function offersFor(text: string, first: Reading, tables: Table[], options: ChooseOptions): Offer[] {
  const offers = new Map<string, Offer>();
  let tries = 0;
  function visit(wording: Wording, last: ChooseOptions["last"], known?: Reading): void {
    if (offers.size >= MOST_OFFERS || tries++ > MOST_TRIES) return;
    const reading = known ?? chooseReading(wording.text, tables, { ...options, last, picked: wording.picked });
    const { doubts, draft } = reading;
    const doubt = doubts.find(({ about }) => about !== "task");
    if (doubt) return settlings(wording, doubt, reading).forEach((next) => visit(next, last));
    const label = shownSteps(planFor(draft), draft)
      .map((step) => describeStep(step, options.language))
      .join("; ");
    // A bare column is what is left of a request, and no reading of it.
    const isBare = planFor(draft).every(({ op }) => op === "select");
    const addsFigure = draft.metrics.length > Math.max(1, first.draft.metrics.length);
    if (doubts.length === 0 && !isBare && !addsFigure && !offers.has(label)) offers.set(label, { ...wording, label });
  }
  visit({ text, picked: options.picked }, options.last, first);
  if (offers.size > 0 || !options.strict) return [...offers.values()];
  tries = 0;
  for (const wording of starters(first.tables[0]!, options.language)) visit(wording, undefined);
  return [...offers.values()].map((offer) => ({ ...offer, fresh: true }));
}
