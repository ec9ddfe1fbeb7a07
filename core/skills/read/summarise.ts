import type { Passage } from "@/core/answer/passages";
import { summarize } from "@/core/answer/summary";
import { discussion } from "@/core/answer/thread";
import { withCitedWriting } from "@/core/answer/write";
import type { Block, Claim, Result } from "@/core/turn/result";
import { Citing } from "./citing";
import type { Shape } from "./memory";
import { messages } from "./messages";
import type { Reader, Reading } from "./sources/reading";

/** A model is given more of the text than is shown, drawn from all of it. */
const FOR_MODEL = { cpu: 6, webgpu: 16, endpoint: 40 };

const lengthAsked = ({ count, mostWords }: Shape): string =>
  mostWords ? `at most ${mostWords} words` : count === 1 ? "one sentence" : `at most ${count} short sentences`;

/** As many whole sentences as fit in a number of words; if none does, the best one, cut. */
function withinWords(source: Reading, { count, mostWords }: Shape, citing: Citing): Claim[] {
  const wordsIn = (passages: Passage[]): string[] => passages.flatMap(({ text }) => text.split(" "));
  let passages = summarize(source, count);
  if (!mostWords) return citing.claims(passages);
  while (passages.length > 1 && wordsIn(passages).length > mostWords) passages = summarize(source, passages.length - 1);
  const words = wordsIn(passages);
  const claims = citing.claims(passages);
  return words.length > mostWords
    ? claims.map((claim) => ({ ...claim, text: `${words.slice(0, mostWords).join(" ")}…` }))
    : claims;
}

export function summarise(sources: Reading[], shape: Shape, reader: Reader): Promise<Result> {
  const citing = new Citing();
  const blocks = sources.map((source): Block => ({
    kind: "text",
    form: shape.form,
    title: sources.length > 1 ? source.title : undefined,
    claims: withinWords(source, shape, citing),
  }));
  const further = reader.model ? Math.ceil(FOR_MODEL[reader.model.info.backend] / sources.length) : 0;
  if (further > shape.count) for (const source of sources) citing.claims(summarize(source, further));
  const instruction = `Summarise the passages in ${lengthAsked(shape)}.`;
  return withCitedWriting(
    { status: "done", blocks, citations: citing.citations },
    instruction,
    reader.language,
    reader,
  );
}

/** What the people of a thread agree and disagree on. */
export function summariseThread(source: Reading, shape: Shape, reader: Reader): Promise<Result> {
  const say = messages[reader.language];
  const citing = new Citing();
  const { opening, shared, disputes, others } = discussion(
    source,
    source.posts ?? [],
    source.isThread ?? false,
    shape.count,
  );
  const agreed = shared.map((view) => ({
    text: `${view[0]!.text} (${say.posts(view.length)})`,
    citations: view.slice(0, 4).map((passage) => citing.add(passage)),
  }));
  const sections: [string, Claim[]][] = [
    [say.opening, citing.claims(opening)],
    [say.agree, agreed],
    [
      say.disagree,
      disputes.map((sides) => ({
        text: sides.map(({ text }) => `“${text}”`).join(" ↔ "),
        citations: sides.map((side) => citing.add(side)),
      })),
    ],
    [say.others, citing.claims(others)],
  ];
  const blocks = sections.flatMap(([title, claims]): Block | [] =>
    claims.length > 0 ? { kind: "text", form: "bullets", title, claims } : [],
  );
  const instruction = `The passages are posts by different people. Say what they agree and disagree on, in ${lengthAsked(shape)}.`;
  return withCitedWriting(
    { status: "done", blocks, citations: citing.citations },
    instruction,
    reader.language,
    reader,
  );
}
