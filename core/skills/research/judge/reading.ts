import { findMentions, type Mention } from "./kinds";
import { covers, type Found } from "./phrases";
import { findMeasures, type Measure } from "./signs";
import type { Title } from "./title";

export interface Reading {
  title: Title;
  mentions: Mention[];
  neutral: Found<unknown>[];
  measures: Measure[];
}

/** `own` adds mentions of a kind that the vocabulary lacks. */
export function read(title: Title, own: Mention[] = []): Reading {
  const { mentions, neutral } = findMentions(title);
  const added = own.filter(({ from }) => !covers(mentions, from));
  const all = [...mentions.filter(({ from }) => !covers(added, from)), ...added].sort((a, b) => a.from - b.from);
  return { title, mentions: all, neutral, measures: findMeasures(title) };
}
