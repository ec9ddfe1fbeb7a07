import { fold } from "@/core/text/fold";
import { phraseTable } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import type { Question } from "@/core/understand/question";

const places = phraseTable({
  0: "1, first, first one, the first, the first one, đầu, đầu tiên, cái/cách đầu, cái/cách đầu tiên, cái/cách/số 1",
  1: "2, second, second one, the second, the second one, thứ hai, cái/cách thứ hai/2, cái/cách/số 2",
  2: "3, third, third one, the third, the third one, thứ ba, cái/cách thứ ba/3, cái/cách/số 3",
});

/** The value of the choice that was tapped, typed out, or named by its place. */
export function choiceFor(reply: string, choices: Question["choices"]): string | undefined {
  const tokens = tokenize(reply).filter(({ kind }) => kind !== "mark");
  const place = places.at(tokens, 0);
  const named = choices.find(({ label, value }) => value === reply || fold(label) === fold(reply.trim()));
  return (named ?? (place?.to === tokens.length ? choices[Number(place.values[0])] : undefined))?.value;
}
