import { LIMITS } from "@/core/limits";
import type { Effect } from "@/core/policy/gate/element";
import type { Sending } from "@/core/policy/gate/sending";
import type { StepContext } from "@/core/policy/gate/traffic";
import { Hold } from "../hold/hold";
import type { Stakes } from "../stakes/stakes";
import { PageWatch, QUIET_MS } from "./aftermath";
import { valueOf, type Control } from "./control";
import { faceOf } from "./gestures";
import type { Progress } from "./performed";
import { restorerOf } from "./put-back";
import { issueTicket, spendTicket } from "./tickets";

/** How long the page gets to show that a step worked. */
const PATIENCE_MS = { read: 700, prepare: 1_500, commit: 4_000 };
/** A field may be saved this long after it changed, and a press acted on this long after it. */
const HORIZON_MS = { field: 3_000, press: 1_200 };
/** However busy the page stays, a step ends. */
const LONGEST_MS = 8_000;
const HELD = "held";

export interface StepPlan {
  element: HTMLElement;
  control: Control;
  effect: Effect;
  context: StepContext;
  stakes: Stakes;
  channel: string;
  approved: boolean;
  /** Text and options must be seen to have arrived. */
  mustShow: boolean;
}

/** A step from its gesture until the page has settled, or the user has decided on what it tried to send. */
export class LiveStep {
  /** One at a time, in this document's content script alone. */
  static current?: LiveStep;

  private shows: (appeared: string[]) => boolean = () => true;
  private effect: Effect;
  private shown: Sending[] = [];
  private startedAt = 0;
  private wake = (): void => undefined;
  private readonly hold: Hold;
  private readonly watch: PageWatch;
  private readonly restore: () => void | Promise<void>;
  private readonly expiry = setTimeout(() => void this.abandon(), LIMITS.approvalMs + LONGEST_MS);

  constructor(private readonly plan: StepPlan) {
    const { element, control, context, channel, approved } = plan;
    const isPress = ["button", "link", "disclosure"].includes(control.role);
    const horizon = HORIZON_MS[isPress || approved ? "press" : "field"];
    this.effect = plan.effect;
    this.hold = new Hold(channel, element, context, approved ? "open" : "judge", horizon, () => this.wake());
    this.watch = new PageWatch(element.ownerDocument, () => this.wake());
    this.restore = restorerOf(element, control);
    LiveStep.current = this;
  }

  /** `gesture` returns how to tell that it took effect, or undefined when it was called off. */
  async begin(gesture: () => Promise<typeof this.shows | undefined>): Promise<Progress | undefined> {
    this.hold.timers.begin();
    const shows = await gesture();
    this.hold.timers.stirred();
    this.startedAt = performance.now();
    this.shows = shows ?? this.shows;
    return shows && this.follow();
  }

  /** Waits until the page has settled, or something is needed from the background or the user. */
  async follow(admitted: string[] = []): Promise<Progress> {
    const { hold, watch, plan } = this;
    const { element, control, mustShow } = plan;
    hold.admit(admitted);
    const patience = PATIENCE_MS[control.role === "textbox" && mustShow ? "read" : this.effect];
    for (let waits = 1, wasBusy = false; ; waits++) {
      if (!watch.leaving && hold.passing.length === 0) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
          setTimeout(resolve, wasBusy ? QUIET_MS / 2 : Math.min(QUIET_MS * waits, 150));
        });
      }
      if (hold.passing.length > 0)
        return { ok: false, reason: "passing", urls: hold.passing.map(({ sending }) => sending.url) };
      const elapsed = performance.now() - this.startedAt;
      // A reply's handler gets one more moment, in which it may send something else.
      const waitsOn: boolean = (hold.busy || wasBusy) && elapsed < LONGEST_MS && !watch.leaving;
      wasBusy = hold.busy;
      if (waitsOn) continue;
      if (hold.held.length > 0) return this.ask();

      const { working, ...after } = watch.look(this.shows);
      const settled = after.changed && !working && (waits > 3 || watch.quiet);
      if (!after.leaving && !settled && !hold.refusal && elapsed < patience) continue;
      if (mustShow && hold.mode === "judge" && element.isConnected && !after.leaving && !this.shows([]))
        return { ok: false, reason: "no_effect" };
      const value = control.secret ? "" : valueOf(element, control.role);
      return { ok: true, effect: this.effect, value, refusal: hold.refusal, step: hold.step, ...after };
    }
  }

  private ask(): Progress {
    this.shown = this.hold.held.map(({ sending }) => sending);
    const ticket = issueTicket(faceOf(this.plan.element), HELD);
    return { ok: false, reason: "confirm", ticket, stakes: this.plan.stakes, held: this.shown };
  }

  /** Sends what the user approved, once. Undefined when it is no longer there to send. */
  release(ticket: string): Promise<Progress> | undefined {
    const still = this.hold.held.filter(({ sending, intact }) => this.shown.includes(sending) && intact());
    if (spendTicket(ticket) !== HELD || still.length === 0) return undefined;
    this.effect = "commit";
    this.startedAt = performance.now();
    // A field shows its new value already: what counts now is the server's answer.
    if (this.plan.control.role !== "button") this.shows = () => true;
    this.hold.approve(still.map(({ sending }) => sending));
    return this.follow();
  }

  /** Drops what was held and puts the control back. Whatever the page would save of that is dropped too. */
  async takeBack(): Promise<Progress> {
    spendTicket(undefined);
    this.hold.refuse();
    const progress = await this.begin(async () => {
      // The page may put it back itself when its request fails.
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      await this.restore();
      return () => true;
    });
    return progress as Progress;
  }

  /** Nobody came back to it. */
  async abandon(): Promise<void> {
    if (this.hold.held.length > 0) await this.takeBack();
    this.end();
  }

  end(): void {
    clearTimeout(this.expiry);
    this.hold.end();
    this.watch.stop();
    if (LiveStep.current === this) LiveStep.current = undefined;
  }
}
