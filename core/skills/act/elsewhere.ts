import { z } from "zod";
import { findPersonalData } from "@/core/policy/personal-data";
import { words } from "@/core/text/fold";
import type { SkillContext } from "@/core/turn/ports";
import { noticeResult } from "@/core/turn/result";
import type { Outcome, SkillRequest } from "@/core/turn/skill";
import { fieldFor, labelAt } from "./anchors";
import { messageBox } from "./deeds";
import { bookingUrl, errandMessages, errandOf, errandsIn, MAIL_SERVICES } from "./errands";
import { execute, newRun } from "./execute";
import { findControls } from "./match";
import { messages } from "./messages";
import { addressIn } from "./navigate";
import type { Plan } from "./parse";
import type { Step } from "./plan";
import { isToggle, nameOf, pinOf, type Scene } from "./scene";
import { deedsOf, dictatedIn, unitsOf } from "./wording";

/** What the user has said so far about a commitment that starts on another site, and what they are being asked. */
export const Inquiry = z.object({
  asking: z.enum(["to", "body", "service", "site"]).optional(),
  /** Empty when the user skipped it. */
  to: z.string().optional(),
  body: z.string().optional(),
  service: z.string().optional(),
  site: z.string().optional(),
});
type Inquiry = z.infer<typeof Inquiry>;

const SEND: Step = { kind: "click", target: "send", bare: true };

/** Whether the request is for another site: the open page has no button for its deed, or is not that kind of site. */
export function startsElsewhere({ spec }: SkillRequest, plan: Plan, scene: Scene | undefined): boolean {
  const [first] = plan.steps;
  if (spec.action_level !== "Act-2" || first?.kind === "open") return false;
  const errand = errandOf(spec);
  if (!scene) return spec.scope !== "page" || errand !== undefined;
  if (plan.verb && plan.verb !== "type") return false;
  if (
    errand === "mail" &&
    first?.kind !== "set" &&
    /\b(g[uửở]i|send|mail|email)\b/i.test(words(spec.context.normalized_text).slice(0, 4).join(" ").replace("ử", "u"))
  )
    return true;
  if (spec.scope === "page" && !(errand && spec.entities.destination)) return false;
  // A hotel's airport pickup, or a link to flights, does not make its page one that books them.
  const telling = scene.controls.filter((control) => control.role !== "link" && !isToggle(control));
  const about = `${scene.topic} ${telling.map(nameOf).join(" ")}`.slice(0, 4000);
  if (errand && spec.scope !== "personal" && !errandsIn(about).includes(errand)) return true;
  if (first?.kind === "click")
    return findControls(unitsOf(first.target, scene.language), scene.controls, scene, true).length === 0;
  return (
    errand !== undefined &&
    spec.scope === "personal" &&
    first?.kind === "set" &&
    !plan.verb &&
    !labelAt(unitsOf(first.text, scene.language), 0, scene)
  );
}

/** To buy goods that no open shop has, they must first be found. */
export function isShopping({ spec }: SkillRequest, { steps: [first] }: Plan): boolean {
  const { language, normalized_text: text } = spec.context;
  const deeds = first?.kind === "click" ? deedsOf(unitsOf(first.target, language)[0]) : [];
  const buys = deeds.includes("buy") || deeds.includes("order");
  return buys && spec.scope === "web" && !errandOf(spec) && !words(text).some(addressIn);
}

function emailIn(text: string): string | undefined {
  const found = findPersonalData(text).find(({ kind }) => kind === "email");
  return found && text.slice(found.start, found.end);
}

function ask(inquiry: Inquiry, asking: Inquiry["asking"], text: string, choices: string[] = []): Outcome {
  return {
    kind: "question",
    question: { text, choices: choices.map((label) => ({ label, value: label })) },
    cursor: { inquiry: { ...inquiry, asking } },
  };
}

/** The steps that draft and send an email, or the next thing to ask. A compose form that is already open is used. */
function mailSteps({ spec }: SkillRequest, inquiry: Inquiry, scene: Scene | undefined): Step[] | Outcome {
  const { language, normalized_text: request } = spec.context;
  const say = errandMessages[language];
  const box = scene && messageBox(scene);
  const toField =
    scene &&
    box &&
    (scene.controls.find((control) => /^(to|đến|tới)$/i.test(nameOf(control))) ?? fieldFor("recipient", scene));
  const to = emailIn(inquiry.to ?? request);
  const body = inquiry.body ?? dictatedIn(request);
  if (!to && !toField?.value && inquiry.to !== "") return ask(inquiry, "to", say.askAddress(spec.entities.recipient));
  if (body === undefined && !(toField && box?.value)) return ask(inquiry, "body", say.askBody);
  // With a part skipped, what is known is drafted, and the user completes it before it is sent.
  const check: Step = { kind: "pause", text: say.checkMail };
  if (toField && box) {
    const filled = [
      [toField, to],
      [box, body],
    ] as const;
    return [
      ...filled.flatMap(([field, value]): Step | [] =>
        value ? { kind: "type", target: nameOf(field), pin: pinOf(field), value } : [],
      ),
      ...(inquiry.to === "" || inquiry.body === "" ? [check] : []),
      SEND,
    ];
  }
  const named =
    `${inquiry.service} ${scene && URL.parse(scene.url)?.hostname.replace("mail.google", "gmail")}`.toLowerCase();
  const compose = Object.entries(MAIL_SERVICES).find(([name]) => named.includes(name.toLowerCase()))?.[1];
  if (!compose) return ask(inquiry, "service", say.askService, Object.keys(MAIL_SERVICES));
  return [{ kind: "open", target: compose(to ?? "", body ?? "") }, check, SEND];
}

/** Asks for what is missing, opens the right site and prepares what it can. It claims nothing that a page does not show. */
export async function goElsewhere(
  request: SkillRequest,
  context: SkillContext,
  plan: Plan,
  inquiry: Inquiry,
  scene?: Scene,
): Promise<Outcome> {
  const { spec, tabId = -1 } = request;
  const { language, normalized_text: text } = spec.context;
  const say = errandMessages[language];
  const errand = errandOf(spec);
  const start = (tasks: Step[], ending?: string): Promise<Outcome> =>
    execute(
      newRun({
        tabId,
        url: scene?.url ?? "",
        level: spec.action_level,
        tasks,
        ending: ending ? { tone: "info", text: ending } : undefined,
      }),
      request,
      context,
    );

  if (errand === "ride") return { kind: "result", result: noticeResult("failed", say.ride) };
  if (errand === "mail") {
    const steps = mailSteps(request, inquiry, scene);
    return Array.isArray(steps) ? start(steps) : steps;
  }
  const booking = errand && bookingUrl(errand, spec);
  if (booking) return start([{ kind: "open", target: booking }], say.handedOver(new URL(booking).hostname));

  const site = inquiry.site ? addressIn(inquiry.site) : words(text).map(addressIn).find(Boolean);
  const dictated = errand === "message" ? dictatedIn(text) : undefined;
  const steps: Step[] = dictated ? [{ kind: "click", target: `send “${dictated}”` }] : plan.steps;
  if (site) return start([{ kind: "open", target: site }, { kind: "pause", text: say.openChat }, ...steps]);
  return inquiry.site === messages[language].continue
    ? start(steps)
    : ask(inquiry, "site", say.askSite, [messages[language].continue]);
}
