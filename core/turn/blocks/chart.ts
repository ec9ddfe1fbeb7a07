export interface Chart {
  type: "bar" | "line" | "pie";
  /** The user asked for it, so it is drawn at once. Otherwise it is a button away. */
  open: boolean;
}
