import type { Passage } from "@/core/answer/passages";
import { findAnswer } from "@/core/answer/short-answer";
import { summarize } from "@/core/answer/summary";
import { withCitedWriting } from "@/core/answer/write";
import { formatMoney } from "@/core/i18n/format";
import type { Token } from "@/core/text/tokens";
import type { Block, Result } from "@/core/turn/result";
import { askedAttribute, ATTRIBUTES, keyOfLabel, measureOf } from "./attributes";
import { Citing } from "./citing";
import { messages } from "./messages";
import type { Reader, Reading } from "./sources/reading";
import { structureOf } from "./sources/structure";

interface Fact {
  label: string;
  value: string;
  passage: Passage;
}

interface Row {
  key: string;
  label: string;
  /** One for each source. */
  facts: (Fact | undefined)[];
}

const MOST_ROWS = 40;
const LONGEST_NAME = 48;
/** Figures whose unit names the attribute, for a page that gives them only in prose. */
const IN_PROSE = {
  battery: /\d[\d.,]* ?mAh/i,
  screen: /\d[\d.,]*[ -]?inch/i,
  camera: /\d+ ?MP\b/,
  area: /\d[\d.,]* ?m[2²]/,
};

/** A title without the site's name. */
const nameOf = ({ title }: Reading): string => (title.split(/ [|–—-] /)[0] ?? title).slice(0, LONGEST_NAME);

async function factsOf(source: Reading, reader: Reader): Promise<Map<string, Fact>> {
  const { tabs, language } = reader;
  const facts = new Map<string, Fact>();
  const note = (key: string, label: string, value: string, text: string): void => {
    const paragraph = source.kind === "page" ? -1 : source.paragraphs.findIndex((own) => own.text.includes(value));
    if (!facts.has(key)) facts.set(key, { label, value, passage: { text, source, paragraph } });
  };
  const product =
    source.kind === "page" && source.tabId !== undefined ? await tabs.call(source.tabId, "readProduct", {}) : undefined;
  const { pairs } = await structureOf(source, reader);
  // A declared price counts only where the page shows it, since a cell must be cited.
  const priced = product?.price
    ? source.paragraphs.find(
        ({ text }) => text.length < 200 && text.replace(/[.,]/g, "").includes(String(product.price).replace(".", "")),
      )
    : undefined;
  if (product?.price && priced) note("price", "", formatMoney(product.price, product.currency, language), priced.text);
  for (const [label, value] of pairs) {
    const written = source.paragraphs.find(
      ({ text }) => text.startsWith(label) && text.endsWith(value) && text.length < label.length + value.length + 4,
    );
    note(keyOfLabel(label), label.replace(/\s*:$/, ""), value, written?.text ?? `${label} ${value}`);
  }
  for (const [key, pattern] of Object.entries(IN_PROSE)) {
    const text = source.paragraphs.find((own) => pattern.test(own.text))?.text ?? "";
    const found = pattern.exec(text);
    if (found)
      note(key, "", found[0], text.slice(text.lastIndexOf(" ", found.index - 60) + 1, found.index + found[0].length));
  }
  return facts;
}

function aligned(all: Map<string, Fact>[], { language }: Reader): Row[] {
  const keys = [...new Set(all.flatMap((facts) => [...facts.keys()]))];
  return keys.map((key) => {
    const facts = all.map((own) => own.get(key));
    return { key, label: ATTRIBUTES[key]?.[language] ?? facts.find(Boolean)?.label ?? key, facts };
  });
}

/** Which source has the most or least of an attribute. Figures in different units or currencies are not ranked. */
function verdict(
  { key, label, facts }: Row,
  direction: number,
  sources: Reading[],
  citing: Citing,
  { language }: Reader,
): Block[] {
  const say = messages[language];
  const measured = facts.flatMap((fact, at) => {
    const measure = fact && measureOf(key, fact.value);
    return measure ? { ...measure, fact, name: nameOf(sources[at]!) } : [];
  });
  const [best] = measured.sort((a, b) => (b.size - a.size) * direction);
  if (!best || measured.length < 2 || measured.some(({ unit }) => unit !== best.unit)) return [];
  const winners = measured.filter(({ size }) => size === best.size);
  const silent = sources.filter((_, at) => !facts[at]).map(nameOf);
  return [
    {
      kind: "answer",
      text: winners.length === measured.length ? say.tie : winners.map(({ name }) => name).join(", "),
      detail: `${label}: ${measured.map(({ fact }) => fact.value).join(" · ")}${silent.length ? `. ${say.notStated(silent.join(", "))}` : ""}`,
      citations: winners.map(({ fact }) => citing.add(fact.passage)),
    },
  ];
}

/** Whether a question across sources asks which has more or less of something. */
export const asksWhich = (tokens: Token[]): boolean => askedAttribute(tokens, [])?.direction !== undefined;

export async function compare(request: string, tokens: Token[], sources: Reading[], reader: Reader): Promise<Result> {
  const say = messages[reader.language];
  const all = aligned(await Promise.all(sources.map((source) => factsOf(source, reader))), reader);
  const asked = askedAttribute(
    tokens,
    all.map(({ key }) => key),
  );
  const first = all.find(({ key }) => key === asked?.key);
  const shared = all.filter(
    (row) => row !== first && row.facts.filter(Boolean).length >= (ATTRIBUTES[row.key] ? 1 : 2),
  );
  const rows = [
    ...(first ? [first] : []),
    ...shared.sort((a, b) => Number(b.key in ATTRIBUTES) - Number(a.key in ATTRIBUTES)),
  ].slice(0, MOST_ROWS);

  // Articles have no attributes: what each says of the subject asked about, or in brief, stands in for them.
  const subject = /(?:\s(?:về|ve|on|about|regarding)\s)(.{3,})$/i.exec(request)?.[1];
  const quoting = (label: string, pick: (source: Reading) => Passage | undefined): Row => ({
    key: label,
    label,
    facts: sources.map(pick).map((passage) => passage && { label, value: passage.text, passage }),
  });
  if (subject && !first) rows.unshift(quoting(subject, (source) => findAnswer(subject, [source]).passages[0]));
  if (shared.length < 2) rows.push(quoting(say.inBrief, (source) => summarize(source, 1)[0]));

  const citing = new Citing();
  const answer = first && asked?.direction ? verdict(first, asked.direction, sources, citing, reader) : [];
  const table: Block = {
    kind: "table",
    columns: [say.attribute, ...sources.map(nameOf)].map((name) => ({ name, type: "text" })),
    rows: rows.map(({ label, facts }) => [label, ...facts.map((fact) => fact?.value ?? null)]),
    citations: rows.map(({ facts }) => [null, ...facts.map((fact) => (fact ? citing.add(fact.passage) : null))]),
  };
  const values = answer.flatMap((block) => (block.kind === "answer" ? block.text : []));
  const result: Result = { status: "done", blocks: [...answer, table], citations: citing.citations, values };
  if (shared.length >= 2) return result;
  return withCitedWriting(
    result,
    `Each passage is from a different source. Compare them briefly. The user asks: ${request}`,
    reader.language,
    reader,
  );
}
