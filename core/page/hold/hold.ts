import { z } from "zod";
import { Sending } from "@/core/policy/gate/sending";
import { passes, type StepContext } from "@/core/policy/gate/traffic";
import { catchSubmits, submissionOf, type Submission } from "./forms";
import { StepTimers } from "./timers";

const id = z.number();
/** What the wrappers in the page's own world say. */
const Note = z.discriminatedUnion("is", [
  z.object({ is: z.literal("coming"), id }),
  z.object({ is: z.literal("request"), id, sending: Sending }),
  z.object({ is: z.literal("ended"), id, status: z.number() }),
  z.object({ is: z.literal("form") }),
  z.object({ is: z.literal("timer"), id, ms: z.number() }),
  z.object({ is: z.literal("timer_ended"), id, fired: z.boolean() }),
]);

interface Waiting {
  id?: number;
  sending: Sending;
  /** False once what would leave is no longer what was judged. */
  intact(): boolean;
  settle(go: boolean): void;
}

interface NavigateEvent extends Event {
  destination: { url: string; sameDocument: boolean };
  formData: FormData | null;
  sourceElement?: HTMLElement | null;
}

/** `judge` holds what may commit, `refuse` drops it, and `open` lets everything go. */
export type Mode = "judge" | "refuse" | "open";

const reply = (channel: string, message: object): boolean =>
  dispatchEvent(new CustomEvent(`${channel}:reply`, { detail: JSON.stringify(message) }));

/** Gives the page its own functions back. What still waits is dropped. */
export const unwrap = (channel: string): void => void reply(channel, {});

/** Everything that a page tries to send during one step. */
export class Hold {
  /** Requests that may commit, which wait for the user. */
  held: Waiting[] = [];
  /** Harmless ones, which wait for the blocking rule to admit their address. */
  passing: Waiting[] = [];
  /** The status of a committing request that the server refused. */
  refusal?: number;
  readonly timers: StepTimers;
  private readonly underWay = new Map<number, { commits: boolean }>();
  private readonly over = new AbortController();
  /** The next page load is a form's or a link's, and has been judged. */
  private mayLeave: boolean;

  constructor(
    private readonly channel: string,
    element: Element,
    readonly step: StepContext,
    public mode: Mode,
    horizonMs: number,
    private readonly onChange: () => void,
  ) {
    const { signal } = this.over;
    this.timers = new StepTimers(horizonMs);
    this.mayLeave = element.matches("a[href]:not([href^='#'], [href^='javascript:' i])");
    addEventListener(channel, (event) => this.hear(event), { capture: true, signal });
    const root = element.getRootNode();
    for (const target of root === element.ownerDocument ? [window] : [window, root])
      catchSubmits(target, (submission) => this.takeForm(submission), signal);
    const { navigation } = window as { navigation?: EventTarget };
    navigation?.addEventListener("navigate", (event) => this.takeNavigation(event as NavigateEvent), { signal });
    // Once the user has their own hands on the page, what it sends is their doing.
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, ({ isTrusted }) => isTrusted && this.held.length > 0 && (this.mode = "open"), {
        capture: true,
        signal,
      });
  }

  /** The page is waiting for a reply or a timer that the step began. */
  get busy(): boolean {
    return this.underWay.size > 0 || this.timers.running;
  }

  private hear(event: Event): void {
    event.preventDefault();
    const note = Note.parse(JSON.parse((event as CustomEvent<string>).detail));
    switch (note.is) {
      case "coming":
        return void this.underWay.set(note.id, { commits: false });
      case "request": {
        const { id, sending } = note;
        const commits = !passes(sending, this.step);
        const wanted = this.underWay.delete(id);
        const settle = (go: boolean): void => {
          if (go) this.underWay.set(id, { commits });
          reply(this.channel, { id, go });
        };
        return wanted ? this.take({ id, sending, intact: () => true, settle }, commits) : settle(false);
      }
      case "ended":
        if (this.underWay.get(note.id)?.commits && note.status >= 400) this.refusal = note.status;
        this.underWay.delete(note.id);
        this.held = this.held.filter(({ id }) => id !== note.id);
        return this.timers.stirred(1);
      case "form": {
        const submission = submissionOf(event.composedPath()[0] as HTMLFormElement);
        return this.takeForm(submission) ? undefined : submission.send();
      }
      case "timer":
        return this.timers.set(note.id, note.ms);
      case "timer_ended":
        return this.timers.ended(note.id, note.fired);
    }
  }

  private take(waiting: Waiting, commits: boolean): void {
    const { sending } = waiting;
    const harmless = this.mode === "open" || !commits;
    const meetsRule = this.mode !== "open" && sending.method !== "GET" && sending.by !== "socket";
    if (harmless && !meetsRule) return waiting.settle(true);
    if (!harmless && this.mode === "refuse") return waiting.settle(false);
    (harmless ? this.passing : this.held).push(waiting);
    this.onChange();
  }

  private takeForm({ read, send }: Submission): boolean {
    if (this.mode === "open") return false;
    const sending = read();
    const settle = (go: boolean): void => {
      this.mayLeave = go;
      // A form cannot be sent from within its own submit event.
      if (go) setTimeout(send);
    };
    const intact = (): boolean => JSON.stringify(read()) === JSON.stringify(sending);
    this.take({ sending, settle, intact }, !passes(sending, this.step));
    return true;
  }

  private takeNavigation(event: NavigateEvent): void {
    const { url, sameDocument } = event.destination;
    if (this.mode === "open" || this.mayLeave || sameDocument || !event.cancelable) return;
    if (event.formData) {
      // The page kept its submit event from us.
      const source = event.sourceElement;
      const form = source?.closest("form");
      if (form && this.takeForm(submissionOf(form, source === form ? undefined : source))) event.preventDefault();
      return;
    }
    const sending: Sending = { by: "navigation", method: "GET", url, body: "" };
    if (passes(sending, this.step)) return;
    event.preventDefault();
    const settle = (go: boolean): void => {
      this.mayLeave = go;
      if (go) location.assign(url);
    };
    this.take({ sending, settle, intact: () => true }, true);
  }

  /** Lets go the harmless requests to these addresses. */
  admit(urls: string[]): void {
    const admitted = this.passing.filter(({ sending }) => urls.includes(sending.url));
    this.passing = this.passing.filter((waiting) => !admitted.includes(waiting));
    for (const { settle } of admitted) settle(true);
  }

  /** Lets go the requests that the user was shown, and whatever follows from them. Others that came meanwhile are dropped. */
  approve(shown: Sending[]): void {
    this.mode = "open";
    for (const { settle } of this.passing.splice(0)) settle(true);
    for (const { sending, settle } of this.held.splice(0)) settle(shown.includes(sending));
  }

  refuse(): void {
    this.mode = "refuse";
    for (const { settle } of this.held.splice(0)) settle(false);
  }

  end(): void {
    for (const { settle } of this.passing.splice(0)) settle(true);
    unwrap(this.channel);
    this.over.abort();
  }
}
