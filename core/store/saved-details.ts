import { z } from "zod";
import { defineSetting } from "./setting";

export const ADDRESS_PARTS = ["address", "ward", "district", "city", "postcode", "country"] as const;
/** `label` is the user's name for it: "nhà", "work". */
const Address = z.record(z.enum(["label", ...ADDRESS_PARTS]), z.string());
export type Address = z.infer<typeof Address>;

/** What forms are filled with, if the user has saved any. There is no place for a card or a password. */
const SavedDetails = z.object({ name: z.string(), phone: z.string(), email: z.string(), addresses: z.array(Address) });
export type SavedDetails = z.infer<typeof SavedDetails>;

export const SAVED_DETAILS = defineSetting("details", SavedDetails, { name: "", phone: "", email: "", addresses: [] });
