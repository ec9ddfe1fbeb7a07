import type { Language } from "@/core/text/language";
import type { Block, Citation, Command } from "@/core/turn/result";

export interface BlockProps<Kind extends Block["kind"]> {
  block: Extract<Block, { kind: Kind }>;
  /** The reply's language. */
  language: Language;
  citations: Citation[];
  onCite(citation: Citation): void;
  onCommand(command: Command): void;
}
