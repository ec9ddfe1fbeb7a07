import { Check, Copy } from "lucide-react";
import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { useMessages } from "../app-context";
import { IconButton } from "./Button";

const messages = bilingual({ en: { copy: "Copy", copied: "Copied" }, vi: { copy: "Sao chép", copied: "Đã chép" } });

export function CopyButton({ text }: { text: () => string }): ReactElement {
  const say = useMessages(messages);
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text());
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  return <IconButton label={copied ? say.copied : say.copy} icon={copied ? Check : Copy} onClick={() => void copy()} />;
}
