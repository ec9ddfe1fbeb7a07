import { useEffect, useState, type KeyboardEvent, type ReactElement } from "react";
import type { OpenTab } from "@/core/input/schema";
import { fold } from "@/core/text/fold";
import { usePlatform } from "../platform";
import { isSendKey } from "./send-key";
import type { RequestContext } from "./use-request-context";

/** An @ that starts the last word, so not the one in an email address. */
const MENTION = /(?<=^|\s)@(\S{0,40})$/;

export interface TabMention {
  matches: OpenTab[];
  activeId?: string;
  pick(tab: OpenTab): void;
  /** True when the key was meant for the list. */
  takeKey(event: KeyboardEvent): boolean;
}

const optionId = (tab: OpenTab): string => `tab-${tab.id}`;

export function useTabMention(text: string, onText: (text: string) => void, context: RequestContext): TabMention {
  const platform = usePlatform();
  const [tabs, setTabs] = useState<OpenTab[]>([]);
  const [moves, setMoves] = useState(0);
  const [dismissed, setDismissed] = useState<string>();
  const typed = text === dismissed ? undefined : MENTION.exec(text.slice(-50))?.[1];
  const open = typed !== undefined;
  useEffect(() => {
    if (open) void platform.webTabs().then(setTabs);
  }, [open, platform]);

  const offered = ({ id, title, url }: OpenTab): boolean =>
    typed !== undefined && !context.tabs.some((tab) => tab.id === id) && fold(`${title} ${url}`).includes(fold(typed));
  const matches = tabs.filter(offered);
  const active = matches.at(moves % matches.length);
  const pick = (tab: OpenTab): void => {
    context.setTabs([...context.tabs, tab]);
    onText(text.replace(MENTION, ""));
    setMoves(0);
  };
  return {
    matches,
    activeId: active && optionId(active),
    pick,
    takeKey(event) {
      if (!active) return false;
      if (event.key === "ArrowDown" || event.key === "ArrowUp") setMoves(moves + (event.key === "ArrowDown" ? 1 : -1));
      else if (event.key === "Escape") setDismissed(text);
      else if (isSendKey(event) || event.key === "Tab") pick(active);
      else return false;
      return true;
    },
  };
}

export function TabPicker({ mention, label }: { mention: TabMention; label: string }): ReactElement | null {
  const { matches, activeId, pick } = mention;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);
  if (matches.length === 0) return null;
  return (
    <ul
      role="listbox"
      aria-label={label}
      className="card absolute inset-x-0 bottom-full z-10 mb-1.5 max-h-60 overflow-y-auto p-1 shadow-lg"
    >
      {matches.map((tab) => (
        <li
          key={tab.id}
          id={optionId(tab)}
          role="option"
          aria-selected={optionId(tab) === activeId}
          className="cursor-pointer rounded-lg px-2 py-1 hover:bg-sunken aria-selected:bg-sunken"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pick(tab)}
        >
          <span className="block truncate">{tab.title}</span>
          <span className="block truncate text-xs text-muted">{URL.parse(tab.url)?.hostname}</span>
        </li>
      ))}
    </ul>
  );
}
