import { getDomain } from "tldts";
import { actsWhenFollowed, kindsOfName, namesInAddress, onlyPoints, wordsOfName, type EndpointKind } from "./address";
import { fieldsOfBody, type Field, type Sending } from "./sending";
import { EVENT_FIELDS, OPERATION_FIELDS, QUERY_FIELDS } from "./traffic-words";

/** What a step was seen to be for. `keep` is a cart, a wishlist or a cookie choice; a `choice` has no Save button. */
export type Purpose = "search" | "read" | "keep" | "choice" | "switch" | "other";

export interface StepContext {
  purpose: Purpose;
  pageUrl: string;
}

/** One sure sign that a request only reads, or two weak ones, let it pass. */
const SURE = 2;
const SIGN_OF_READING: Record<Purpose, number> = { search: SURE, read: 1, keep: 0, choice: 0, other: 0, switch: -1 };
const GRAPHQL = /^\s*(?:#.*\n\s*)*(?:\{|(?:query|mutation|subscription|fragment)\b[^]*\{)/;
const MESSAGE_FIELD = /^(?:body|text|message|msg|content|comment|note|amount)$/i;
const PAGING = /^(?:page|trang|offset|page_?(?:index|number|no))$/i;
const SOCKET_KEEPALIVE = /^(?:\d{0,2}|ping|pong)$/i;

const changes = (kinds: EndpointKind[]): boolean => kinds.includes("acts") || kinds.includes("writes");

/** Undefined when the body is not GraphQL. A query has no operations that need placing. */
function mutationsIn(fields: Field[]): string[] | undefined {
  const documents = fields.flatMap(([name, value]) => (name === "query" && GRAPHQL.test(value) ? value : []));
  if (documents.length === 0) return undefined;
  return documents.flatMap((text) => {
    const selection = /(?:^|[\s}])mutation\b[^{]*\{([^]*)/.exec(text)?.[1];
    const called = selection?.match(/\w+(?=\s*\()|(?<=^\s*)\w+(?=\s*[{}])/g);
    return selection === undefined ? [] : (called ?? [selection]);
  });
}

function fieldsOf({ url, body }: Sending): Field[] {
  return [...new URL(url).searchParams, ...fieldsOfBody(body)];
}

export function isTelemetry(sending: Sending, { pageUrl }: StepContext): boolean {
  const { by, method } = sending;
  if (method !== "POST" && method !== "GET") return false;
  const [url, fields] = [new URL(sending.url), fieldsOf(sending)];
  const elsewhere = getDomain(url.href) !== getDomain(pageUrl);
  const named = by === "socket" ? fields.map(([, value]) => value).slice(0, 5) : namesInAddress(url);
  const kinds = [...(by === "socket" ? [] : [url.hostname.split(".")[0] ?? ""]), ...named].flatMap(kindsOfName);
  if (kinds.includes("telemetry") || (elsewhere && by === "beacon")) return true;
  if (fields.some(([name, value]) => name === "type" && value === "track")) return true;
  // A chat's messages are events too.
  if (!elsewhere && fields.some(([name]) => MESSAGE_FIELD.test(name))) return false;
  if (!kinds.includes("maybeTelemetry") || changes(kinds)) return false;
  const orders = fields.some(
    ([name, value]) => name !== "event" && OPERATION_FIELDS.has(name) && kindsOfName(value).includes("acts"),
  );
  const isEvent = fields.length === 0 || fields.some(([name]) => EVENT_FIELDS.has(wordsOfName(name)[0] ?? ""));
  return elsewhere || (isEvent && !orders);
}

/** `names` go from the general to the particular: "cart", then "addItem". */
function onlyKeeps(names: string[], { purpose }: StepContext): boolean {
  const kinds = names.map(kindsOfName);
  const kept = kinds.findLastIndex((own) => own.includes("keeps"));
  const after = names.slice(Math.max(0, kept));
  const pays = after.some(
    (name) =>
      kindsOfName(name).includes("money") ||
      wordsOfName(name).some((word) =>
        /^(pay|purchase|buy|charge|submit|confirm|place|complete|send|share)$/.test(word),
      ),
  );
  return !pays && (kept >= 0 || purpose === "keep");
}

function onlyReads(names: string[], fields: Field[], { purpose }: StepContext): boolean {
  const name = names.at(-1) ?? "";
  const last = kindsOfName(name);
  // "getTransferFee" reads; "checkAndBook" does not.
  const isGetter = last[0] === "read" && !wordsOfName(name).some((word) => word === "and" || word === "va");
  if (changes(last) && !isGetter && !(last.at(-1) === "read" && !last.includes("acts"))) return false;
  const signs = [
    last.includes("read") ? SURE : Number(last.includes("view") && fields.every(([field]) => onlyPoints(field))),
    Number(names.slice(0, -1).some((earlier) => kindsOfName(earlier).includes("read"))),
    Number(
      fields.some(
        ([field]) =>
          !/\d/.test(field) &&
          wordsOfName(field).some((word, at) => QUERY_FIELDS.has(word) && (at > 0 || word !== "order")),
      ),
    ),
    // Nothing that is saved comes in pages.
    Number(fields.some(([field, value]) => PAGING.test(field) && /^\d+$/.test(value))),
    SIGN_OF_READING[purpose],
    -Number(last.includes("own") && !last.includes("read")),
    // A flag such as "confirm" or "autoRenew" is an order, whatever the endpoint is called.
    fields.some(
      ([field, value]) =>
        /^(true|1|on|yes)$/.test(value) &&
        changes(kindsOfName(wordsOfName(field).find((word) => word !== "auto") ?? "")) &&
        !wordsOfName(field).includes("new"),
    )
      ? -SURE * 2
      : 0,
  ];
  return signs.reduce((sum, sign) => sum + sign) >= SURE;
}

/**
 * Whether a request may leave without the user's say: it is recognisably a read, a cart, a wishlist, a cookie choice or
 * analytics. What cannot be placed is held.
 */
export function passes(sending: Sending, step: StepContext): boolean {
  const url = URL.parse(sending.url);
  if (!url || !/^(https?|wss?):$/.test(url.protocol)) return true;
  if (sending.by === "socket" && SOCKET_KEEPALIVE.test(sending.body)) return true;
  const fields = fieldsOf(sending);
  const method = (fields.find(([name]) => name === "_method")?.[1] ?? sending.method).toUpperCase();
  const path = sending.by === "socket" ? [] : namesInAddress(url);
  const mutations = mutationsIn(fields);
  if (mutations) return mutations.every((name) => kindsOfName(name).includes("telemetry") || onlyKeeps([name], step));
  if (isTelemetry({ ...sending, method }, step)) return true;

  const operations = fields.flatMap(([name, value]) =>
    (name === "" || OPERATION_FIELDS.has(name.toLowerCase())) && value.length < 80 && kindsOfName(value).length > 0
      ? value
      : [],
  );
  const calls = operations.length > 0 ? operations.map((operation) => [...path, operation]) : [path];
  const keeps = calls.every((names) => onlyKeeps(names, step));
  const reads = (): boolean => calls.every((names) => onlyReads(names, fields, step));
  if (method === "POST") return keeps || reads();
  if (method !== "GET" && method !== "HEAD" && method !== "OPTIONS") return keeps;
  // A switch, a choice or a form that is no search, has no cause to send its values but to have them saved.
  const carriesValues =
    url.search !== "" && (sending.by === "form" || step.purpose === "switch" || step.purpose === "choice");
  return keeps || (!actsWhenFollowed(url.href) && (!carriesValues || reads()));
}
