import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { formatDay, formatMoney } from "@/core/i18n/format";
import type { Language } from "@/core/text/language";
import type { Budget, TaskSpecV1 } from "@/core/understand/spec";
import { useLanguage } from "../app-context";
import { isSendKey } from "../panel/send-key";

const messages = bilingual({
  en: {
    group: "Understood as",
    edit: "Edit",
    slots: { task: "Task", budget: "Budget", date: "Date", quantity: "Quantity", origin: "From", destination: "To" },
    tasks: {
      summarize: "Summarise",
      explain: "Answer",
      extract: "Extract",
      compare: "Compare",
      find: "Find",
      write: "Write",
      act: "Do",
    },
  },
  vi: {
    group: "Đã hiểu là",
    edit: "Sửa",
    slots: { task: "Việc", budget: "Ngân sách", date: "Ngày", quantity: "Số lượng", origin: "Từ", destination: "Đến" },
    tasks: {
      summarize: "Tóm tắt",
      explain: "Trả lời",
      extract: "Trích xuất",
      compare: "So sánh",
      find: "Tìm",
      write: "Soạn",
      act: "Thao tác",
    },
  },
});

type Slot = keyof typeof messages.en.slots;

function budgetText({ min, max, currency }: Budget, language: Language): string {
  const money = (value: number): string => formatMoney(value, currency, language);
  if (min === undefined) return `≤ ${money(max ?? 0)}`;
  return max === undefined ? `≥ ${money(min)}` : `${money(min)} – ${money(max)}`;
}

function chipsOf({ intent, artifact, entities }: TaskSpecV1, language: Language): [Slot, string][] {
  const { tasks, slots } = messages[language];
  const task = intent !== "act" ? intent : artifact === "compare" ? "find" : artifact === "answer" ? "write" : "act";
  const { budget, date, quantity, origin, destination } = entities;
  const chips: [Slot, string | undefined][] = [
    ["task", tasks[task]],
    ["quantity", quantity ? `× ${quantity}` : undefined],
    ["budget", budget && task === "find" ? budgetText(budget, language) : undefined],
    ["origin", origin && `${slots.origin} ${origin}`],
    ["destination", destination && (origin ? `${slots.destination} ${destination}` : destination)],
    ["date", date && formatDay(date, language)],
  ];
  return chips.filter((chip): chip is [Slot, string] => Boolean(chip[1]));
}

interface SpecChipsProps {
  spec: TaskSpecV1;
  /** Left out when the turn may not run again. Resolves to whether the value was taken. */
  onEdit?: (slot: string, value: string) => Promise<boolean>;
}

export function SpecChips({ spec, onEdit }: SpecChipsProps): ReactElement {
  const language = useLanguage();
  const say = messages[language];
  const [editing, setEditing] = useState<Slot>();
  return (
    <div role="group" aria-label={say.group} className="flex flex-wrap justify-end gap-1">
      {chipsOf(spec, language).map(([slot, text]) =>
        slot === editing ? (
          <input
            key={slot}
            autoFocus
            aria-label={say.slots[slot]}
            placeholder={text}
            defaultValue={slot === "task" ? spec.context.normalized_text : ""}
            className={`field py-0.5 text-xs ${slot === "task" ? "" : "max-w-40"}`}
            onBlur={() => setEditing(undefined)}
            onKeyDown={async (event) => {
              const value = event.currentTarget.value.trim();
              if (event.key === "Escape" || (isSendKey(event) && (!value || (await onEdit?.(slot, value)))))
                setEditing(undefined);
            }}
          />
        ) : (
          <button
            key={slot}
            type="button"
            disabled={!onEdit}
            title={`${say.edit}: ${say.slots[slot]}`}
            className="chip enabled:hover:text-ink"
            onClick={() => setEditing(slot)}
          >
            {text}
          </button>
        ),
      )}
    </div>
  );
}
