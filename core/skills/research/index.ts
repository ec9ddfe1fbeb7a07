import { FIT, type Skill } from "@/core/turn/skill";

export const research: Skill = { name: "research", serves: () => FIT.none, run: async () => ({ kind: "pass" }) };
