import { understand, warmUp } from "@/core/understand/understand";
import { startModel } from "../../models/endpoint-model";
import { describedInput } from "../../understand/described-input";

export async function start(options) {
  const { model, stop } = options.model ? await startModel(options.model) : {};
  warmUp();
  return { run: async (described) => (await understand(describedInput(described), model)).task_spec, stop };
}
