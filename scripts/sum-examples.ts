import { readdirSync, readFileSync } from "node:fs";
import { buildInput } from "@/core/input/build";
import { Asked } from "@/core/skills/lookup/asked";
import type { SumScene } from "@/core/skills/lookup/sum/puzzle";

const FOLDER = `${import.meta.dirname}/../core/skills/lookup/sum/examples`;
const LINE = /^(?:\{(?<source>[^}]*)\} ?)?(?:\[(?<earlier>.*) => (?<last>[-\d.]+)%?\] ?)?(?<text>.+) => (?<sum>.+)$/;

export interface SumExample {
  line: string;
  /** Examples on one source stay together when some are held out. */
  group: string;
  /** One of the plain sums that the tests pin. */
  isBasic: boolean;
  asked: Asked;
  scene: SumScene;
  /** Undefined when the request is no sum. */
  answer?: number;
  /** The values on the way to the answer. */
  steps: number[];
}

/** Works out plain arithmetic, and notes each value on the way. */
function evaluate(sum: string, steps: number[]): number {
  const tokens = sum.match(/^-[\d.]+|[\d.]+%?|\S/g) ?? [];
  function factor(): number {
    const token = tokens.shift() ?? "";
    if (token !== "(") return parseFloat(token) / (token.endsWith("%") ? 100 : 1);
    const value = chain("+-");
    tokens.shift();
    return value;
  }
  function chain(signs: "+-" | "*/"): number {
    const operand = (): number => (signs === "+-" ? chain("*/") : factor());
    let value = operand();
    while (tokens[0] && signs.includes(tokens[0])) {
      const [sign, next] = [tokens.shift(), operand()];
      value = sign === "+" ? value + next : sign === "-" ? value - next : sign === "*" ? value * next : value / next;
      steps.push(value);
    }
    return value;
  }
  return chain("+-");
}

export function askedOf(text: string): Asked {
  const input = buildInput({ text });
  return new Asked(input.query.text_normalized, input.query.language, input);
}

/** A line is `{source | lines} [earlier request => answer] request => sum`, where `{}` is the source before. */
export function readSumExamples(): SumExample[] {
  let lines: string[] = [];
  return readdirSync(FOLDER)
    .flatMap((name) =>
      readFileSync(`${FOLDER}/${name}`, "utf8")
        .split("\n")
        .map((line) => ({ line, isBasic: name === "basics.txt" })),
    )
    .flatMap(({ line, isBasic }): SumExample | [] => {
      const { source, earlier = "", last, text, sum } = LINE.exec(line)?.groups ?? {};
      if (!text || !sum) return [];
      if (source) lines = source.split(" | ");
      const steps: number[] = [];
      const scene = {
        lines: source === undefined ? undefined : lines,
        last: last
          ? { value: Number(last), written: last, request: earlier, isPercent: sum.includes(`${last}%`) }
          : undefined,
      };
      const group = scene.lines?.[0] ?? line;
      return {
        line,
        group,
        isBasic,
        asked: askedOf(text),
        scene,
        steps,
        answer: sum === "none" ? undefined : evaluate(sum, steps),
      };
    });
}
