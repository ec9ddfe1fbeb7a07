import type { Language } from "@/core/text/language";

export const LOCALES: Record<Language, string> = { vi: "vi-VN", en: "en-US" };

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Making a formatter costs far more than using one. */
function numberFormat(language: Language, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = language + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(LOCALES[language], options);
  numberFormats.set(key, format);
  return format;
}

export function formatNumber(value: number, language: Language, maximumFractionDigits = 2): string {
  return numberFormat(language, { maximumFractionDigits }).format(value);
}

/** `currency` is an ISO code; without one the amount is a plain number. */
export function formatMoney(value: number, currency: string | undefined, language: Language): string {
  if (!currency || !/^[A-Z]{3}$/.test(currency)) return formatNumber(value, language);
  return numberFormat(language, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" }).format(value);
}

/** `day` is YYYY-MM-DD, and is shown as that day in every time zone. */
export function formatDay(day: string, language: Language): string {
  const style: Intl.DateTimeFormatOptions =
    language === "vi" ? { day: "2-digit", month: "2-digit", year: "numeric" } : { dateStyle: "medium" };
  return new Date(`${day.slice(0, 10)}T00:00:00Z`).toLocaleDateString(LOCALES[language], { ...style, timeZone: "UTC" });
}

export function formatBytes(bytes: number, language: Language): string {
  if (bytes >= 1e9) return `${formatNumber(bytes / 1e9, language, 1)} GB`;
  if (bytes >= 1e6) return `${formatNumber(bytes / 1e6, language, 0)} MB`;
  return `${formatNumber(Math.ceil(bytes / 1e3), language, 0)} kB`;
}
