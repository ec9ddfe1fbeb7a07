import type { Attachment } from "@/core/input/schema";
import { detectLanguage } from "@/core/text/detect-language";
import { fold } from "@/core/text/fold";
import { tokenize } from "@/core/text/tokens";
import { FIT, type Fit, type SkillRequest } from "@/core/turn/skill";
import { cues, type Cue } from "./vocabulary/cues";

const DATA_FILE = /\.(?:csv|tsv|tab|xls[xm]?|ods|(?:nd)?json|jsonl|parquet)$/i;
const NAMES_TABLE =
  /\b(?:tables?|rows?|columns?|spreadsheet|excel|xlsx|csv|bang (?:nay|tren|theo|du lieu|tinh)|(?:trong|xuat|xep|loc) bang|cot|bao nhieu dong)\b/;
const ASKS = /\?$|^(?:what|which|who|when|where|how)\b|\b(?:nao|bao nhieu|bn|la gi|la ai)\b/;
const COMPUTES: Cue[] = [
  "sum",
  "mean",
  "median",
  "count",
  "howMany",
  "group",
  "sort",
  "export",
  "chart",
  "bar",
  "line",
  "pie",
  "pivot",
  "dedupe",
  "duplicates",
  "filter",
  "newColumn",
  "best",
  "join",
];
const LONGEST = 400;

export const dataFiles = ({ input }: SkillRequest): Attachment[] =>
  input.attachments.filter(({ name }) => DATA_FILE.test(name));
export const namesTable = (text: string): boolean => NAMES_TABLE.test(fold(text));
export const cuesIn = ({ input: { query } }: SkillRequest): Cue[] =>
  cues.scan(tokenize(query.text_normalized, query.language)).flatMap(({ values }) => values);
export const computesIn = (text: string): boolean =>
  cues.scan(tokenize(text)).some(({ values }) => values.some((cue) => COMPUTES.includes(cue)));
export const computes = (request: SkillRequest): boolean => cuesIn(request).some((cue) => COMPUTES.includes(cue));

/** An English question about a page's table, as opposed to an order. It may have words that are not in the table. */
export function isPlainQuestion(request: SkillRequest): boolean {
  const { query } = request.input;
  return (
    detectLanguage(query.text_normalized) === "en" &&
    (ASKS.test(fold(query.text_normalized)) || (!computes(request) && request.spec.intent !== "act"))
  );
}

/** Bids high wherever a table is at hand, since only the table can show whether the words are about it. */
export function fitOf(request: SkillRequest): Fit {
  const { input, spec, previous } = request;
  const text = input.query.text_normalized;
  const page = input.page_context;
  const hasFiles = dataFiles(request).length > 0;
  if (text.length > LONGEST || spec.policy.injection_risk || !(hasFiles || page)) return FIT.none;
  if (hasFiles)
    return spec.action_level === "Act-2" && spec.scope === "web" && !computes(request) ? FIT.lastResort : FIT.certain;
  if (input.attachments.length > 0 || (spec.scope === "multi_page" && !page?.has.tables)) return FIT.none;
  if (previous?.skill === "tables" && (spec.context.follow_up || spec.action_level !== "Act-2")) return FIT.certain;
  if (!page?.has.tables)
    return computes(request) && namesTable(text) && spec.action_level !== "Act-2"
      ? FIT.likely
      : page?.has.products && computes(request)
        ? FIT.plausible
        : FIT.none;
  const operates = spec.intent === "act" && spec.action_level !== "Act-0";
  if (ASKS.test(fold(text))) return FIT.certain;
  if (operates) return COMPUTES.includes(cuesIn(request)[0]!) && namesTable(text) ? FIT.certain : FIT.plausible;
  return spec.intent === "summarize" && !computes(request) ? FIT.none : FIT.certain;
}

/** A question with a table on the page, which other skills may take for a sum or a look-up. */
export function asksOfPageTable(request: SkillRequest): boolean {
  const { input } = request;
  const said = cuesIn(request);
  // Turning pages changes the page, so it must not be done twice.
  const asks = (ASKS.test(fold(input.query.text_normalized)) || said.includes("howMany")) && !said.includes("allPages");
  return asks && !!input.page_context?.has.tables && input.attachments.length === 0 && fitOf(request) === FIT.certain;
}
