import { Plan } from "./plan";

/** Fields of a step that name columns, and fields that hold a request's own values. */
const COLUMNS = new Set(["column", "columns", "other", "by", "across", "as", "names", "tiesOn"]);
const VALUES = new Set(["values", "value", "count"]);

export interface Template {
  steps: unknown[];
  args: unknown[];
}

function mapFields(node: object, change: (value: unknown, key: string) => unknown): object {
  const fields = Object.entries(node).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    fields.sort(([a], [b]) => a.localeCompare(b)).map(([key, value]) => [key, change(value, key)]),
  );
}

/** Splits a plan into its shape and its arguments. A column is one argument, however often the plan names it. */
export function toTemplate(plan: Plan): Template {
  const args: unknown[] = [];
  const open = (node: unknown, key: string): unknown => {
    if (VALUES.has(key)) return { param: args.push(node) - 1 };
    if (Array.isArray(node)) return node.map((item) => open(item, key));
    if (COLUMNS.has(key)) return { param: args.includes(node) ? args.indexOf(node) : args.push(node) - 1 };
    return node instanceof Object ? mapFields(node, open) : node;
  };
  return { steps: plan.map((step) => open(step, "")), args };
}

/** The plan that these arguments give, or undefined when they give none. */
export function bind({ steps, args }: Template): Plan | undefined {
  const fill = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(fill);
    if (!(node instanceof Object)) return node;
    return "param" in node ? args[node.param as number] : mapFields(node, fill);
  };
  return Plan.safeParse(fill(steps)).data;
}
