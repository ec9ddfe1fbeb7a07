import type { ScopeName, Task } from "./labels";
import type { Clause } from "./clause";
import type { Parse } from "./parse";
import type { Surroundings } from "./surroundings";
import type { Verdict } from "./task-rules";

export interface Evidence {
  request: Parse;
  around: Surroundings;
  money: boolean;
  task?: Verdict<Task>;
  scope: Verdict<ScopeName>;
}

/** Past this many tokens a clause is pasted text. */
const MOST_TOKENS = 28;
const GRAM = 4;

function wordFeatures({ tokens, verb }: Clause, add: (feature: string) => void): void {
  let before = "^";
  for (const { kind, key, word } of tokens.slice(0, MOST_TOKENS)) {
    const name = kind === "digits" ? "#" : kind === "address" ? (key.includes("@") ? "@" : "www") : key;
    add(`w:${name}`);
    add(`b:${before} ${name}`);
    if (word !== key) add(`d:${word}`);
    if (kind === "word" && key.length > GRAM)
      for (let i = 0; i + GRAM <= key.length + 1; i++) add(`g:${`^${key}`.slice(i, i + GRAM)}`);
    before = name;
  }
  add(`b:${before} $`);
  if (verb?.leads) add(`h:${tokens[verb.from]!.key}`);
}

/** What the scorer sees: words, word pairs, letter runs, concepts and their pairs, the surroundings, and the rules' verdicts. */
export function featuresOf({ request, around, money, task, scope }: Evidence): string[] {
  const features = new Set(["bias"]);
  const add = (feature: string): void => void features.add(feature);
  const places = Object.entries(around).flatMap(([name, present]) => (present ? [name] : []));
  if (!around.page && !around.files) places.push("nothing");
  const counted = request.clauses.filter(({ negated, content }) => !negated && !content).slice(0, 8);
  for (const { negated, content, verb } of request.clauses) {
    if (negated) add(`not:${verb?.concept}`);
    if (content) add("content");
  }
  for (const [i, clause] of counted.entries()) {
    wordFeatures(clause, add);
    const mood = clause.question ? "asks" : clause.verb?.leads ? clause.verb.concept : "says";
    add(`m:${mood}`);
    if (i > 0 && mood !== "says") add(`later:${mood}`);
    if (money) add(`m:${mood} money`);
    for (const place of places) add(`m:${mood} ${place}`);
    for (const [at, { concept, from }] of clause.mentions.slice(0, MOST_TOKENS).entries()) {
      add(`c:${concept}`);
      add(`m:${mood} c:${concept}`);
      add(`cc:${clause.mentions[at - 1]?.concept} ${concept}`);
      for (const place of places) if (from < MOST_TOKENS) add(`c:${concept} ${place}`);
    }
  }
  const size = counted.reduce((sum, { tokens }) => sum + tokens.length, 0);
  add(`size:${Math.min(4, Math.floor(size / 3))}`);
  add(`names:${Math.min(2, request.names)} ${task?.value}`);
  add(`names:${Math.min(1, request.names)} ${task?.rule} ${places.at(-1)}`);
  add(`rule:${task?.rule} ${scope.rule} ${places.at(-1)}`);
  if (request.quoted) add("quoted");
  if (money) add("money");
  for (const place of places) add(`in:${place}`);
  add(`rule:${task?.value}`);
  add(`rule:${task?.rule} ${task?.value}`);
  add(`rule:${scope.value}`);
  add(`rule:${scope.rule}`);
  add(`rule:${scope.rule} ${task?.value}`);
  for (const place of places) add(`rule:${task?.value} ${place}`);
  return [...features];
}

/** FNV-1a. The weights are stored by hash, which keeps them small. */
export function hashOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < feature.length; i++) hash = Math.imul(hash ^ feature.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
