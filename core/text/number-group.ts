/** A number with no scale word, and the token after it. `lone` marks one spoken digit. */
export interface Group {
  value: number;
  next: number;
  lone?: boolean;
}
