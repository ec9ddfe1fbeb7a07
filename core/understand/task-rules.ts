import { phraseList } from "@/core/text/phrases";
import { TASKS, type Task } from "./labels";
import { LAST_STEP, type Clause } from "./clause";
import type { Parse } from "./parse";
import type { Surroundings } from "./surroundings";
import type { Concept, Verb } from "./vocabulary/concepts";

export interface Verdict<T> {
  value: T;
  rule: string;
  /** A plain order to commit, which the scorer may not talk down. */
  firm?: boolean;
}

/** `here` asks about the clause, and `anywhere` about the whole request. */
interface View {
  clause: Clause;
  here(...concepts: Concept[]): boolean;
  anywhere(...concepts: Concept[]): boolean;
  around: Surroundings;
  money: boolean;
  signsIn: boolean;
  /** The request ends by asking how two things differ. */
  contrasts: boolean;
}

export const COMMITTING: Concept[] = ["buy", "book", "send", "commit", "pay", "transfer", "signIn", "signUp", "remove"];
const OWNED: Concept[] = ["account", "own", "calendar", "mail", "social", "records"];
const onData = ({ anywhere, around }: View): boolean => anywhere("table", "file") || around.files || around.tables;
const onPage = (view: View): boolean =>
  onData(view) || view.anywhere("page", "tabs", "selection") || (view.around.page && view.anywhere("this"));
const editsData = (view: View): boolean => onData(view) && view.here("table", "tabulate");
/** On a page, one named row is deleted where it stands. Rows that are dropped from a file, or by a rule, are only filtered. */
const deletesRecord = ({ around, here, clause: { tokens } }: View): boolean =>
  !around.files && !here("tabulate") && oneRow.scan(tokens).length > 0;
const oneRow = phraseList("row/line/entry/record for/of/about, this/that row/line/entry/record, dòng/hàng của/này/đó");
/** Wanting to buy goods is a search, but "cần mua vé tàu" asks for the ticket. */
const wantsTicket = ({ clause: { tokens, verb, question }, here, money }: View): boolean =>
  /^(?:muon|can|want) .*(?:mua|buy)$/.test(
    tokens
      .slice(verb!.from, verb!.to)
      .map(({ key }) => key)
      .join(" "),
  ) &&
  here("ticket", "flight") &&
  !here("goods", "price") &&
  !money &&
  !question;
/** "viết lên facebook rằng…" posts; "viết caption cho facebook" only drafts. */
const writesOnNetwork = ({ tokens, verb, mentions }: Clause): boolean =>
  /^(?:tren|len|on)$/.test(tokens[verb!.to]?.key ?? "") &&
  mentions.some(({ concept, from }) => concept === "social" && from > verb!.to && from <= verb!.to + 2);
/** Beside a form, "email lan@example.com" with nothing to say is a field and its value. */
const givesAddress = ({ clause: { tokens, verb }, around }: View): boolean =>
  around.forms &&
  !around.mail &&
  /^e?mail$/.test(tokens[verb!.from]!.key) &&
  tokens
    .slice(verb!.to)
    .filter(({ kind, key }) => kind !== "mark" && !/^(?:la|is)$/.test(key))
    .every(({ kind }) => kind === "address");
/** "đặt giờ hẹn là 9h" sets something; a booking has no "là" so soon after its verb. */
const setsValue = ({ clause: { tokens, verb }, here }: View): boolean =>
  tokens[verb!.from]!.key === "dat" &&
  !here("ticket", "flight", "venue") &&
  tokens.slice(verb!.from + 2, verb!.from + 6).some(({ word }) => /^(?:là|la|thành|=)$/.test(word)) &&
  !/^(?:hang|mua|don|mon|ban|phong|cho|coc)$/.test(tokens[verb!.from + 1]?.key ?? "");
const FUNDS = /^(?:tien|khoan|money|funds|dollars)$/;
const COMMIT_BUTTON = /^(?:order|checkout|delete|comment|email|send|refund)$/;

