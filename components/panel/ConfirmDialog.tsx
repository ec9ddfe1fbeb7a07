import { ShieldCheck } from "lucide-react";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import type { Language } from "@/core/text/language";
import type { Confirmation } from "@/core/turn/skill";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";

const messages = bilingual({
  en: {
    site: "Site",
    action: "Action",
    amount: "Amount",
    facts: "The page shows",
    cancel: "Cancel",
    confirm: "Confirm",
  },
  vi: { site: "Trang", action: "Thao tác", amount: "Số tiền", facts: "Trang ghi", cancel: "Hủy", confirm: "Xác nhận" },
});

/** Confirm is off at first, so that a click or key meant for what was there before cannot land on it. */
const ARMING_MS = 500;

interface ConfirmDialogProps {
  confirmation: Confirmation;
  language: Language;
  onDecide(approved: boolean): void;
}

/** Key it by the approval's id: each approval gets a fresh dialog. */
export function ConfirmDialog({ confirmation, language, onDecide }: ConfirmDialogProps): ReactElement {
  const say = messages[language];
  const dialog = useRef<HTMLDialogElement>(null);
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const element = dialog.current;
    const before = document.activeElement as HTMLElement | null;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-cancel]")?.focus();
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => {
      clearTimeout(timer);
      element?.close();
      before?.focus();
    };
  }, []);

  const { title, site, action, amount, details, facts = [], warning } = confirmation;
  const rows = [...(site ? [{ label: say.site, value: site }] : []), { label: say.action, value: action }, ...details];
  return (
    <dialog
      ref={dialog}
      role="alertdialog"
      lang={language}
      aria-labelledby="confirm-title"
      aria-describedby="confirm-details"
      className="card m-auto w-[calc(100%-1.5rem)] max-w-md flex-col gap-3 p-4 text-ink shadow-2xl backdrop:bg-black/45 open:flex"
      onCancel={(event) => {
        event.preventDefault();
        onDecide(false);
      }}
      onKeyDown={(event) => event.repeat && event.key !== "Tab" && event.preventDefault()}
    >
      <h2 id="confirm-title" className="flex gap-2 text-base font-semibold">
        <ShieldCheck aria-hidden size={20} className="mt-0.5 shrink-0 text-accent" />
        {title}
      </h2>
      {amount && (
        <p className="flex flex-wrap items-baseline justify-between gap-x-2 rounded-lg border border-line px-2.5 py-2">
          <span className="text-muted">{say.amount}</span>
          <data value={amount.value} className="text-xl font-semibold tabular-nums">
            {amount.text}
          </data>
        </p>
      )}
      <div
        id="confirm-details"
        tabIndex={0}
        role="group"
        aria-labelledby="confirm-title"
        className="min-h-0 overflow-y-auto rounded-lg border border-line"
      >
        <dl className="divide-y divide-line">
          {rows.map(({ label, value }, at) => (
            <div key={at} className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-2 px-2.5 py-1.5">
              <dt className="text-muted">{label}</dt>
              <dd dir="auto" className="font-medium whitespace-pre-line">
                {value}
              </dd>
            </div>
          ))}
        </dl>
        {facts.length > 0 && (
          <div className="border-t border-line px-2.5 py-1.5">
            <h3 className="text-muted">{say.facts}</h3>
            <ul dir="auto" className="space-y-0.5">
              {facts.map((fact, at) => (
                <li key={at}>{fact}</li>
              ))}
            </ul>
          </div>
        )}
      </div>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <div className="grid grid-cols-2 gap-2">
        <Button data-cancel className="py-2" onClick={() => onDecide(false)}>
          {say.cancel}
        </Button>
        <Button
          data-confirm
          look="primary"
          disabled={!armed}
          onClick={({ isTrusted, detail }) => isTrusted && detail <= 1 && onDecide(true)}
        >
          {say.confirm}
        </Button>
      </div>
    </dialog>
  );
}
