/** What can pass for the wanted product in a shop's results. Apart from the plan's schema, so the panel needs no zod. */
export const LOOK_ALIKES = [
  "accessory",
  "part",
  "toy",
  "service",
  "used",
  "other_model",
  "too_cheap",
  "sold_out",
] as const;
export type LookAlike = (typeof LOOK_ALIKES)[number];
