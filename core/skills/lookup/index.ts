import { z } from "zod";
import { parseCursor } from "@/core/turn/cursor";
import { noticeResult } from "@/core/turn/result";
import { FIT, type Outcome, type Resume, type Skill, type SkillRequest } from "@/core/turn/skill";
import { chooseByModel } from "./ask-model";
import { Asked } from "./asked";
import { continued, Memory } from "./follow-up";
import { mcpTools, mayNameMcpTool } from "./mcp/tools";
import { isPlainLookup } from "./plainly";
import { recognise, tools, type Choice } from "./registry";
import { NeedsKey } from "./service";
import { NeedsAnswer, type Call, type Tool } from "./tool";

/** A longer request is text to work on, not a question for a tool. */
const LONGEST_REQUEST = 600;

/** The tool and its arguments so far, with the `field` or `lead` of the question that it asked. */
const Cursor = z.object({
  tool: z.string(),
  args: z.record(z.string(), z.unknown()),
  text: z.string(),
  field: z.string().optional(),
  lead: z.string().optional(),
});
type Cursor = z.infer<typeof Cursor>;

export function askedOf({ input, spec, previous }: SkillRequest): Asked | undefined {
  // An answered slot question adds to the spec's text; a follow-up's spec holds the request before it.
  const text = spec.context.follow_up ?? spec.context.normalized_text;
  if (text.length > LONGEST_REQUEST || spec.policy.injection_risk) return undefined;
  const asked = new Asked(text, spec.context.language, input);
  const memory = previous?.skill === "lookup" ? Memory.safeParse(previous.memory).data : undefined;
  return (memory && continued(asked, memory)) ?? asked;
}

async function attempt({ tool, args }: Choice, call: Call): Promise<Outcome | undefined> {
  const { text, language, say } = call.asked;
  const cursor: Cursor = { tool: tool.name, args, text };
  try {
    const reply = await tool.run(args, call);
    if (!reply) return undefined;
    if ("confirm" in reply)
      return { kind: "approval", confirmation: reply.confirm, cursor: { ...cursor, args: reply.args } };
    const { memory, ...result } = reply;
    // Only a question may be asked again about another day: a change to the calendar is not repeated.
    const again = tool.hints ? { tool: tool.name, text, ...(memory as object | undefined) } : undefined;
    return { kind: "result", result: { ...result, memory: again } };
  } catch (error) {
    if (error instanceof NeedsKey) {
      const button = {
        label: say("Add the key", "Thêm khóa"),
        command: { kind: "settings", section: "services" },
      } as const;
      return { kind: "result", result: noticeResult("failed", error.text[language], [button, ...error.buttons]) };
    }
    if (!(error instanceof NeedsAnswer)) throw error;
    const { question, ...filling } = error.query;
    return { kind: "question", question, cursor: { ...cursor, ...filling } };
  }
}

async function resumed(resume: Resume, call: Call, known: Tool[]): Promise<Outcome> {
  const { tool: name, args, text, field, lead } = parseCursor(Cursor, resume.cursor);
  const { say } = call.asked;
  const tool = known.find((each) => each.name === name);
  const answer = resume.kind === "answer" ? resume.answer : undefined;
  const approved = resume.kind === "decision" && resume.approved;
  const stopped: Outcome = {
    kind: "result",
    result: noticeResult("cancelled", say("Nothing was done.", "Chưa làm gì cả.")),
  };
  if (!tool || !(answer || approved)) return stopped;
  const asked = call.asked.reworded(answer && !field ? `${text.replace(/[?.!\s]+$/, "")} ${lead} ${answer}` : text);
  const filled = field ? { ...args, [field]: answer } : answer ? (tool.read(asked) ?? args) : args;
  return (await attempt({ tool, args: filled }, { ...call, asked, approved })) ?? stopped;
}

const hinted = (asked: Asked): Tool[] => tools.filter(({ hints }) => hints && asked.has(hints));

export const lookup: Skill = {
  name: "lookup",

  serves(request) {
    const asked = askedOf(request);
    if (!asked) return FIT.none;
    const { scope, action_level } = request.spec;
    // Beside a form, "thêm ăn sáng" ticks a box.
    const isForForm = scope === "page" && action_level === "Act-1" && request.input.page_context?.has.forms;
    if (isForForm && !asked.has("calendar, agenda, remind, reminder, lịch, nhắc")) return FIT.none;
    if (recognise(asked).next().value || mayNameMcpTool(asked)) return FIT.certain;
    // The model, or a tool of the user's own, may still know it; `run` passes if neither does.
    return scope === "page" || scope === "multi_page" || action_level !== "Act-0" ? FIT.none : FIT.plausible;
  },

  isForWeb(request) {
    const asked = askedOf(request);
    const choice = asked && recognise(asked).next().value;
    return asked !== undefined && choice !== undefined && isPlainLookup(asked, choice);
  },

  async run(request, context) {
    const asked = askedOf(request);
    if (!asked) return { kind: "pass" };
    const call: Call = { ...context, asked, tabId: request.tabId };
    const added = await mcpTools(context.store);
    if (request.resume) return resumed(request.resume, call, [...tools, ...added]);
    const named = added.flatMap((tool) => {
      const args = tool.read(asked);
      return args ? { tool, args } : [];
    });
    for (const choice of [...named, ...recognise(asked)]) {
      const outcome = await attempt(choice, call);
      if (outcome) return outcome;
    }
    const candidates = [...hinted(asked), ...added];
    const mayAsk = context.model && candidates.length > 0 && request.spec.policy.pii_risk === "none";
    const choice = mayAsk ? await chooseByModel(context.model!, asked, candidates, context.signal) : undefined;
    return (choice && (await attempt(choice, { ...call, guessed: true }))) ?? { kind: "pass" };
  },
};
