import type { Language } from "./language";

/**
 * Digits with separators, as either convention writes them. Only "1.250" and "1,250" are in doubt: they are
 * thousands, unless `decimalsOf` names a language whose decimal mark that is.
 */
export function parseDigits(digits: string, decimalsOf?: Language): number | undefined {
  const groups = digits.split(/[.,]/);
  const separators = digits.match(/[.,]/g) ?? [];
  const last = separators.at(-1);
  if (!last) return Number(digits);
  const tail = groups.at(-1)!;
  const couldGroup = tail.length === 3 && /^[1-9]\d{0,2}$/.test(groups[0]!);
  const hasDecimals =
    separators.length > 1
      ? separators[0] !== last
      : !couldGroup || (decimalsOf !== undefined && last === (decimalsOf === "vi" ? "," : "."));
  const whole = hasDecimals ? groups.slice(0, -1) : groups;
  // Indian prices group by two (1,29,999); a date or a version (10.05.2000) is no number.
  if (whole.slice(1).some((group, i, all) => group.length !== 3 && (group.length !== 2 || i === all.length - 1)))
    return;
  return Number(whole.join("") + (hasDecimals ? `.${tail}` : ""));
}
