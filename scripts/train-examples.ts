// Reads scripts/examples/*.txt. A line "# task scope surroundings" labels the lines under it, where " | " separates
// requests, {a/b} is a choice and $name is a line of slots.txt. Surroundings are letters, one drawn for each copy.
import { readdirSync, readFileSync } from "node:fs";
import { fold } from "@/core/text/fold";
import { hashOf } from "@/core/understand/features";
import type { Surroundings } from "@/core/understand/surroundings";

export interface Example {
  text: string;
  around: Surroundings;
  task: string;
  scope: string;
  /** The line that it was drawn from. Copies of one line stay on one side of a validation split. */
  source: number;
}

const FOLDER = `${import.meta.dirname}/examples`;
/** `*` is anything: the request does not depend on what is open. */
const ANYTHING = "--------aaapptfo";
const VI_OPENINGS = ["", "", "", "", "", "", "", "bạn ơi ", "làm ơn ", "vui lòng ", "ê ", "này, ", "à "];
const VI_CLOSINGS = ["", "", "", "", "", " nhé", " nha", " ạ", " với", "."];
const EN_OPENINGS = ["", "", "", "", "", "", "", "hey ", "ok ", "hi, ", "quick one: ", "assistant "];
const EN_CLOSINGS = ["", "", "", "", "", " please", " thanks", "."];

export function seeded(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function surroundings(letter: string): Surroundings {
  return {
    page: letter !== "-" && letter !== "F",
    tables: letter === "t",
    products: letter === "p",
    forms: letter === "f",
    mail: letter === "m",
    selection: letter === "s",
    files: letter === "F",
    chosenTabs: false,
  };
}

/** A third of the copies lose their diacritics, and a sixth lose every other word's. */
function typed(text: string, copy: number): string {
  if (copy % 3 === 2) return fold(text);
  return copy % 6 === 4
    ? text
        .split(" ")
        .map((word, i) => ((i + text.length) % 2 ? fold(word) : word))
        .join(" ")
    : text;
}

export function readExamples(): Example[] {
  let random = seeded(1);
  const pick = (choices: string | string[]): string => choices[Math.floor(random() * choices.length)]!;
  const lines = (file: string): string[] => readFileSync(`${FOLDER}/${file}`, "utf8").split("\n").filter(Boolean);
  const slots = new Map(lines("slots.txt").map((line) => line.split(" = ") as [string, string]));
  function expand(template: string): string {
    const next = template
      .replace(/\{([^{}]*)\}/g, (_, choices: string) => pick(choices.split("/")))
      .replace(/\$([a-z]+)/g, (_, name: string) => pick(slots.get(name)!.split(" | ")));
    return next === template ? next : expand(next);
  }
  const examples: Example[] = [];
  let source = 0;
  for (const file of readdirSync(FOLDER).sort()) {
    if (file === "slots.txt") continue;
    const isVietnamese = file.startsWith("vi");
    let [task, scope, letters] = ["", "", ""];
    for (const line of lines(file)) {
      if (line.startsWith("# ")) {
        [, task = "", scope = "", letters = ""] = line.replace("*", ANYTHING).split(" ");
        continue;
      }
      for (const template of line.split(" | ")) {
        source++;
        // Each line draws its own copies, so that adding one leaves the others as they were.
        random = seeded(hashOf(template));
        const copies = Math.min(24, 6 + 2 * (template.match(/[$/]/g)?.length ?? 0));
        for (let copy = 0; copy < copies; copy++) {
          const core = random() < 0.5 ? expand(template) : expand(template).replace(/\?$/, "");
          const closing = core.endsWith("?") ? "" : pick(isVietnamese ? VI_CLOSINGS : EN_CLOSINGS);
          const text = pick(isVietnamese ? VI_OPENINGS : EN_OPENINGS) + core + closing;
          const around = surroundings(pick(letters));
          examples.push({ text: isVietnamese ? typed(text, copy) : text, around, task, scope, source });
        }
      }
    }
  }
  return examples;
}
