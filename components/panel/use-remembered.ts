import { useCallback, useState } from "react";

/** Text that is still there when the panel opens again. It is kept in memory alone when storage is full. */
export function useRemembered(
  key: string,
  initial: () => string,
  keep?: (text: string) => string,
): [string, (text: string) => void] {
  const save = useCallback(
    (text: string): string => {
      try {
        localStorage.setItem(key, keep ? keep(text) : text);
      } catch {
        localStorage.removeItem(key);
      }
      return text;
    },
    [key, keep],
  );
  const [value, setValue] = useState(() => localStorage.getItem(key) ?? save(initial()));
  return [value, useCallback((text: string) => setValue(save(text)), [save])];
}
