import type { ReactElement } from "react";
import type { BlockProps } from "./props";

export function ModelOffer({ block }: BlockProps<"model_offer">): ReactElement {
  return <p className="text-xs text-muted">{block.text}</p>;
}
