import { termReader } from "@/core/text/terms";
import { languageOf, passagesOf, type Passage, type Source } from "./passages";

const LEAD_BONUS = 0.6;
const TITLE_BONUS = 2;
/** What a word is still worth once the summary has used it. */
const REPEAT_DISCOUNT = 0.25;
/** A sentence with this share of its words in a chosen one says the same. */
const SAME = 0.8;
/** From this many sentences on, a text has parts, and a summary should draw on each. */
const LONG = 60;
/** What a sentence of a long text is still worth right beside a chosen one. */
const BESIDE_DISCOUNT = 0.4;

function readsAsSentence({ text }: Passage): boolean {
  return text.length >= 30 && /[.!?…]["'”’)\]]*(\[\w+\])*$/.test(text);
}

/** Up to `count` sentences that best cover a source without repeating each other, in the source's order. */
export function summarize(source: Source, count: number): Passage[] {
  const all = passagesOf([source]);
  const whole = all.filter(readsAsSentence);
  const passages = whole.length >= Math.min(count, all.length / 4) && whole.length > 0 ? whole : all;
  const read = termReader(languageOf(passages));
  const keysOf = (text: string): string[] => [...new Set(read(text).flatMap(({ key, stop }) => (stop ? [] : key)))];

  const keys = passages.map(({ text }) => keysOf(text));
  const worth = new Map<string, number>();
  for (const own of keys) for (const key of own) worth.set(key, (worth.get(key) ?? 0) + 1);
  const inTitle = new Set(keysOf(source.title));
  for (const [key, times] of worth) worth.set(key, Math.log(0.3 + times) * (inTitle.has(key) ? TITLE_BONUS : 1));

  /** What each sentence's score is multiplied by: 0 once it has been said. */
  const favour = keys.map((_, at) => 1 + LEAD_BONUS / Math.sqrt(at + 1));
  const reach = passages.length >= LONG && count > 2 ? passages.length / count : 0;
  const chosen = new Set<number>();
  while (chosen.size < count) {
    let best = { at: -1, score: -1 };
    keys.forEach((own, at) => {
      const density = own.reduce((sum, key) => sum + (worth.get(key) ?? 0), 0) / Math.max(own.length, 10) ** 0.75;
      if (favour[at]! > 0 && density * favour[at]! > best.score) best = { at, score: density * favour[at]! };
    });
    if (best.at < 0) break;
    chosen.add(best.at);
    const said = new Set(keys[best.at]);
    for (const key of said) worth.set(key, (worth.get(key) ?? 0) * REPEAT_DISCOUNT);
    keys.forEach((own, at) => {
      const distance = Math.abs(at - best.at);
      if (own.filter((key) => said.has(key)).length >= own.length * SAME) favour[at] = 0;
      else if (distance < reach) favour[at]! *= BESIDE_DISCOUNT + ((1 - BESIDE_DISCOUNT) * distance) / reach;
    });
  }
  return passages.filter((_, at) => chosen.has(at));
}
