import { understand } from "@/core/understand/understand";
import { describedInput } from "../../understand/described-input";

export const start = () => ({
  run: async (described) => (await understand(describedInput(described))).task_spec,
});
