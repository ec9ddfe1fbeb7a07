import type { Sending } from "@/core/policy/gate/sending";

/**
 * Runs in the page's own world for the length of one step. It makes each request wait for the content script's word,
 * and tells it of the timers and replies that the page is waiting for. It decides nothing.
 *
 * The browser injects this function as text, so it may use nothing from outside itself. `channel` is a random event
 * name that the page is never told.
 */
export function wrapRequests(channel: string): void {
  const LONGEST_BODY = 200_000;
  /** The step follows at once, unless the background was stopped in between. */
  const stepDueAt = performance.now() + 10_000;
  const { fetch, setTimeout, clearTimeout }: Window = window;
  const { open, send, abort } = XMLHttpRequest.prototype;
  const { submit } = HTMLFormElement.prototype;
  const { sendBeacon } = Navigator.prototype;
  const sendOnSocket = WebSocket.prototype.send;
  const waiting = new Map<number, (go: boolean) => void>();
  const opened = new WeakMap<XMLHttpRequest, { method: string; url: string }>();
  const restorers: (() => void)[] = [];
  const over = new AbortController();
  let count = 0;

  function unwrap(): void {
    over.abort();
    for (const restore of restorers.splice(0)) restore();
    for (const settle of waiting.values()) settle(false);
  }

  /** The content script takes a note by cancelling it. With nobody listening, the page gets its own functions back. */
  function tell(note: object, target: EventTarget = window): boolean {
    const init = { detail: JSON.stringify(note), cancelable: true, composed: true };
    const heard = !over.signal.aborted && !target.dispatchEvent(new CustomEvent(channel, init));
    if (!heard && performance.now() > stepDueAt) unwrap();
    return heard;
  }

  async function textOf(body: unknown): Promise<string> {
    if (body instanceof FormData)
      return String(new URLSearchParams([...body].map(([name, value]) => [name, String(value)])));
    if (body instanceof Request) return body.clone().text();
    return body instanceof ReadableStream ? "" : new Response(body as BodyInit).text();
  }

  /** Resolves to the request's id once it may go, or to 0. */
  function ask(by: Sending["by"], method: string, address: string | URL, body: unknown): Promise<number> {
    const id = ++count;
    if (!tell({ is: "coming", id })) return Promise.resolve(id);
    const url = URL.parse(address, document.baseURI)?.href ?? "";
    void textOf(body)
      .catch(() => "")
      .then((text) => {
        const sending = { by, method: method.toUpperCase(), url, body: text.slice(0, LONGEST_BODY) };
        tell({ is: "request", id, sending });
      });
    return new Promise((resolve) =>
      waiting.set(id, (go) => {
        waiting.delete(id);
        resolve(go ? id : 0);
      }),
    );
  }

  const ended = (id: number, status = 0): void => void tell({ is: "ended", id, status });

  function wrap<Owner, Name extends keyof Owner>(owner: Owner, name: Name, wrapper: unknown): void {
    const original = owner[name];
    owner[name] = wrapper as Owner[Name];
    restorers.push(() => owner[name] === wrapper && (owner[name] = original));
  }

  wrap(window, "fetch", async (input: RequestInfo | URL, init?: RequestInit): Promise<Response> => {
    const request = input instanceof Request ? input : undefined;
    const method = init?.method ?? request?.method ?? "GET";
    // A page that has given up on a request will not get it sent.
    (init?.signal ?? request?.signal)?.addEventListener("abort", ended.bind(undefined, count + 1, 0));
    const id = await ask("script", method, request?.url ?? String(input), init?.body ?? request);
    // Libraries try again after a network error, but not after an abort.
    if (!id) throw new DOMException("The request was cancelled.", "AbortError");
    const reply = fetch.call(window, input, init);
    reply.then(
      ({ status }) => ended(id, status),
      () => ended(id),
    );
    return reply;
  });

  wrap(XMLHttpRequest.prototype, "open", function (this: XMLHttpRequest, ...args: Parameters<typeof open>): void {
    // A synchronous request cannot wait: the browser's blocking rule stops it.
    if (args[2] === false) opened.delete(this);
    else opened.set(this, { method: args[0], url: String(args[1]) });
    open.apply(this, args);
  });

  wrap(XMLHttpRequest.prototype, "abort", function (this: XMLHttpRequest): void {
    opened.delete(this);
    abort.call(this);
  });

  wrap(XMLHttpRequest.prototype, "send", function (this: XMLHttpRequest, body?: XMLHttpRequestBodyInit): void {
    const target = opened.get(this);
    if (!target) return send.call(this, body);
    void ask("script", target.method, target.url, body).then((id) => {
      if (opened.get(this) !== target) return ended(id);
      if (!id) return ["abort", "loadend"].forEach((type) => this.dispatchEvent(new ProgressEvent(type)));
      this.addEventListener("loadend", () => ended(id, this.status), { once: true });
      send.call(this, body);
    });
  });

  wrap(Navigator.prototype, "sendBeacon", (url: string | URL, body?: BodyInit): boolean => {
    void ask("beacon", "POST", url, body).then((id) => id && (sendBeacon.call(navigator, url, body), ended(id)));
    return true;
  });

  wrap(WebSocket.prototype, "send", function (this: WebSocket, data: string): void {
    void ask("socket", "POST", this.url, data).then((id) => id && (sendOnSocket.call(this, data), ended(id)));
  });

  // This fires no submit event, so the content script is told, and sends the form itself if it may go.
  wrap(HTMLFormElement.prototype, "submit", function (this: HTMLFormElement): void {
    if (!this.isConnected || !tell({ is: "form" }, this)) submit.call(this);
  });

  wrap(window, "setTimeout", (handler: TimerHandler, ms?: number, ...args: unknown[]): number => {
    if (typeof handler !== "function") return setTimeout.call(window, handler, ms);
    const run = (): void => {
      tell({ is: "timer_ended", id, fired: true });
      handler.apply(window, args);
    };
    const id: number = setTimeout.call(window, run, ms);
    tell({ is: "timer", id, ms: Number(ms) || 0 });
    return id;
  });

  wrap(window, "clearTimeout", (id?: number): void => {
    tell({ is: "timer_ended", id: Number(id) || 0, fired: false });
    clearTimeout.call(window, id);
  });

  // Chrome runs no `javascript:` link that an extension clicks, and older sites post their forms by one.
  const followScript = (event: MouseEvent): void => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>('a[href^="javascript:" i]');
    if (!link || event.isTrusted || event.defaultPrevented) return;
    event.preventDefault();
    location.assign(link.href);
  };
  addEventListener("click", followScript, { signal: over.signal });

  addEventListener(
    `${channel}:reply`,
    (event) => {
      const { id, go } = JSON.parse((event as CustomEvent<string>).detail) as { id?: number; go?: boolean };
      if (id === undefined) unwrap();
      else waiting.get(id)?.(go === true);
    },
    { signal: over.signal },
  );
}
