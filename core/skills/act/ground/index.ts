import { assign } from "../assign";
import { fillFromDetails } from "../details";
import type { Step, StepOf } from "../plan";
import { rowsNamed } from "../rows";
import type { Scene } from "../scene";
import { groundCheck } from "./check";
import { groundClick } from "./click";
import { tasks, type Grounding, type Knowledge, type PageStep } from "./grounding";
import { groundSelect } from "./select";
import { groundType } from "./type";

/** "số lượng áo thun là 3": the words that name a row settle which of several like fields is meant. */
function groundInRows(step: StepOf<"set">, scene: Scene, known: Knowledge): Grounding | undefined {
  const steps = rowsNamed(step.text, scene).map((row): Step[] => {
    const read = (text: string): Step[] | undefined => assign({ ...step, text }, row.scene, known.today);
    const [first, ...rest] = read(row.rest) ?? (/\d/.test(row.rest) ? read(`${row.field} ${row.rest}`) : []) ?? [];
    if (first?.kind !== "type" && first?.kind !== "select") return [];
    const there = ground(first, row.scene, known);
    const [move] = there.is === "tasks" ? there.tasks : [];
    const pin = move?.kind === "move" ? move.pin : move?.kind === "list" ? move.openers[0] : undefined;
    const inRow = row.scene.controls.some((control) => control.id === pin?.id && control.row === row.text);
    return there.is === "already" ? [{ kind: "wait" as const, seconds: 0 }] : inRow ? [{ ...first, pin }, ...rest] : [];
  });
  return steps.length > 0 && steps.every(({ length }) => length > 0) ? tasks(...steps.flat()) : undefined;
}

function groundSet(step: StepOf<"set">, scene: Scene, known: Knowledge): Grounding {
  const inRows = groundInRows(step, scene, known);
  if (inRows) return inRows;
  const steps = assign(step, scene, known.today);
  if (steps) return tasks(...steps);
  // "sửa địa chỉ nhà" and "chọn gói Pro" may be buttons.
  for (const target of [step.clause, step.verb === "choose" && step.text]) {
    const pressed = target ? groundClick({ kind: "click", target, bare: true }, scene) : undefined;
    if (pressed && pressed.is !== "missing") return pressed;
  }
  return { is: "missing", words: step.text };
}

/** Matches a step's words to the page. It changes nothing, so it can be tried again while the page fills in. */
export function ground(step: PageStep, scene: Scene, known: Knowledge): Grounding {
  switch (step.kind) {
    case "click":
      return groundClick(step, scene, known.heldBack);
    case "check":
      return groundCheck(step, scene);
    case "type":
      return groundType(step, scene, known);
    case "select":
      return groundSelect(step, scene, known);
    case "set":
      return groundSet(step, scene, known);
    case "details": {
      const steps = fillFromDetails(scene, known.details, known.request);
      return steps.length > 0 ? tasks(...steps) : { is: "no_details" };
    }
  }
}
