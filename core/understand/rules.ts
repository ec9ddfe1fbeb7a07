import type { UnifiedInputCore } from "@/core/input/schema";
import { findInjections, harmlessPart } from "@/core/policy/injection";
import { applyOverrides } from "@/core/policy/overrides";
import { findPersonalData, type PersonalData } from "@/core/policy/personal-data";
import { localDay } from "@/core/text/days";
import { classify, type Classification } from "./classify";
import { findEntities } from "./entities";
import { gatherEvidence } from "./evidence";
import { TASKS } from "./labels";
import type { Parse } from "./parse";
import { piiRisk } from "./risk";
import { neededSlots } from "./slots";
import type { TaskSpecV1 } from "./spec";
import { surroundingsOf } from "./surroundings";

/** What the rules make of a request, before the model and the overrides. */
export interface Reading extends Classification {
  /** The words that were classified. */
  text: string;
  request: Parse;
  personal: PersonalData[];
  injection: boolean;
}

const HEAD = 500;
const TAIL = 250;

/** A long request is an instruction before or after pasted text. The detectors still read all of it. */
function instructionOf(text: string): string {
  return text.length <= HEAD + TAIL ? text : `${text.slice(0, HEAD)} . ${text.slice(-TAIL)}`;
}

export function runRules(input: UnifiedInputCore): Reading {
  const { text_normalized: whole, language } = input.query;
  const injections = findInjections(whole);
  const around = surroundingsOf(input);
  const isRequest = (part: string): boolean => gatherEvidence(instructionOf(part), language, around).task !== undefined;
  const text = instructionOf(harmlessPart(whole, injections, isRequest));
  const evidence = gatherEvidence(text, language, around);
  const classification = classify(evidence);
  const personal = findPersonalData(whole);
  const fired = [
    ...classification.fired,
    ...new Set(personal.map(({ kind }) => `personal:${kind}`)),
    ...(injections.length > 0 ? ["injection"] : []),
  ];
  return { ...classification, fired, text, request: evidence.request, personal, injection: injections.length > 0 };
}

export const todayOf = (input: UnifiedInputCore): string => localDay(input.timestamp, input.time_zone);

export function toSpec(input: UnifiedInputCore, reading: Reading): TaskSpecV1 {
  const { task, scope, request, personal } = reading;
  const entities = findEntities(reading.text, request, task, todayOf(input));
  const spec: TaskSpecV1 = {
    spec_id: `spec-${input.input_id}`,
    version: "v1",
    input_id: input.input_id,
    ...TASKS[task],
    scope,
    risk: "low",
    entities,
    context: {
      normalized_text: input.query.text_normalized,
      language: input.query.language,
      ...(request.saferReading && { safer_reading: request.saferReading }),
    },
    policy: {
      requires_confirm: false,
      pii_risk: piiRisk(task, scope, request, surroundingsOf(input), personal),
      injection_risk: reading.injection,
      missing_slots: [],
    },
    _from_slm: false,
    _rule_confidence: reading.confidence,
  };
  return applyOverrides(spec, neededSlots(task, scope, request, entities, personal));
}
