/** A size with its bound: "≥ 5 lít". */
export function boundedText({ text, least, most }: { text: string; least?: boolean; most?: boolean }): string {
  return `${least ? "≥ " : most ? "≤ " : ""}${text}`;
}
