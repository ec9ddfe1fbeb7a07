import { afterEach, expect, test, vi } from "vitest";
import { isPublicUrl } from "@/core/web/address";
import { createWeb } from "@/core/web/web";

const fetchWith = (reply, url = "https://a.example.com/") => {
  vi.stubGlobal("fetch", vi.fn(reply));
  return createWeb({ signal: new AbortController().signal, onHost: () => undefined }).fetch(url);
};
afterEach(() => vi.unstubAllGlobals());

test.each([
  "http://localhost/",
  "http://0x7f.1/",
  "http://10.0.0.8/",
  "http://[::1]/",
  "http://printer.local/",
  "file:///a",
  "https://me:pw@a.example.com/",
])("%s is not public, and is never fetched", async (url) => {
  expect(isPublicUrl(url)).toBe(false);
  await expect(fetchWith(() => new Response(""), url)).rejects.toMatchObject({ failure: "refused_address" });
  expect(fetch).not.toHaveBeenCalled();
});

test("a reply that was redirected to a private host is discarded", async () => {
  const redirected = Object.defineProperty(new Response("secret"), "url", { value: "http://192.168.1.1/" });
  await expect(fetchWith(async () => redirected)).rejects.toMatchObject({ failure: "refused_address" });
});

test("a short Retry-After is waited for, and a long one is reported", async () => {
  const limited = (seconds) => new Response("", { status: 429, headers: { "retry-after": seconds } });
  const replies = [limited("0"), new Response("ok")];
  expect((await fetchWith(async () => replies.shift())).text()).toBe("ok");
  await expect(fetchWith(async () => limited("600"))).rejects.toMatchObject({ failure: "rate_limited" });
  expect(fetch).toHaveBeenCalledOnce();
});

test("an endless reply is cut off at the limit", async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1_000_000)) });
  await expect(fetchWith(async () => new Response(endless))).rejects.toMatchObject({ failure: "too_large" });
});
