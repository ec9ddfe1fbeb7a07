import { useEffect, useRef, type ComponentProps, type ReactElement } from "react";
import type { Turn } from "@/core/turn/turn";
import { useLanguage } from "../app-context";
import { TurnView } from "../turn/TurnView";
import { Button } from "../ui/Button";

const EARLIER = { en: "Show earlier", vi: "Xem phần trước" };

type TurnListProps = Omit<ComponentProps<typeof TurnView>, "turn"> & { turns: Turn[]; onEarlier?: () => void };

export function TurnList({ turns, onEarlier, ...props }: TurnListProps): ReactElement {
  const language = useLanguage();
  const list = useRef<HTMLDivElement>(null);
  const newest = turns.at(-1)?.id;

  // The newest turn is kept in view as it grows, from its start, until the user scrolls or clicks.
  useEffect(() => {
    const turn = list.current?.lastElementChild;
    if (!turn) return;
    const following = new ResizeObserver(() => turn.scrollIntoView({ block: "start" }));
    following.observe(turn);
    const stop = new AbortController();
    for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
      list.current?.parentElement?.addEventListener(type, () => following.disconnect(), {
        signal: stop.signal,
        passive: true,
      });
    }
    return () => {
      following.disconnect();
      stop.abort();
    };
  }, [newest]);

  return (
    <div ref={list} role="log" className="space-y-5 p-3 *:scroll-mt-3">
      {onEarlier && (
        <Button look="quiet" className="w-full" onClick={onEarlier}>
          {EARLIER[language]}
        </Button>
      )}
      {turns.map((turn) => (
        <TurnView key={turn.id} turn={turn} {...props} />
      ))}
    </div>
  );
}
