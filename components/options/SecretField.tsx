import { useLiveQuery } from "dexie-react-hooks";
import type { ReactElement } from "react";
import { readSecret, writeSecret } from "@/core/store/settings";
import { useStore } from "../app-context";
import { Field } from "../ui/Field";

/** An API key, saved as it is typed. Emptying the field deletes it. */
export function SecretField({
  name,
  label,
  hint,
}: {
  name: string;
  label: string;
  hint?: string;
}): ReactElement | null {
  const store = useStore();
  const saved = useLiveQuery(async () => (await readSecret(store, name)) ?? "", [store, name]);
  if (saved === undefined) return null;
  return (
    <Field label={label} hint={hint}>
      <input
        type="password"
        autoComplete="off"
        className="field"
        defaultValue={saved}
        onChange={(event) => void writeSecret(store, name, event.target.value.trim())}
      />
    </Field>
  );
}
