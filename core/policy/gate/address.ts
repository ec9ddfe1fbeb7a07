import { fold } from "@/core/text/fold";
import { phraseTable } from "@/core/text/phrases";
import { tokenize } from "@/core/text/tokens";
import {
  ENDPOINT_WORDS,
  OPERATION_FIELDS,
  PERSONAL_PARTS,
  PLAIN_PARTS,
  POINTER_FIELDS,
  QUERY_FIELDS,
} from "./traffic-words";

export type EndpointKind = keyof typeof ENDPOINT_WORDS;

const endpointWords = phraseTable(ENDPOINT_WORDS);
/** A longer part of an address is an article's slug, not a command. */
const COMMAND_WORDS = 3;
const SIGNED = /token|nonce|csrf|^sig|^(hmac|confirm)$/i;
const ORDER_FIELD = /^(action|act|op|do|cmd|task)$/i;
const SEARCHED = /^(q|query|search|keyword|k|s|text|ss|to|su|subject|body)$/;

/** "getShippingFee", "shipping-fee.json" and "SHIPPING_FEE" as words. */
export function wordsOfName(name: string): string[] {
  return fold(name.replace(/([a-z])([A-Z])/g, "$1 $2"))
    .replace(/\.(json|html?|php|aspx?|ashx|jsp|do|txt|gif)$/, "")
    .split(/[^a-z]+/)
    .filter(Boolean);
}

/** What the words of a name say, in their order. */
export function kindsOfName(name: string): EndpointKind[] {
  return endpointWords.scan(tokenize(wordsOfName(name).join(" "), "en")).flatMap(({ values }) => values);
}

const isId = (part: string): boolean => /\d{2}|^\d$/.test(part);
const partsOf = ({ pathname, hash }: URL): string[] => `${pathname}/${hash.slice(1)}`.split("/").filter(Boolean);

/** The parts of an address that name something, the most particular last. */
export function namesInAddress(url: URL): string[] {
  return partsOf(url).filter(
    (part) => (!isId(part) || kindsOfName(part).length > 0) && wordsOfName(part).some((word) => !PLAIN_PARTS.has(word)),
  );
}

/** Whether merely asking for this address looks like an action. */
export function actsWhenFollowed(href: string): boolean {
  const url = URL.parse(href);
  if (!url || !/^https?:$/.test(url.protocol)) return true;
  const query = [...url.searchParams].flatMap(([name, value]) =>
    SEARCHED.test(name) ? [] : OPERATION_FIELDS.has(name) ? [value] : [name],
  );
  const path = namesInAddress(url);
  // "/pay/history" is a page about paying.
  const viewed = /^(read|view)$/.test(kindsOfName(path.at(-1) ?? "")[0] ?? "");
  return [...(viewed ? [] : path), ...query].some(
    (name) => wordsOfName(name).length <= COMMAND_WORDS && kindsOfName(name).includes("acts"),
  );
}

/** Whether a field only says what to look at. */
export const onlyPoints = (field: string): boolean =>
  wordsOfName(field).length === 0 ||
  wordsOfName(field).some((word) => POINTER_FIELDS.has(word) || QUERY_FIELDS.has(word));

/** Whether an address is signed, gives an order or a value, or names something done to one record ("/orders/5517/handover") or in the user's account. */
export function looksPersonal(href: string): boolean {
  const url = new URL(href);
  const orders = ([name, value]: [string, string]): boolean =>
    ORDER_FIELD.test(name) &&
    !/^(view|show|index|read|edit|display)$/.test(value) &&
    !kindsOfName(value).some((kind) => kind === "read" || kind === "view");
  if ([...url.searchParams].some((field) => SIGNED.test(field[0]) || orders(field))) return true;
  // One unknown field may be what this site calls an id. A second one carries a value.
  if (url.searchParams.size > 1 && ![...url.searchParams.keys()].every(onlyPoints)) return true;
  const parts = partsOf(url);
  const last = parts.at(-1) ?? "";
  const [kind] = kindsOfName(last);
  const words = wordsOfName(last);
  const isView = isId(last) || kind === "read" || kind === "view" || words.at(-1)?.endsWith("s");
  if (isView || words.length > COMMAND_WORDS) return false;
  const inAccount = parts.slice(0, -2).some((part) => PERSONAL_PARTS.has(wordsOfName(part).join("")));
  return inAccount || isId(parts.at(-2) ?? "");
}
