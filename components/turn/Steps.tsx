import { Check, LoaderCircle } from "lucide-react";
import type { ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import type { Turn } from "@/core/turn/turn";
import { useMessages } from "../app-context";
import { Fold } from "../ui/Fold";

const messages = bilingual({
  en: { working: "Working…", steps: (count: number) => `${count} steps` },
  vi: { working: "Đang làm…", steps: (count: number) => `${count} bước` },
});

const LIVE_STEPS = 4;

/** Live while the turn runs, and one line afterwards. */
export function Steps({ turn: { state, steps, fraction } }: { turn: Turn }): ReactElement | null {
  const say = useMessages(messages);
  const running = state === "running";
  if (!running && steps.length < 2) return null;
  const shown = !running ? steps : steps.length ? steps.slice(-LIVE_STEPS) : [say.working];
  const list = (
    <ol className="space-y-1 text-xs text-muted">
      {shown.map((step, at) => {
        const current = running && at === shown.length - 1;
        const Icon = current ? LoaderCircle : Check;
        return (
          <li key={at} className="flex gap-1.5">
            <Icon
              aria-hidden
              size={13}
              className={`mt-0.5 shrink-0 ${current ? "text-accent motion-safe:animate-spin" : ""}`}
            />
            {step}
          </li>
        );
      })}
    </ol>
  );
  if (!running) return <Fold title={say.steps(steps.length)}>{list}</Fold>;
  return (
    <div className="space-y-1.5">
      {list}
      {fraction !== undefined && <progress aria-label={shown.at(-1)} value={fraction} className="block h-1.5 w-full" />}
    </div>
  );
}
