import { buildInput } from "@/core/input/build";
import { judge } from "@/core/skills/research/judge";
import { makePlan } from "@/core/skills/research/reason";
import { wishOf } from "@/core/skills/research/wish";
import { understand } from "@/core/understand/understand";

export const start = () => ({
  async run({ query, candidate: { title, price, currency } }) {
    const { task_spec: spec } = await understand(buildInput({ text: query }));
    const plan = makePlan(wishOf(spec), spec.context.language);
    const [{ decision, reason }] = judge(
      [{ name: title, price: price ?? undefined, currency: currency ?? undefined }],
      plan,
    );
    return { decision, reason };
  },
});
