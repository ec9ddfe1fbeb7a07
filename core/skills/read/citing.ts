import { cite, type Passage } from "@/core/answer/passages";
import type { Citation, Claim } from "@/core/turn/result";

/** Numbers the passages of a result as they are first used. */
export class Citing {
  readonly citations: Citation[] = [];
  private readonly numbers = new Map<string, number>();

  add(passage: Passage): number {
    const citation = cite(passage);
    const key = JSON.stringify(citation);
    if (!this.numbers.has(key)) this.numbers.set(key, this.citations.push(citation) - 1);
    return this.numbers.get(key)!;
  }

  claims(passages: Passage[]): Claim[] {
    return passages.map((passage) => ({ text: passage.text, citations: [this.add(passage)] }));
  }
}
