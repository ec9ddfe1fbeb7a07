import type { PageCall } from "./call";
import { productCalls } from "./products/calls";

/** Everything that the content script serves. */
export const pageCalls = { ...productCalls };

type Calls = typeof pageCalls;
export type PageCallName = keyof Calls;
export type PageArgs<N extends PageCallName> = Calls[N] extends PageCall<infer Args, unknown> ? Args : never;
export type PageValue<N extends PageCallName> = Awaited<ReturnType<Calls[N]["run"]>>;
