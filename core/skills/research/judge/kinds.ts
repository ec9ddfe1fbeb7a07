import { lazy } from "@/core/text/lazy";
import { COMPONENTS, DEVICES } from "../vocabulary/devices";
import { ANIMALS, GOODS } from "../vocabulary/goods";
import * as lookAlikes from "../vocabulary/look-alikes";
import { listOf, Phrases, type Found } from "./phrases";
import type { Title } from "./title";

export type Role = "goods" | "component" | "animal" | "accessory" | "part" | "supply" | "toy" | "media" | "service";

export interface Kind {
  role: Role;
  /** English first. */
  names: string[];
  parent?: Kind;
  /** Other kinds that someone who asks for this one accepts. */
  alsoCounts: Kind[];
  /** Sold by electronics shops. */
  device?: boolean;
  /** In USD. */
  lowestPrice?: number;
}

export interface Naming {
  kind: Kind;
  /** A product line, which implies the kind without naming it. */
  line?: string;
  broad?: boolean;
  english?: boolean;
  /** A Vietnamese name borrowed from English: "laptop". */
  borrowed?: boolean;
}

export type Mention = Found<Naming>;

const SECTIONS: [string, Role][] = [
  [DEVICES, "goods"],
  [COMPONENTS, "component"],
  [lookAlikes.ACCESSORIES, "accessory"],
  [GOODS, "goods"],
  [ANIMALS, "animal"],
  [lookAlikes.PARTS, "part"],
  [lookAlikes.SUPPLIES, "supply"],
  [lookAlikes.TOYS, "toy"],
  [lookAlikes.MEDIA, "media"],
  [lookAlikes.SERVICES, "service"],
];

function ownRows(row: string): string[] {
  if (!row.startsWith("~")) return [row];
  return row
    .slice(1)
    .split(";")
    .flatMap((column, at) => listOf(column).map((name) => ";".repeat(at) + name));
}

const namings = lazy(() => {
  const phrases = new Phrases<Naming | undefined>();
  const byName = new Map<string, Kind>();
  for (const phrase of listOf(lookAlikes.NOT_KINDS.replace(";", ","))) phrases.add(phrase, undefined);
  for (const [section, role] of SECTIONS) {
    const above: Kind[] = [];
    for (const row of section.split("\n").filter(Boolean).flatMap(ownRows)) {
      const depth = row.search(/\S/);
      const [en = [], vi = [], lines = [], [lowest] = []] = row.split(";").map(listOf);
      const names = [...en, ...vi].map((name) => name.replace("*", ""));
      const kind: Kind = {
        role,
        names,
        parent: above[depth - 1],
        alsoCounts: [],
        lowestPrice: Number(lowest) || undefined,
      };
      kind.device = section === DEVICES || section === COMPONENTS;
      above[depth] = kind;
      for (const name of names) if (!byName.has(name)) byName.set(name, kind);
      for (const name of vi)
        phrases.add(name, { kind, broad: name.startsWith("*"), borrowed: en.includes(name) }, "vi");
      for (const name of en) phrases.add(name, { kind, broad: name.startsWith("*"), english: true }, "en");
      for (const line of lines) phrases.add(line, { kind, line });
    }
  }
  for (const row of lookAlikes.ALSO_COUNTS.split("\n")) {
    const [asked, ...others] = listOf(row).flatMap((name) => byName.get(name) ?? []);
    asked?.alsoCounts.push(...others);
  }
  return phrases;
});

/** The kinds that a title names, and the phrases that only seem to name one. */
export function findMentions(title: Title): { mentions: Mention[]; neutral: Found<unknown>[] } {
  // Letters in a code or after a count are no name: "CLI8PC", "WMR-CAP2", "2 pc".
  const isCode = ({ from, to, value }: Found<Naming | undefined>): boolean => {
    const [before, word, after] = [title.words[from - 1], title.words[from], title.words[to]];
    if (to - from > 1 || !word) return false;
    if (after?.glued && !value?.line && /^[A-Z]{2,3}$/.test(word.text) && !value?.kind.device) return true;
    return before?.number !== undefined && (word.glued || word.key === "pc");
  };
  const found = namings()
    .all(title)
    .filter((each) => !isCode(each));
  return {
    mentions: found.flatMap(({ from, to, value }) => {
      return value
        ? { from, to, value: value.borrowed && !title.vietnamese ? { ...value, english: true } : value }
        : [];
    }),
    neutral: found.filter(({ value }) => !value),
  };
}

export function isSortOf(kind: Kind | undefined, wider: Kind): boolean {
  return kind !== undefined && (kind === wider || isSortOf(kind.parent, wider));
}

/** Bought for the sake of something else. */
export function servesAnother({ role }: Kind): boolean {
  return role !== "goods" && role !== "animal";
}
