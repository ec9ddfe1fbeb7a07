import type { ScopeName, Task } from "./labels";
import type { Parse } from "./parse";
import type { Surroundings } from "./surroundings";
import type { Verdict } from "./task-rules";
import type { Concept } from "./vocabulary/concepts";

interface View {
  has(...concepts: Concept[]): boolean;
  orders(...verbs: Concept[]): boolean;
  withholds(verb: Concept): boolean;
  is(...tasks: Task[]): boolean;
  around: Surroundings;
}

/** The first row that fits. */
const SCOPES: [name: string, scope: ScopeName, fits: (view: View) => boolean][] = [
  ["tabs", "multi_page", ({ has, around }) => has("tabs") || around.chosenTabs],
  ["form", "page", ({ has, is, around }) => around.page && has("field") && is("prepare", "commit") && !has("signIn")],
  ["unsaved", "page", ({ withholds, around }) => around.forms && withholds("commit")],
  ["errand", "personal", ({ orders, is }) => is("commit", "prepare") && orders("remind", "transfer", "signIn")],
  [
    "message",
    "personal",
    ({ orders, has, is, around }) => is("commit") && orders("send", "reply") && !has("social") && !around.forms,
  ],
  ["unsent", "personal", ({ has, is, withholds }) => is("draft") && has("mail") && withholds("send")],
  [
    "submission",
    "page",
    ({ orders, has, around }) => around.forms && orders("commit", "send") && !has("my", "mail", "transfer", "signIn"),
  ],
  ["how-to", "general", ({ has, is }) => is("steps") && !has("page", "this", "file", "site", "now")],
  ["file", "page", ({ around, has }) => around.files && !has("records", "calendar")],
  ["mine", "personal", ({ has }) => has("my") && has("mail", "records", "own", "calendar", "account")],
  ["open-mail", "personal", ({ has, around }) => around.mail && has("mail", "this", "reply", "page")],
  ["named", "page", ({ has }) => has("page", "selection")],
  ["mail", "personal", ({ has, is }) => has("mail", "records") && !is("draft", "find")],
  [
    "existing",
    "personal",
    ({ has, orders, is }) =>
      is("commit") && orders("pay", "commit", "remove", "change") && has("own", "calendar", "account", "my"),
  ],
  ["news", "web", ({ has }) => has("news")],
  ["pointed", "page", ({ has, around }) => around.page && has("this", "table", "cart")],
  ["told-of", "page", ({ has, is, around }) => around.page && is("answer") && has("them") && !has("live", "now")],
  ["site", "web", ({ has, is }) => has("site", "live") || is("find")],
  ["at-hand", "page", ({ is, around }) => around.page && is("summarize", "extract", "navigate", "prepare", "unclear")],
  [
    "elsewhere",
    "web",
    ({ is, has }) =>
      is("commit", "navigate") || (!is("draft") && has("now", "price")) || (is("compare") && has("goods", "costly")),
  ],
];

export function scopeByRules(request: Parse, around: Surroundings, task: Task | undefined): Verdict<ScopeName> {
  const view: View = {
    has: (...concepts) => concepts.some((concept) => request.concepts.has(concept)),
    orders: (...verbs) =>
      request.clauses.some(
        ({ verb, negated, content }) => !negated && !content && verb && verbs.includes(verb.concept),
      ),
    withholds: (concept) => request.clauses.some(({ verb, negated }) => negated && verb?.concept === concept),
    is: (...tasks) => task !== undefined && tasks.includes(task),
    around,
  };
  const [name, value] = SCOPES.find(([, , fits]) => fits(view)) ?? ["none", "general" as const];
  return { value, rule: `scope:${name}` };
}
