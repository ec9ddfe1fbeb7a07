import { proseLanguage, termReader } from "@/core/text/terms";
import { passagesOf, type Passage, type Source } from "./passages";

const LEAD_BONUS = 0.6;
const TITLE_BONUS = 2;
/** What a word is still worth once the summary has used it. */
const REPEAT_DISCOUNT = 0.25;

function readsAsSentence({ text }: Passage): boolean {
  return text.length >= 40 && /[.!?…]["'”’)\]]*(\[\w+\])*$/.test(text);
}

/** The `count` sentences that best cover a source without repeating each other, in the source's order. */
export function summarize(source: Source, count: number): Passage[] {
  const all = passagesOf([source]);
  const whole = all.filter(readsAsSentence);
  const passages = whole.length >= Math.min(count, all.length / 4) && whole.length > 0 ? whole : all;
  const read = termReader(
    proseLanguage(
      passages
        .slice(0, 30)
        .map(({ text }) => text)
        .join(" "),
    ),
  );
  const keysOf = (text: string): string[] => [...new Set(read(text).flatMap(({ key, stop }) => (stop ? [] : key)))];

  const keys = passages.map(({ text }) => keysOf(text));
  const worth = new Map<string, number>();
  for (const key of keys.flat()) worth.set(key, (worth.get(key) ?? 0) + 1);
  const inTitle = new Set(keysOf(source.title));
  for (const [key, times] of worth) worth.set(key, Math.log(0.3 + times) * (inTitle.has(key) ? TITLE_BONUS : 1));

  const chosen = new Set<number>();
  while (chosen.size < Math.min(count, passages.length)) {
    let best = { at: 0, score: -1 };
    keys.forEach((own, at) => {
      if (chosen.has(at)) return;
      const density = own.reduce((sum, key) => sum + (worth.get(key) ?? 0), 0) / Math.max(own.length, 10) ** 0.75;
      const score = density * (1 + LEAD_BONUS / Math.sqrt(at + 1));
      if (score > best.score) best = { at, score };
    });
    chosen.add(best.at);
    for (const key of keys[best.at] ?? []) worth.set(key, (worth.get(key) ?? 0) * REPEAT_DISCOUNT);
  }
  return passages.filter((_, at) => chosen.has(at));
}
