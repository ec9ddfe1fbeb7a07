/** What can pass for the wanted product in a shop's results. */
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
