import { z } from "zod";
import { UnifiedInputCore } from "@/core/input/schema";
import { TaskSpecV1 } from "./spec";

export const QUOutputV1 = z.object({
  input_core: UnifiedInputCore,
  task_spec: TaskSpecV1,
  telemetry: z.object({
    /** "model" only when the model gave a usable reply in time. */
    path: z.enum(["rules", "model"]),
    rules_ms: z.number(),
    model_ms: z.number(),
    total_ms: z.number(),
    tokens_in: z.number(),
    tokens_out: z.number(),
    rules_fired: z.array(z.string()),
  }),
});
export type QUOutputV1 = z.infer<typeof QUOutputV1>;
