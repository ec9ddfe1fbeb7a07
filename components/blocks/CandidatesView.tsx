import type { ReactElement } from "react";
import type { BlockProps } from "./props";

export function CandidatesView({ block }: BlockProps<"candidates">): ReactElement {
  return <div data-block={block.kind} />;
}
