import type { SkillContext } from "@/core/turn/ports";
import { noticeResult } from "@/core/turn/result";
import type { Outcome, Resume, SkillRequest } from "@/core/turn/skill";
import { draftMessages, insertSteps, type DraftMemory } from "./draft";
import { goElsewhere, type Inquiry } from "./elsewhere";
import { execute, finished, newRun, resultOf, withAnswer } from "./execute";
import { messages } from "./messages";
import { parseRequest } from "./parse";
import { routineMessages, saveRoutine } from "./routines";
import type { Run } from "./run";
import { lookAt } from "./scene";

/** What the turn stored while it waited. */
type Cursor = { run: Run } | { inquiry: Inquiry } | { naming: Run };

export function askRoutineName(run: Run, { spec }: SkillRequest): Outcome {
  const { language } = spec.context;
  const question = { text: routineMessages[language].askName, choices: [] };
  return { kind: "question", question, cursor: { naming: run }, result: resultOf(run, messages[language], "done") };
}

/** A button under a finished result was pressed. The press is the user's own request, so it may prepare. */
async function revise(
  revision: unknown,
  memory: unknown,
  request: SkillRequest,
  context: SkillContext,
): Promise<Outcome> {
  const { spec, tabId = -1 } = request;
  const { language } = spec.context;
  if (revision === "routine") return askRoutineName(memory as Run, request);
  if (revision === "undo") {
    const { tabId, url, undo } = memory as Run;
    return execute(newRun({ tabId, url, level: "Act-1", tasks: undo }), request, context);
  }
  const { draft } = memory as DraftMemory;
  const scene = await lookAt(context.tabs, tabId, language);
  const tasks = insertSteps(draft, revision === "send", scene);
  if (!tasks)
    return {
      kind: "result",
      result: {
        status: "failed",
        memory,
        blocks: [
          {
            kind: "draft",
            text: draft,
            buttons: [{ label: draftMessages[language].insert, command: { kind: "revise", revision } }],
          },
          { kind: "notice", tone: "error", text: draftMessages[language].noBox },
        ],
      },
    };
  return execute(
    newRun({
      tabId,
      url: scene.url,
      level: revision === "send" ? "Act-2" : "Act-1",
      heldBack: revision !== "send",
      tasks,
    }),
    request,
    context,
  );
}

export async function resume(resumed: Resume, request: SkillRequest, context: SkillContext): Promise<Outcome> {
  if (resumed.kind === "revision") return revise(resumed.revision, resumed.cursor, request, context);
  const { language, normalized_text: text } = request.spec.context;
  const say = messages[language];
  const cursor = resumed.cursor as Cursor;
  const answer = resumed.kind === "answer" ? resumed.answer : null;

  if ("run" in cursor) {
    const { run } = cursor;
    if (answer !== null) return execute(withAnswer(run, answer), request, context);
    if (resumed.kind === "decision" && resumed.approved) return execute(run, request, context);
    const [task] = run.tasks;
    if (task?.kind === "move")
      await context.tabs.call(run.tabId, "withdraw", {}, task.pin.frameId).catch(() => undefined);
    const ending = resumed.kind === "decision" ? say.cancelled : say.skipped;
    return { kind: "result", result: resultOf(run, say, "cancelled", { kind: "notice", tone: "info", text: ending }) };
  }
  if (answer === null)
    return {
      kind: "result",
      result: "naming" in cursor ? finished(cursor.naming, say) : noticeResult("cancelled", say.skipped),
    };
  if ("naming" in cursor) {
    // The turn stays the record of what was done on the page.
    const done = finished(cursor.naming, say);
    const saved = await saveRoutine(context.store, cursor.naming, answer, language);
    return { kind: "result", result: { ...done, blocks: [...done.blocks, ...saved.blocks] } };
  }

  const inquiry = { ...cursor.inquiry, [cursor.inquiry.asking ?? "site"]: answer };
  const scene = await lookAt(context.tabs, request.tabId ?? -1, language).catch(() => undefined);
  return goElsewhere(request, context, parseRequest(text, language), inquiry, scene);
}
