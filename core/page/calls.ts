import { z } from "zod";
import type { Bilingual } from "@/core/i18n/bilingual";
import { explainError } from "@/core/i18n/user-error";
import { pageCall, type PageCall } from "./call";
import { controlCalls } from "./controls/calls";
import { lookupCalls } from "./lookups/calls";
import { probe } from "./probe";
import { productCalls } from "./products/calls";
import { readingCalls } from "./reading/calls";
import { tableCalls } from "./tables/calls";

/** Everything that the content script serves. */
export const pageCalls = {
  probe: pageCall(z.object({}), probe),
  ...readingCalls,
  ...controlCalls,
  ...productCalls,
  ...lookupCalls,
  ...tableCalls,
};

type Calls = typeof pageCalls;
export type PageCallName = keyof Calls;
export type PageArgs<N extends PageCallName> = Calls[N] extends PageCall<infer Args, unknown> ? Args : never;
export type PageValue<N extends PageCallName> = Awaited<ReturnType<Calls[N]["run"]>>;

export type PageReply = { value: unknown } | { problem: Bilingual<string> };

const PageMessage = z.object({ call: z.enum(Object.keys(pageCalls) as PageCallName[]), args: z.unknown() });

export async function servePage(document: Document, message: unknown): Promise<PageReply> {
  try {
    const { call, args } = PageMessage.parse(message);
    const served: PageCall<unknown, unknown> = pageCalls[call];
    return { value: await served.run(document, served.args.parse(args)) };
  } catch (error) {
    return { problem: explainError(error) };
  }
}
