import type { ReactElement } from "react";

export function Logo({ size }: { size: number }): ReactElement {
  return <img src="/icon/128.png" alt="" width={size} height={size} />;
}
