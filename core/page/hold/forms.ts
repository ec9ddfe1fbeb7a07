import type { Sending } from "@/core/policy/gate/sending";

/** A form that was about to be sent. */
export interface Submission {
  /** What it would send now: its fields may change while it waits. */
  read(): Sending;
  send(): void;
}

export function submissionOf(form: HTMLFormElement, submitter?: HTMLElement | null): Submission {
  // Attributes are read as such: a field named "action" hides the form's property of that name.
  const attribute = (name: string): string => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  return {
    read() {
      const data = [...new FormData(form, submitter?.isConnected ? submitter : undefined)];
      const values = String(new URLSearchParams(data.map(([name, value]) => [name, String(value)])));
      const url = new URL(attribute("action") || form.ownerDocument.URL, form.baseURI);
      url.hash = "";
      if (attribute("method").toLowerCase() === "post")
        return { by: "form", method: "POST", url: url.href, body: values };
      url.search = values;
      return { by: "form", method: "GET", url: url.href, body: "" };
    },
    send() {
      if (!submitter?.isConnected) return HTMLFormElement.prototype.submit.call(form);
      // The page's handlers have run once already.
      const root = form.getRootNode() === form.ownerDocument ? window : form.getRootNode();
      const hush = (event: Event): void => event.stopImmediatePropagation();
      root.addEventListener("submit", hush, true);
      HTMLFormElement.prototype.requestSubmit.call(form, submitter);
      root.removeEventListener("submit", hush, true);
    },
  };
}

/** Calls `take` for each form that the page's own handlers leave to the browser to send. It returns whether it took it. */
export function catchSubmits(root: EventTarget, take: (submission: Submission) => boolean, signal: AbortSignal): void {
  const follow = (event: Event): void => {
    const path = event.composedPath();
    const form = event.target as HTMLFormElement;
    const { submitter } = event as SubmitEvent;
    const isLast = (seen: Event): boolean => seen.cancelBubble || seen.currentTarget === path.at(-1);
    const afterThePage = (seen: Event): void => {
      if (seen !== event || !isLast(seen) || seen.defaultPrevented || form.getAttribute("method") === "dialog") return;
      if (take(submissionOf(form, submitter))) seen.preventDefault();
    };
    for (const target of path) target.addEventListener("submit", afterThePage, { once: true, signal });
  };
  root.addEventListener("submit", follow, { capture: true, signal });
}
