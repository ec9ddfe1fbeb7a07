import { ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

export function Fold({
  title,
  open,
  children,
}: {
  title: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <details open={open} className="[&[open]>summary>svg]:rotate-90">
      <summary className="flex min-h-6 list-none items-center gap-1 rounded text-xs text-muted hover:text-ink">
        <ChevronRight aria-hidden size={13} className="shrink-0 transition-transform" />
        <span className="min-w-0">{title}</span>
      </summary>
      <div className="pt-1.5">{children}</div>
    </details>
  );
}
