export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * share) / 100) - 1];
export const median = (values) => percentile(values, 50);
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
