import { z } from "zod";
import type { Completion, Model, Prompt } from "./port";

/** The model's reply as checked data, or undefined when it fails, is late or is wrong in form. */
export async function askJson<T>(
  model: Model,
  prompt: Prompt,
  schema: z.ZodType<T>,
  signal?: AbortSignal,
): Promise<(Completion & { value: T }) | undefined> {
  try {
    const completion = await model.complete(prompt, { schema: z.toJSONSchema(schema), signal });
    return { ...completion, value: schema.parse(JSON.parse(completion.text)) };
  } catch {
    return undefined;
  }
}
