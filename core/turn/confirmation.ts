/** What the confirmation dialog shows, in the reply's language. */
export interface Confirmation {
  title: string;
  /** The real domain that is acted on, or that text is sent to. */
  site?: string;
  /** The button's own words, or the name of what will be done. */
  action: string;
  /** The sum to be paid or sent, only where the page leaves no doubt. */
  amount?: { value: number; text: string };
  details: { label: string; value: string }[];
  /** Lines of the page, as it words them. */
  facts?: string[];
  warning?: string;
  /** It approves a plan. Nothing is sent by that, so the turn may still be edited or run again. */
  onlyPlans?: boolean;
}
