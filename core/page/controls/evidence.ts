import type { Evidence } from "@/core/policy/gate";
import { fold } from "@/core/text/fold";
import { isHidden } from "../text-blocks";
import { formOf, type Control } from "./control";
import { nameOf } from "./labels";
import { ancestorsOf, classOf, closest, DIALOG, FIELD, isWordy, textOf } from "./tree";

const SEARCH = /\b(search|tim kiem|tim|tra cuu|query|keyword|filter|loc|sort|sap xep)\b|^q\b/;
const CART = /add.?to.?(cart|bag|basket)|cart.add|them.vao.gio/;
const SAVE = /^(save|update|apply|submit|luu|cap nhat|ap dung)/;
const PERSONAL_FIELD =
  'textarea, [type="password"], [type="email"], [type="tel"], [type="file"], [autocomplete^="cc-"]';
const BESIDE = 260;

/** Attributes are read as such: a field named "action" or "id" hides the form's property of that name. */
function kindOfForm(form: HTMLFormElement, pressed?: Element): NonNullable<Evidence["form"]> {
  const attribute = (name: string): string => pressed?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  if (form.querySelector(PERSONAL_FIELD)) return "other";
  const button = pressed ?? form.querySelector('button:not([type="button"]), [type="submit"]');
  const buttonName = button ? fold(nameOf(button)) : "";
  if (CART.test(buttonName) && !/checkout|order|pay/i.test(attribute("action"))) return "cart";
  const marked = form.matches('[role="search"], search *, :has([type="search"], [name="q"])');
  const named = SEARCH.test(buttonName) || (!buttonName && SEARCH.test(fold(attribute("action").replace(/\W/g, " "))));
  const filters =
    /^(apply|ap dung|go)$/.test(buttonName) &&
    /filter|search|loc/i.test(`${classOf(form)} ${attribute("id")} ${attribute("aria-label")}`);
  // A search box in a form that posts may be one field of something larger.
  const onlySearches =
    marked && (attribute("method").toLowerCase() !== "post" || form.querySelectorAll(FIELD).length === 1);
  return named || filters || onlySearches ? "search" : "other";
}

/** The widest ancestor that is still about this element: short, and with no other block of controls. */
function textBeside(element: Element): string {
  const near = ancestorsOf(element, 3).filter(
    (above) => !isWordy(above, BESIDE) && !above.matches("form, main") && !above.querySelector("h1"),
  );
  const own = textOf(element);
  const holder = near.find((above) => textOf(above).length > own.length + 12) ?? near.at(-1);
  const described = (element.getAttribute("aria-describedby") ?? "")
    .split(" ")
    .map((id) => element.ownerDocument.getElementById(id));
  const neighbours =
    holder && textOf(holder) !== own
      ? [holder]
      : [(holder ?? element).previousElementSibling, (holder ?? element).nextElementSibling];
  return [...neighbours, ...described]
    .flatMap((node) => (node && !isHidden(node) && !isWordy(node, BESIDE) ? textOf(node) : []))
    .join(" ");
}

function hasSaveButton(element: Element): boolean {
  const form = formOf(element);
  if (!form || element.matches("[onchange*=submit i]")) return false;
  return [...form.querySelectorAll("button, [type=submit]")].some(
    (button) => (button as HTMLButtonElement).type === "submit" || SAVE.test(fold(nameOf(button))),
  );
}

/** The control that opened a list is what its options are a choice of. */
function ownerOf(option: Element): Element | undefined {
  const list = closest(option, '[role="listbox"]');
  const root = option.getRootNode() as Document;
  const named = list?.id
    ? root.querySelector(`[aria-controls="${CSS.escape(list.id)}"], [aria-owns="${CSS.escape(list.id)}"]`)
    : null;
  return named ?? (list && root.querySelector('[role="combobox"][aria-expanded="true"]')) ?? undefined;
}

/** What the gate judges a step by. `choice` is the option about to be chosen in a native select. */
export function evidenceOf(element: Element, control: Control, choice = ""): Evidence {
  const { role, names, hints, submits, href } = control;
  const owner = role === "option" ? ownerOf(element) : undefined;
  const group = owner ? nameOf(owner) : control.group;
  const formElement = formOf(element);
  const form = formElement && kindOfForm(formElement, submits ? element : undefined);
  const dialog = closest(element, DIALOG);
  const scriptedLink = element.matches("[data-method], [data-turbo-method], [data-confirm], [hx-post], [hx-delete]");
  const saysSearch = [...names, hints, group].some((words) => SEARCH.test(fold(words).slice(0, 24)));
  const inFilters =
    closest(element, 'nav, [class*="pagin" i], [class*="filter" i], [id*="filter" i], [role="search"]') !== undefined;
  const oneLine =
    role !== "textbox" ||
    control.type !== "long" ||
    element.matches('[name="q"], [role="combobox"], [role="searchbox"]');
  // Enter in any field of a form submits all of it.
  const narrows =
    form !== "other" &&
    oneLine &&
    (form === "search" || saysSearch || (inFilters && role !== "textbox" && role !== "switch"));
  return {
    role,
    name: `${names[0] ?? ""} ${choice}`.trim(),
    group,
    beside: textBeside(element),
    dialog: dialog && textOf(dialog, 600),
    href: scriptedLink ? "" : href,
    form,
    submits,
    narrows,
    savesItself: role === "switch" || !hasSaveButton(owner ?? element),
  };
}
