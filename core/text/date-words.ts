/** The words of dates in one language. A kind with a value lists its phrases by that value. */
export interface DateWords {
  /** Monday first. */
  weekdays: string[];
  months: string[];
  /** Days from today. */
  relative: [number, string][];
  /** Month × 100 + day. */
  holidays: [number, string][];
  lunarHolidays: [number, string][];
  ordinals: [number, string][];
  plain: Record<string, string>;
}