/** What each verb asks for when it leads a clause. Undefined leaves it to the rest of the request. */
const ORDERS: Record<Verb, Task | ((view: View) => Task | undefined)> = {
  summarize: "summarize",
  translate: "answer",
  howTo: "steps",
  compare: "compare",
  remind: "prepare",
  signIn: "commit",
  signUp: "commit",
  pay: "commit",
  book: (view) =>
    view.here("compare")
      ? "compare"
      : (view.here("field") && !view.here("ticket", "flight", "this")) || setsValue(view)
        ? "prepare"
        : "commit",
  commit: ({ here }) => (here("display") ? "prepare" : "commit"),
  explain: ({ here }) =>
    here("howTo") ? "steps" : here("compare") ? "compare" : here("summarize") ? "summarize" : "answer",
  calculate: (view) => (onData(view) ? "extract" : "answer"),
  extract: (view) => (onPage(view) || view.around.page || view.anywhere("mail") ? "extract" : undefined),
  tabulate: (view) => (onPage(view) || view.anywhere("records") ? "extract" : undefined),
  find: (view) => (view.anywhere("mail", "live") ? "answer" : onData(view) ? "extract" : "find"),
  recommend: (view) =>
    view.here("versus") ? "compare" : view.here("howTo") ? "steps" : wantsTicket(view) ? "commit" : "find",
  read: () => undefined,
  navigate: ({ here }) => (here("mail", "records") ? undefined : "navigate"),
  write: ({ here, clause }) =>
    here("field") ? "prepare" : here("summarize") ? "summarize" : writesOnNetwork(clause) ? "commit" : "draft",
  // With no form open, "bật xác thực hai lớp" changes the account.
  fill: ({ here, around, clause: { tokens, verb } }) =>
    /^(?:bat|tat)$/.test(tokens[verb!.from]!.key) && here("account") && !around.forms ? "commit" : "prepare",
  click: ({ here, clause }) =>
    (here(...COMMITTING) && !here("fill", "display")) || clause.tokens.some(({ key }) => COMMIT_BUTTON.test(key))
      ? "commit"
      : "prepare",
  add: ({ here, signsIn }) =>
    signsIn ? "commit" : here("cart", "calendar", "field", "remind") ? "prepare" : undefined,
  change: (view) =>
    editsData(view)
      ? "extract"
      : view.here("field", "cart") || (view.around.forms && !view.here("account", "my", "calendar"))
        ? "prepare"
        : view.here(...OWNED, "my")
          ? "commit"
          : undefined,
  remove: (view) =>
    editsData(view) && !deletesRecord(view) ? "extract" : view.here("cart", "field", "display") ? "prepare" : "commit",
  buy: ({ here, money }) =>
    here("this", "page", "ticket", "flight", "atOnce", "cart")
      ? "commit"
      : money || here("goods", "costly")
        ? "find"
        : undefined,
  // "mail của ngân hàng nói gì" opens with the noun.
  send: (view) => {
    const { tokens, verb } = view.clause;
    if (givesAddress(view)) return "prepare";
    return /^e?mail (?:cua|nao|gi|from)$/.test(`${tokens[verb!.from]!.key} ${tokens[verb!.to]?.key}`)
      ? undefined
      : "commit";
  },
  reply: ({ here }) => (here("mail", "social", "saying") ? "commit" : undefined),
  transfer: ({ here, money, clause }) =>
    here("language")
      ? "answer"
      : here("file", "table")
        ? "extract"
        : money || here("account", "records") || clause.tokens.some(({ key }) => FUNDS.test(key))
          ? "commit"
          : undefined,
};

/** A clause that orders nothing is read by what it mentions. The first row that fits. */
const TOPICS: [name: string, task: Task, fits: (view: View) => boolean][] = [
  [
    "unclear",
    "unclear",
    ({ here, clause }) => here("vague") && clause.tokens.length < 9 && !here("goods", "writing", "price"),
  ],
  [
    "to-cart",
    "prepare",
    ({ here, clause }) =>
      here("cart") && !clause.question && clause.tokens.some(({ key }) => /^(?:vao|vo|into|to)$/.test(key)),
  ],
  ["how-to", "steps", ({ here }) => here("howTo")],
  ["summary", "summarize", ({ here }) => here("summarize")],
  ["comparison", "compare", ({ here, anywhere }) => here("compare") || (here("better") && anywhere("versus", "tabs"))],
  ["versus", "compare", ({ clause }) => clause.tokens.slice(1, -1).some(({ key }) => key === "vs" || key === "versus")],
  ["table", "extract", (view) => onData(view) && view.here("tabulate", "most", "table", "extract")],
  ["advice", "find", ({ here }) => here("recommend", "find")],
  [
    "shopping",
    "find",
    ({ here, money, clause }) =>
      ((money || (here("price") && here("flight", "venue"))) && here("goods", "costly", "venue", "flight", "want")) ||
      (!clause.question && here("venue")),
  ],
  [
    "timetable",
    "find",
    ({ here, clause }) => here("flight") && !here("my") && clause.tokens.some(({ key }) => key === "nao"),
  ],
  ["question", "answer", ({ clause, here }) => clause.question || here("explain", "translate", "math", "live")],
  ["goods", "find", ({ here }) => here("goods", "costly", "flight")],
];

