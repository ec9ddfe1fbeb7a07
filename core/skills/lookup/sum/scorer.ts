export const SLOTS = 2 ** 17;

/** Some evidence as slots of the weights, and what it adds to a reading's score. */
export interface Part {
  slots: number[];
  score: number;
}

function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return state;
}

/** Scores the evidence of one request, and keeps each part that it has scored. */
export class Scorer {
  private readonly parts = new Map<string, Map<string | number, Part>>();

  constructor(private readonly weights: Float32Array) {}

  /** `role` says what the evidence is for, and `key` tells this evidence from the request's other for that role. */
  part(role: string, key: string | number, evidence: () => string[]): Part {
    const own = this.parts.get(role) ?? this.parts.set(role, new Map()).get(role)!;
    let part = own.get(key);
    if (!part) {
      const salt = hash(role);
      const slots = evidence().map((sign) => Math.imul(hash(sign) ^ salt, 0x9e3779b1) >>> 15);
      part = { slots, score: this.sum(slots) };
      own.set(key, part);
    }
    return part;
  }

  /** For training, after the weights have changed. */
  refresh(): void {
    for (const own of this.parts.values()) for (const part of own.values()) part.score = this.sum(part.slots);
  }

  private sum(slots: number[]): number {
    let total = 0;
    for (const slot of slots) total += this.weights[slot]!;
    return total;
  }
}
