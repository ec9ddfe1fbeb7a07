import type { z } from "zod";

/** Something the background may ask of a page. Arguments are checked on arrival; results must be plain JSON. */
export interface PageCall<Args, Value> {
  args: z.ZodType<Args>;
  run(document: Document, args: Args): Value | Promise<Value>;
}

export function pageCall<Args, Value>(
  args: z.ZodType<Args>,
  run: (document: Document, args: Args) => Value | Promise<Value>,
): PageCall<Args, Value> {
  return { args, run };
}
