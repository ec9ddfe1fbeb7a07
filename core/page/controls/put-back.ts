import { controlsUnder, valueOf, type Control } from "./control";
import { ownerOf } from "./evidence";
import { click, leave, setValue, writeInEditor } from "./gestures";
import { choiceGroupOf, isOn, roleOf } from "./role";
import { elementOf } from "./tree";

const LIST_OPENS_MS = 150;

/** The member of a set of choices that is on now. */
function chosenBeside(element: HTMLElement): HTMLElement | undefined {
  const name = element.matches('input[type="radio"]') && element.getAttribute("name");
  const set = name
    ? (element.getRootNode() as Document).querySelectorAll<HTMLElement>(`input[name="${CSS.escape(name)}"]`)
    : ((choiceGroupOf(element) ?? element.closest("[role=radiogroup]"))?.querySelectorAll<HTMLElement>("*") ?? []);
  return [...set].find((other) => other !== element && roleOf(other) === roleOf(element) && isOn(other));
}

/** A custom select's options are gone once one is chosen, so the list is opened again. */
function listRestorer(owner: HTMLElement): () => Promise<void> {
  const before = valueOf(owner, "combobox");
  return async () => {
    if (!before || valueOf(owner, "combobox") === before) return;
    click(owner);
    await new Promise((resolve) => setTimeout(resolve, LIST_OPENS_MS));
    const option = controlsUnder(owner.ownerDocument.body).find(
      ({ role, names }) => role === "option" && names[0] === before,
    );
    const element = option && elementOf(option.id);
    if (element) click(element);
  };
}

/** Call before a step. What it returns makes the control as it was, unless the page has done so itself. */
export function restorerOf(element: HTMLElement, { role, on, value }: Control): () => void | Promise<void> {
  if (role === "checkbox" || role === "switch") return () => void (isOn(element) !== on && click(element));
  if (role === "radio" || role === "option") {
    const owner = ownerOf(element);
    if (owner) return listRestorer(owner as HTMLElement);
    const chosen = chosenBeside(element);
    return () => {
      if (chosen && !isOn(chosen)) click(chosen);
      else if (!chosen && element.matches("input")) (element as HTMLInputElement).checked = on;
    };
  }
  if (!element.matches("input, textarea, select"))
    return async () => void (role === "textbox" && (await writeInEditor(element, value)));
  const field = element as HTMLInputElement;
  const before = field.value;
  return () => {
    if (field.value === before) return;
    setValue(field, before);
    leave(field);
  };
}
