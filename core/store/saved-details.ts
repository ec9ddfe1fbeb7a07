import type { Setting } from "./settings";

export const ADDRESS_PARTS = ["address", "ward", "district", "city", "postcode", "country"] as const;
export type Address = Record<(typeof ADDRESS_PARTS)[number], string> & {
  /** The user's name for it: "nhà", "work". */ label: string;
};

/** What forms are filled with, if the user has saved any. There is no place for a card or a password. */
export interface SavedDetails {
  name: string;
  phone: string;
  email: string;
  addresses: Address[];
}

export const SAVED_DETAILS: Setting<SavedDetails> = {
  key: "details",
  defaults: { name: "", phone: "", email: "", addresses: [] },
};
