import Decimal from "decimal.js";
import { among, beside, type Figure } from "./problem";
import { inBase, looseUnits, measured } from "./quantities";
import { shown, type Solver } from "./solution";
import { convert } from "./units";

/** "4,2 km ra mét", "5 ft 10 inches in cm", "how many minutes in a day". */
export const solveConversion: Solver = (problem) => {
  const { figures, items, has, asked } = problem;
  const loose = looseUnits(problem);
  if (problem.unknown > (problem.asks ? 4 : 1) || has("times", "divide", "split", "mean", "area", "perimeter"))
    return undefined;
  let given = figures.map(({ value, unit, written }) => ({ value, unit, written }));
  if (figures.length === 0 && loose.length === 2 && has("howMany", "ask") && problem.unknown <= 1) {
    const [one] = loose.splice(asked.opens("how many") ? 1 : 0, 1);
    given = [
      { value: new Decimal(has("half") ? 0.5 : 1), unit: one, written: `${has("half") ? "½" : 1} ${one!.symbol}` },
    ];
  }
  const dimension = given[0]?.unit?.dimension;
  const target = loose.findLast((unit) => unit.dimension === dimension);
  if (
    !target ||
    given.some(({ unit }) => unit?.dimension !== dimension) ||
    (given.length === 1 && given[0]!.unit === target)
  )
    return undefined;
  // A rate ("8 tiếng mỗi ngày") is not a conversion.
  if (
    figures.some((figure) => among(beside(problem, figure, 1).slice(0, 1), "per", "over")) ||
    (figures.length > 1 && has("per", "each"))
  )
    return undefined;
  const negative = (at: number): boolean => !!figures[at] && items[items.indexOf(figures[at]) - 1]?.kind === "minus";
  const value = Decimal.sum(
    ...given.map(({ value, unit }, at) =>
      convert(negative(at) || (at === 0 && asked.has("âm #")) ? value.neg() : value, unit!, target),
    ),
  );
  const said = given.map(({ written }, at) => `${negative(at) ? "−" : at ? "+ " : ""}${written}`).join(" ");
  const solution = measured(
    value.toSignificantDigits(15),
    target,
    [`${said} = ${shown(value, problem)} ${target.symbol}`],
    problem,
  );
  const decimal = dimension === "data" && !target.symbol.includes("i");
  return {
    ...solution,
    note: decimal
      ? asked.say("1 GB is 1,000 MB; 1 GiB is 1,024 MiB.", "1 GB là 1.000 MB; 1 GiB là 1.024 MiB.")
      : undefined,
  };
};

/** The area, perimeter or volume of a rectangle, box, triangle or circle. */
export const solveShape: Solver = (problem) => {
  const { figures, has } = problem;
  const unit = figures.find((figure) => figure.unit)?.unit;
  const target = looseUnits(problem).findLast(({ dimension }) => dimension === "area" || dimension === "volume");
  const kind = has("perimeter")
    ? "perimeter"
    : has("volume") || target?.dimension === "volume"
      ? "volume"
      : has("area") || target
        ? "area"
        : undefined;
  if (
    !kind ||
    !figures[0] ||
    figures.some((figure) => figure.money || figure.percent || (figure.unit && figure.unit.dimension !== "length"))
  )
    return undefined;
  // "rộng bằng 2/3 chiều dài" is a share of the first side.
  const sides = figures.map((figure) =>
    figure.unit
      ? convert(figure.value, figure.unit, unit!)
      : figure.fraction || (among(beside(problem, figure, -1), "times") && problem.asked.has("gấp"))
        ? figure.value.times(figures[0]!.value)
        : figure.value,
  );
  const power = { perimeter: 1, area: 2, volume: 3 }[kind];
  let factors: Decimal.Value[];
  if (has("circle", "diameter") && sides.length === 1 && kind !== "volume") {
    const radius = sides[0]!.div(has("diameter") ? 2 : 1);
    factors = [Decimal.acos(-1), radius, kind === "area" ? radius : 2];
  } else if (has("square") && sides.length === 1)
    factors = kind === "perimeter" ? [4, sides[0]!] : Array<Decimal>(power).fill(sides[0]!);
  else if (kind === "perimeter") factors = sides.length > 1 ? [sides.length === 2 ? 2 : 1, Decimal.sum(...sides)] : [];
  else factors = sides.length === power ? [...sides, ...(has("triangle") ? [0.5] : [])] : [];
  if (factors.length === 0 || (!unit && problem.unknown > 5)) return undefined;
  const value = factors.reduce((product: Decimal, factor) => product.times(factor), new Decimal(1));
  const working = [`${factors.map((factor) => shown(factor, problem)).join(" × ")} = ${shown(value, problem)}`];
  if (target && unit && power > 1)
    return measured(
      value
        .times(unit.size.pow(power))
        .times(power === 3 ? 1000 : 1)
        .div(target.size),
      target,
      working,
      problem,
    );
  return { value, working, form: "number", suffix: unit && unit.symbol + ["", "²", "³"][power - 1] };
};

/** Any one of distance, time and speed from the other two. */
export const solveJourney: Solver = (problem) => {
  const { figures } = problem;
  const of = (dimension: string): Figure[] => figures.filter(({ unit }) => unit?.dimension === dimension);
  const [[distance], times, [speed]] = [of("length"), of("time"), of("speed")];
  const known = [distance, times[0], speed].filter(Boolean).length;
  if (known !== 2 || figures.length !== 2 + Math.max(0, times.length - 1) || !problem.asks) return undefined;
  const hours = times[0] && Decimal.sum(...times.map(inBase)).div(3600);
  const target = looseUnits(problem).findLast(
    ({ dimension }) => dimension === (!speed ? "speed" : distance ? "time" : "length"),
  );
  const line = (sign: string, value: Decimal): string[] => [
    `${(distance ?? speed)!.written} ${sign} ${hours ? `${shown(hours, problem)} h` : speed!.written} = ${shown(value, problem)}`,
  ];
  if (!speed) {
    if (!target && !problem.has("speed")) return undefined;
    const value = target ? inBase(distance!).div(hours!).div(target.size) : distance!.value.div(hours!);
    return {
      value,
      form: "number",
      working: line("÷", value),
      suffix: target?.symbol ?? `${distance!.unit!.symbol}/h`,
    };
  }
  const value = distance
    ? inBase(distance)
        .div(inBase(speed))
        .times(3600)
        .div(target?.size ?? 3600)
    : inBase(speed)
        .times(hours!)
        .div(target?.size ?? (speed.unit!.symbol === "m/s" ? 1 : speed.unit!.size));
  const usual = distance ? "h" : ({ mph: "mi", "m/s": "m", kn: "nmi" }[speed.unit!.symbol] ?? "km");
  return {
    value,
    form: distance ? "duration" : "number",
    working: line(distance ? "÷" : "×", value),
    suffix: target?.symbol ?? usual,
  };
};
