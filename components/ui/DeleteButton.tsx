import { Trash2 } from "lucide-react";
import { useState, type ReactElement } from "react";
import { bilingual } from "@/core/i18n/bilingual";
import { useMessages } from "../app-context";
import { Button, IconButton } from "./Button";

const messages = bilingual({ en: { yes: "Delete for good", no: "Keep" }, vi: { yes: "Xóa hẳn", no: "Giữ lại" } });

interface DeleteButtonProps {
  label: string;
  iconOnly?: boolean;
  onDelete(): unknown;
}

/** Asks once, in place. Keep takes the spot and the focus, so a double click deletes nothing. */
export function DeleteButton({ label, iconOnly, onDelete }: DeleteButtonProps): ReactElement {
  const say = useMessages(messages);
  const [asking, setAsking] = useState(false);
  if (!asking) {
    return iconOnly ? (
      <IconButton label={label} icon={Trash2} onClick={() => setAsking(true)} />
    ) : (
      <Button look="danger" icon={Trash2} onClick={() => setAsking(true)}>
        {label}
      </Button>
    );
  }
  return (
    <span
      role="group"
      aria-label={label}
      className={`inline-flex shrink-0 gap-1.5 ${iconOnly ? "flex-row-reverse" : ""}`}
    >
      <Button autoFocus onClick={() => setAsking(false)}>
        {say.no}
      </Button>
      <Button
        look="danger"
        onClick={({ detail }) => {
          if (detail > 1) return;
          setAsking(false);
          onDelete();
        }}
      >
        {say.yes}
      </Button>
    </span>
  );
}
