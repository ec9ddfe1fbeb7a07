import { useState, type ReactNode } from "react";
import { explainError } from "@/core/i18n/user-error";
import { useLanguage } from "../app-context";
import { Notice } from "../ui/Notice";

interface Attempt {
  /** Runs work that may fail. What it returns, or why it failed, becomes the notice. */
  attempt(work: () => Promise<string | undefined>): Promise<void>;
  busy: boolean;
  notice: ReactNode;
}

export function useAttempt(): Attempt {
  const language = useLanguage();
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState<ReactNode>();
  async function attempt(work: () => Promise<string | undefined>): Promise<void> {
    setBusy(true);
    setNotice(undefined);
    try {
      const done = await work();
      setNotice(done && <Notice tone="success">{done}</Notice>);
    } catch (error) {
      setNotice(<Notice tone="error">{explainError(error)[language]}</Notice>);
    }
    setBusy(false);
  }
  return { attempt, busy, notice };
}
