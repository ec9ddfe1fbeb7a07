import type { Control } from "@/core/page/controls/control";
import type { Performed } from "@/core/page/controls/perform";
import type { Stakes } from "@/core/page/controls/stakes";
import { fold } from "@/core/text/fold";
import { PageLeft } from "@/core/turn/ports";
import type { Confirmation } from "@/core/turn/skill";
import { moveOn } from "./ground/grounding";
import type { Move, Step, Task } from "./plan";
import { nameOf, pinOf } from "./scene";
import { handOver, lineFor, pause, type Advance, type Stage } from "./run";
import { matchUnit, STRENGTH, unitsOf } from "./wording";

const COMPLAINT =
  /\b(error|invalid|required|failed|incorrect|declined|sold out|out of stock|please (enter|select|choose|fill)|loi(?! nhan)|khong (hop le|thanh cong|dung|the|du)|that bai|bat buoc|het hang|vui long (nhap|chon|dien))\b/;
const DISMISSES = /^(close|dismiss|no thanks|not now|maybe later|later|skip|dong|de sau|bo qua|[x×✕✖])$/;
const DECLINES = /^(no|not|don.t|do not|keep|khong|dung|giu)\b/;
const AFFIRMS = /^(yes|ok|confirm|co|dong y|xac nhan)\b/;
const COVER_TRIES = 4;
const COVER_WAIT_MS = 300;
const PAGE_SAYS = 200;

function confirmationOf(
  { label, host, concerns, amount, recipient, values }: Stakes,
  move: Move,
  { say }: Stage,
  warning?: string,
): Confirmation {
  const { action, step } = move;
  const change =
    action.gesture === "type"
      ? action.text
      : action.gesture === "choose"
        ? action.option
        : step?.kind === "check"
          ? step.on
            ? "✓"
            : "✗"
          : undefined;
  const details = [
    { label: say.concerns, value: concerns },
    { label: say.amount, value: amount },
    { label: say.recipient, value: recipient },
    ...values
      .filter((field) => change === undefined || field.label !== label)
      .map((field) => ({ ...field, label: field.label || say.choice })),
  ];
  return {
    title: say.confirmTitle,
    site: host,
    action:
      action.gesture === "enter"
        ? say.enterIn(label)
        : change === undefined
          ? label || say.unnamed
          : `${label} → ${change}`,
    details: details.filter((detail): detail is Confirmation["details"][number] => Boolean(detail.value)),
    warning: warning ?? (move.caution && say.cautions[move.caution]),
  };
}

/** The step is matched again and tried once more; failing twice ends the turn. */
function again(move: Move, { run }: Stage, failure: string): Advance {
  return ++run.failures < 2 ? { next: [move.origin] } : { failure };
}

/** A banner may be fading out, or have a plain Close. One that asks for a choice is the user's to answer. */
async function uncover(move: Move, cover: Control[], stage: Stage, name: string): Promise<Advance> {
  const { run, say, tabs } = stage;
  if (++run.failures > COVER_TRIES) return handOver(say, say.handCovered(name), [move.origin]);
  const close = cover.find((control) => DISMISSES.test(fold(nameOf(control))));
  if (close)
    await tabs.call(
      run.tabId,
      "perform",
      { id: close.id, action: { gesture: "click" }, level: "Act-0" },
      move.pin.frameId,
    );
  else await pause(COVER_WAIT_MS);
  return { next: [{ ...move, ticket: undefined }] };
}

/** "Are you sure?" in the page's own dialog is the same deed's second half, and passes the gate again. */
async function secondHalf(move: Move, stage: Stage): Promise<Task[]> {
  const { controls, label } = await stage.look();
  const [pressed] = unitsOf((move.step?.kind === "click" && move.step.target) || "", stage.language);
  const inDialog = controls.filter(({ inDialog, role, id }) => inDialog && role === "button" && id !== move.pin.id);
  const asks = inDialog.length >= 2 && !controls.some(({ id, inDialog }) => id === move.pin.id && inDialog);
  const button =
    asks &&
    (inDialog.find((control) => AFFIRMS.test(fold(nameOf(control)))) ??
      inDialog
        .map((control) => ({ control, strength: pressed ? matchUnit(pressed, label(nameOf(control))).strength : 0 }))
        .filter(({ control, strength }) => strength >= STRENGTH.idea && !DECLINES.test(fold(nameOf(control))))
        .sort((a, b) => b.strength - a.strength || nameOf(b.control).length - nameOf(a.control).length)[0]?.control);
  if (!button) return [];
  const step: Step = { kind: "click", target: nameOf(button), bare: true };
  return [moveOn(button, { gesture: "click" }, { ...step, pin: pinOf(button) }, step)];
}

