import { understand, warmUp } from "@/core/understand/understand";
import { describedInput } from "../../understand/described-input";

export function start() {
  warmUp();
  return { run: async (described) => (await understand(describedInput(described))).task_spec };
}
