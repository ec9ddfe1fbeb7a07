import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

const TONES = {
  info: { Icon: Info, box: "bg-sunken", icon: "text-muted" },
  success: { Icon: CircleCheck, box: "bg-accent-soft", icon: "text-accent" },
  warning: { Icon: TriangleAlert, box: "bg-warning-soft", icon: "text-warning" },
  error: { Icon: CircleAlert, box: "bg-danger-soft", icon: "text-danger" },
};

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactElement {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div role={tone === "error" ? "alert" : undefined} className={`flex gap-2 rounded-xl px-3 py-2 ${box}`}>
      <Icon aria-hidden size={15} className={`mt-[3px] shrink-0 ${icon}`} />
      <div className="min-w-0 flex-1 space-y-2">{children}</div>
    </div>
  );
}