async function afterwards(move: Move, done: Performed & { ok: true }, stage: Stage): Promise<Advance> {
  const { run, say, tabs } = stage;
  const { step, action } = move;
  const commit = done.effect === "commit";
  if (step?.kind === "check" && !done.changed && !commit) return again(move, stage, say.noEffect(step.target));
  if (move.ticket && !move.caution) run.owesConfirmation = false;
  run.committed ||= commit;
  if (action.gesture === "type") run.lastField = move.pin;
  if (move.undo && !commit) run.undo.unshift(move.undo);
  if (step) await stage.report(lineFor(step, say), step);

  let { appeared } = done;
  if (done.leaving) {
    await pause(100);
    await tabs.loaded(run.tabId);
    appeared = commit
      ? await stage.look().then(
          ({ title, heading }) => [heading || title],
          () => [],
        )
      : [];
  }
  run.ending = undefined;
  if (step?.kind !== "click" && step?.kind !== "enter" && !commit) return { next: [] };
  const complaint = done.effect !== "read" && appeared.find((line) => line.length < 160 && COMPLAINT.test(fold(line)));
  if (complaint) return { failure: say.pageSays(complaint) };
  // A press is never repeated for want of a sign: it may have worked.
  if (!done.changed && done.effect !== "read") {
    if (run.tasks.length > 1 && commit) return { failure: say.noSign };
    run.ending = { tone: "warning", text: say.noSign };
  } else if (appeared.length > 0 && done.effect !== "read") {
    run.ending = { tone: "success", text: say.pageSays(appeared.slice(0, 3).join(" · ").slice(0, PAGE_SAYS)) };
  }
  return {
    next: commit && !done.leaving && run.tasks.length === 1 && appeared.length > 0 ? await secondHalf(move, stage) : [],
  };
}

/** Takes one move to the gate, and deals with what the gate says. */
export async function makeMove(move: Move, stage: Stage): Promise<Advance> {
  const { run, say, tabs, signal } = stage;
  const name =
    "target" in move.origin ? (move.step && "target" in move.step && move.step.target) || move.origin.target : "";
  // An approval is for the page that the user was looking at.
  const switched = move.ticket !== undefined && !(await tabs.isActive(run.tabId));
  if (switched) await tabs.activate(run.tabId);
  const isLast = run.tasks.length === 1 && move.step !== undefined;

  const attempt = {
    id: move.pin.id,
    action: move.action,
    level: move.caution === "guessed" ? ("Act-1" as const) : run.level,
    mustConfirm: switched || move.caution !== undefined,
    endsCommit: run.owesConfirmation && isLast,
    ticket: switched ? undefined : move.ticket,
  };

  signal.throwIfAborted();
  const done = await tabs.call(run.tabId, "perform", attempt, move.pin.frameId).catch((error: unknown) => {
    if (error instanceof PageLeft) return undefined;
    throw error;
  });
  if (!done)
    return move.ticket
      ? { failure: say.maybeSent }
      : afterwards(move, { ok: true, effect: "read", value: "", changed: true, appeared: [], leaving: true }, stage);
  if (done.ok) return afterwards(move, done, stage);

  switch (done.reason) {
    case "confirm": {
      const warning = switched ? say.switched : move.ticket ? say.changed : undefined;
      return {
        confirmation: confirmationOf(done.stakes, move, stage, warning),
        then: [{ ...move, ticket: done.ticket }],
      };
    }
    case "incomplete": {
      const { field, problem } = done;
      const aim = { target: nameOf(field), pin: { frameId: move.pin.frameId, id: field.id } };
      if (problem) return { failure: say.pageSays(`${aim.target}: ${problem}`) };
      // Terms are the user's to accept.
      if (field.role === "checkbox" || field.role === "button")
        return handOver(say, say.handTick(aim.target), [move.origin]);
      return { next: [{ kind: field.role === "textbox" ? "type" : "select", ...aim }, move.origin] };
    }
    case "covered":
      return uncover(move, done.cover, stage, name);
    case "secret":
      return handOver(say, say.handSecret(name), []);
    case "refused":
      return run.guessed ? { next: [{ ...move, caution: "guessed" }] } : { failure: say.readOnly(name) };
    case "disabled":
      // A dependent control is enabled once the one before it has loaded its options.
      await pause(COVER_WAIT_MS);
      return ++run.failures <= COVER_TRIES ? { next: [move.origin] } : { failure: say.disabled(name) };
    case "gone":
      return again(move, stage, say.missing(name));
    case "no_effect":
      return again(move, stage, say.noEffect(name));
  }
}
