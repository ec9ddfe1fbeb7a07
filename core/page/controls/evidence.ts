import { kindsOfName } from "@/core/policy/gate/address";
import type { Evidence } from "@/core/policy/gate/element";
import { fold } from "@/core/text/fold";
import { isHidden, textBlocksWithout } from "../text-blocks";
import { formOf, type Control } from "./control";
import { nameOf } from "./labels";
import { ancestorsOf, classOf, closest, DIALOG, FIELD, isWordy, textOf } from "./tree";

const SEARCH = /\b(search|tim kiem|tim|tra cuu|query|keyword|filter|loc|sort|sap xep)\b|^q\b/;
const CART = /add.?to.?(cart|bag|basket)|cart.add|them.vao.gio/;
const SAVE = /^(save|update|apply|submit|luu|cap nhat|ap dung)/;
const PERSONAL_FIELD =
  'textarea, [type="password"], [type="email"], [type="tel"], [type="file"], [autocomplete^="cc-"]';
/** A form that posts is a search by its button's name only when that can mean nothing else: "Tìm tài xế" books a ride. */
const LOOKS_UP = /^(search|tim kiem|tra cuu|look ?up|filter|loc|sort|sap xep)\b|^(tim|find)$/;
const MENU =
  'nav, header, footer, [role="navigation"], [role="menubar"], [class*="breadcrumb" i], [class*="pagin" i], h1, h2, h3, h4';
const BESIDE = 260;
const SECTION = 900;
const SENTENCE = 80;

function posts(form: HTMLFormElement, pressed?: Element): boolean {
  return (pressed?.getAttribute("formmethod") ?? form.getAttribute("method"))?.toLowerCase() === "post";
}

/** Attributes are read as such: a field named "action" or "id" hides the form's property of that name. */
function kindOfForm(form: HTMLFormElement, pressed?: Element): NonNullable<Evidence["form"]> {
  const attribute = (name: string): string => pressed?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  if (form.querySelector(PERSONAL_FIELD)) return "other";
  const button = pressed ?? form.querySelector('button:not([type="button"]), [type="submit"]');
  const buttonName = button ? fold(nameOf(button)) : "";
  if (CART.test(buttonName) && !/checkout|order|pay/i.test(attribute("action"))) return "cart";
  const marked = form.matches('[role="search"], search *, :has([type="search"], [name="q"])');
  const goesToSearch = kindsOfName(attribute("action").split("/").at(-1) ?? "")[0] === "read";
  const named = buttonName
    ? SEARCH.test(buttonName) && (!posts(form, pressed) || LOOKS_UP.test(buttonName) || goesToSearch)
    : goesToSearch;
  const filters =
    /^(apply|ap dung|go)$/.test(buttonName) &&
    /filter|search|loc/i.test(`${classOf(form)} ${attribute("id")} ${attribute("aria-label")}`);
  // A search box in a form that posts may be one field of something larger.
  const onlySearches = marked && (!posts(form, pressed) || form.querySelectorAll(FIELD).length === 1);
  return named || filters || onlySearches ? "search" : "other";
}

const isButton = (element: Element): boolean => element.matches("button, [role=button]");
/** What another button says is about that button. */
const proseOf = (element: Element): string => textBlocksWithout(element, isButton).join(" ");

/** The widest ancestor that is still about this element: short, and with no other block of controls. */
function textBeside(element: Element): string {
  const near = ancestorsOf(element, 3).filter(
    (above) => !isWordy(above, BESIDE) && !above.matches("form, main") && !above.querySelector("h1"),
  );
  const own = textOf(element.closest("label") ?? element);
  const holder = near.find((above) => textOf(above).length > own.length + 12) ?? near.at(-1);
  const described = (element.getAttribute("aria-describedby") ?? "")
    .split(" ")
    .map((id) => element.ownerDocument.getElementById(id));
  const neighbours =
    holder && textOf(holder) !== own
      ? [holder]
      : [(holder ?? element).previousElementSibling, (holder ?? element).nextElementSibling];
  return [...neighbours, ...described]
    .flatMap((node) =>
      node &&
      !isHidden(node) &&
      !isWordy(node, BESIDE) &&
      !isButton(node) &&
      (node === holder || !node.matches("article, section, form"))
        ? proseOf(node)
        : [],
    )
    .join(" ");
}

/** The text of the form, section or card that an element is in, else of as much around it as is short. */
function textOfSection(element: Element): string {
  const near = ancestorsOf(element).filter((above) => !isWordy(above, SECTION));
  const section =
    near.find((above) => above.matches(`form, section, article, aside, li, tr, ${DIALOG}`)) ?? near.at(-1);
  return section ? proseOf(section) : "";
}

function navigates(link: Element): boolean {
  const around = link.parentElement;
  const inSentence = around?.matches("p") && textOf(around).length > textOf(link).length + SENTENCE;
  const inList = around?.matches("li") && textOf(around) === textOf(link);
  return Boolean(closest(link, MENU) ?? link.querySelector("img, h2, h3, h4") ?? (inSentence || inList));
}

function hasSaveButton(element: Element): boolean {
  const form = formOf(element);
  if (!form || element.matches("[onchange*=submit i]")) return false;
  return [...form.querySelectorAll("button, [type=submit]")].some(
    (button) => (button as HTMLButtonElement).type === "submit" || SAVE.test(fold(nameOf(button))),
  );
}

/** The control that opened a list is what its options are a choice of. */
export function ownerOf(option: Element): Element | undefined {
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
    section: textOfSection(element),
    dialog: dialog && textOf(dialog, 600),
    href: scriptedLink ? "" : href,
    navigates: role === "link" && navigates(element),
    endsRow: element.matches("td:last-child:not(:first-child) a"),
    form,
    posts: formElement && posts(formElement, submits ? element : undefined),
    submits,
    narrows,
    savesItself: role === "switch" || !hasSaveButton(owner ?? element),
  };
}
