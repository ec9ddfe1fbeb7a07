import type { Asked } from "./answer";
import type { Shape } from "./shape";

/** What a follow-up may lean on. */
export interface Memory {
  asked?: Asked;
  shape?: Shape;
  /** The tabs that were read. */
  tabs?: number[];
}