/** "Grab với Be bên nào lợi". */
function asksWhichOfTwo({ tokens, mentions }: Clause): boolean {
  const which = mentions.find(({ concept }) => concept === "which");
  return !!which && tokens.slice(1, which.from - 1).some(({ key }) => key === "voi");
}

function readClause(view: View): Verdict<Task> | undefined {
  const { verb, question } = view.clause;
  // "thuê nhà hay mua nhà lợi hơn" opens with a verb, but weighs two things.
  const weighs =
    ((view.here("versus") && view.anywhere("better", "which")) || asksWhichOfTwo(view.clause)) &&
    !view.here("atOnce", "tabulate", "find") &&
    !view.clause.mentions.some(({ concept, from }) => concept === "price" && from !== verb?.from);
  if (weighs) return { value: "compare", rule: "either-or" };
  // "chuyển khoản và ví điện tử khác gì nhau" names an action only to compare it.
  const isCompared = view.contrasts && !view.clause.tokens.some(({ kind }) => kind === "digits");
  if (verb?.leads && !isCompared) {
    const order = ORDERS[verb.concept];
    const value = typeof order === "string" ? order : order(view);
    const isAboutIt = question && value !== undefined && TASKS[value].intent === "act" && value !== "find";
    if (value && !isAboutIt) return { value, rule: `verb:${verb.concept}`, firm: value === "commit" };
  }
  const topic = TOPICS.find(([, , fits]) => fits(view));
  return topic && { value: topic[1], rule: `topic:${topic[0]}` };
}

/** The task of the part that asks for the most. On a tie an order beats a mention, and then the first part wins. */
export function taskByRules(request: Parse, around: Surroundings, money: boolean): Verdict<Task> | undefined {
  const anywhere = (...concepts: Concept[]): boolean => concepts.some((concept) => request.concepts.has(concept));
  const clauses = request.clauses.filter(({ negated, content }) => !negated && !content);
  const ending =
    clauses
      .at(-1)
      ?.tokens.map(({ key }) => key)
      .join(" ") ?? "";
  const contrasts = /^va .*\b(?:khac (?:gi|nhau)|giong nhau|la mot)\b/.test(ending);
  const verdicts = clauses.flatMap((clause) => {
    const here = (...concepts: Concept[]): boolean => clause.mentions.some(({ concept }) => concepts.includes(concept));
    return readClause({ clause, here, anywhere, around, money, signsIn: anywhere("signIn"), contrasts }) ?? [];
  });
  // In "làm sao để đăng nhập và đổi mật khẩu" the question covers both verbs.
  const asksHow =
    verdicts[0]?.value === "steps" &&
    clauses.slice(1).every(({ tokens }) => tokens[0]!.kind === "word" && /^(?:va|and|roi|thi)$/.test(tokens[0]!.key));
  const weight = ({ value, rule }: Verdict<Task>): number =>
    Number(TASKS[value].action_level.at(-1)) * 4 +
    (value === "navigate" || value === "unclear" ? 0 : rule === "topic:question" || rule === "topic:goods" ? 1 : 2);
  const best = asksHow
    ? verdicts[0]
    : verdicts.reduce<Verdict<Task> | undefined>((a, b) => (a && weight(a) >= weight(b) ? a : b), undefined);
  const isDoubted = clauses.some(({ question }) => question) || request.clauses.some(({ negated }) => negated);
  return best && { ...best, firm: best.firm && !isDoubted };
}

/** Whether the user forbade a commit and ordered none: "điền thôi, đừng gửi". */
export function forbidsCommit({ clauses }: Parse): boolean {
  const commits = clauses.filter(
    (clause) =>
      !clause.content &&
      clause.verb &&
      (COMMITTING.includes(clause.verb.concept) || (clause.negated && clause.verb.concept === "click")),
  );
  // "đổi mật khẩu, đừng gửi mail" still changes it, but "sửa tên, khoan lưu" does not.
  const changes =
    clauses.some(({ negated, verb }) => !negated && (verb?.concept === "change" || verb?.concept === "reply")) &&
    !commits.some(({ verb, tokens }) => LAST_STEP.test(tokens[verb!.from]!.word));
  return commits.length > 0 && commits.every(({ negated }) => negated) && !changes;
}
