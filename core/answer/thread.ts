import { wordSet } from "@/core/text/lazy";
import { phraseTable } from "@/core/text/phrases";
import { termReader } from "@/core/text/terms";
import { tokenize } from "@/core/text/tokens";
import { languageOf, passagesOf, type Passage, type Source } from "./passages";
import { summarize } from "./summary";

export interface Discussion {
  opening: Passage[];
  /** Each view, with a sentence from each post that holds it, the most typical first. */
  shared: Passage[][];
  disputes: [Passage, Passage][];
  others: Passage[];
}

interface Remark {
  passage: Passage;
  speaker: string;
  keys: Set<string>;
  /** 1 for, -1 against, 0 neither. */
  stance: number;
}

const stances = phraseTable({
  good: `tốt, ngon, ổn, bền, đẹp, mượt, thích, đáng, nên, trâu, rẻ, nhanh, tuyệt, ưng, hài lòng, đồng ý, ủng hộ, hợp lý, tiện, êm,
    good/great/excellent/love/loved/best/better/fine/solid/reliable/recommend/worth/agree/fast/cheap/happy/amazing/easy/works/comfortable`,
  bad: `tệ, dở, kém, chán, lỗi, hỏng, đắt, mắc, chậm, yếu, nóng, lag, ồn, tụt, thất vọng, phản đối, vô lý, bất tiện,
    bad/terrible/awful/poor/hate/worst/worse/broke/broken/slow/expensive/overpriced/disagree/disappointing/avoid/useless/wrong/noisy/weak/dies`,
  not: "không, chẳng, chả, chưa, đừng, not/never/no/hardly/don't/doesn't/isn't/wasn't/wouldn't/can't/didn't/won't",
});
const CHATTER = wordSet("think realli veri just like get got all my mine thay bac em nghi thi qua lam dung kha cung");
/** How far a "not" reaches, in words. */
const NEGATION_REACH = 3;
/** Every pair of remarks is compared. */
const MOST_REMARKS = 600;
const SAME_SUBJECT = 0.16;

function stanceOf(text: string): { stance: number; judging: string } {
  const tokens = tokenize(text);
  let [sum, negatedUntil, judging] = [0, -1, ""];
  for (const { from, to, values } of stances.scan(tokens)) {
    if (values[0] === "not") negatedUntil = to + NEGATION_REACH;
    else sum += (values[0] === "good" ? 1 : -1) * (from < negatedUntil ? -1 : 1);
    judging += ` ${text.slice(tokens[from]!.start, tokens[to - 1]!.end)}`;
  }
  return { stance: Math.sign(sum), judging };
}

/** Groups the remarks of a thread by subject, and sets those for against those against. */
export function discussion(
  page: Source,
  posts: { author?: string; paragraphs: string[] }[],
  hasOpening: boolean,
  count: number,
): Discussion {
  const sourceOf = (own: typeof posts): Source => ({
    ...page,
    paragraphs: own.flatMap(({ author, paragraphs }) => paragraphs.map((text) => ({ text, locator: author }))),
  });
  const replies = posts.slice(hasOpening ? 1 : 0);
  const read = termReader(languageOf(sourceOf(replies).paragraphs));
  const keysOf = (text: string): string[] =>
    read(text).flatMap(({ key, stop }) => (stop || CHATTER.has(key) ? [] : key));
  const said = replies.flatMap((post, at) =>
    passagesOf([sourceOf([post])]).flatMap((passage) =>
      passage.text.length < 15 || passage.text.endsWith("?") ? [] : { passage, speaker: post.author ?? String(at) },
    ),
  );
  const stride = Math.ceil(said.length / MOST_REMARKS);
  const remarks = said
    .filter((_, at) => at % stride === 0)
    .map((remark): Remark => {
      const { stance, judging } = stanceOf(remark.passage.text);
      const judged = keysOf(judging);
      return { ...remark, stance, keys: new Set(keysOf(remark.passage.text).filter((key) => !judged.includes(key))) };
    });

  const holders = Map.groupBy(
    remarks.flatMap(({ keys }) => [...keys]),
    (key) => key,
  );
  // A word that only one remark has says nothing of which remarks go together.
  const weights = new Map(
    [...holders].map(([key, { length }]) => [key, length > 1 ? Math.log(1 + remarks.length / length) : 0.5]),
  );
  const weightOf = (keys: string[]): number => keys.reduce((sum, key) => sum + (weights.get(key) ?? 0), 0);
  const sizes = new Map(remarks.map((remark) => [remark, weightOf([...remark.keys]) || 1]));
  const likeness = (a: Remark, b: Remark): number =>
    weightOf([...a.keys].filter((key) => b.keys.has(key))) / Math.sqrt(sizes.get(a)! * sizes.get(b)!);
  const subjects = remarks.map((seed) => {
    const near = remarks.flatMap((other) =>
      other.speaker === seed.speaker ? [] : { other, likeness: likeness(seed, other) },
    );
    const close = near.filter((own) => own.likeness >= SAME_SUBJECT).sort((a, b) => b.likeness - a.likeness);
    return {
      group: [seed, ...close.map(({ other }) => other)],
      weight: close.reduce((sum, own) => sum + own.likeness, seed.stance ? 0.3 : 0),
    };
  });

  const found: Discussion = {
    opening: hasOpening ? summarize(sourceOf(posts.slice(0, 1)), 1) : [],
    shared: [],
    disputes: [],
    others: [],
  };
  const used = new Set<Remark>();
  const room = (): number => count - found.shared.length - found.disputes.length;
  for (const { group } of subjects.sort((a, b) => b.weight - a.weight)) {
    const fresh = group.filter((remark) => !used.has(remark));
    const voices = fresh.filter((remark, at) => fresh.findIndex(({ speaker }) => speaker === remark.speaker) === at);
    if (room() === 0 || voices[0] !== group[0] || voices.length < 2) continue;
    const [pro, con] = [1, -1].map((side) => voices.find(({ stance }) => stance === side));
    if (pro && con) found.disputes.push([pro.passage, con.passage]);
    else found.shared.push(voices.map(({ passage }) => passage));
    for (const remark of fresh) used.add(remark);
  }
  const rest = remarks.flatMap((remark) =>
    used.has(remark) ? [] : { text: remark.passage.text, locator: remark.passage.source.paragraphs[0]?.locator },
  );
  found.others = summarize(
    { ...page, paragraphs: remarks.length > 0 ? rest : sourceOf(replies).paragraphs },
    Math.min(room(), used.size > 0 ? 2 : count),
  );
  return found;
}
