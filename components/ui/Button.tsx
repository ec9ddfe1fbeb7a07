import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";

const LOOKS = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  plain: "border border-line bg-surface hover:bg-sunken",
  quiet: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border border-line bg-surface text-danger hover:bg-danger-soft",
};

interface ButtonProps extends ComponentProps<"button"> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

export function Button({ look = "plain", icon: Icon, className = "", children, ...props }: ButtonProps): ReactElement {
  const shape = children ? "min-h-8 px-3 py-1" : "size-8 shrink-0";
  return (
    <button
      type="button"
      className={`inline-flex items-center justify-center gap-1.5 rounded-lg font-medium transition-colors disabled:opacity-45 ${shape} ${LOOKS[look]} ${className}`}
      {...props}
    >
      {Icon && <Icon aria-hidden size={children ? 15 : 16} className="shrink-0" />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...props }: ButtonProps & { label: string; icon: LucideIcon }): ReactElement {
  return <Button look="quiet" aria-label={label} title={label} {...props} />;
}
