import type { Line } from "@/core/policy/gate/sums";
import { squeeze } from "@/core/text/fold";
import { isOn, roleOf } from "../controls/role";
import { textOf } from "../controls/tree";
import { isStruck } from "../products/shown-prices";
import { isHidden, shownChildren, startsBlock } from "../text-blocks";

const UNSAID = "script, style, noscript, template, svg, iframe, nav, [role=navigation], thead";
const TOGGLE = 'input[type="radio"], input[type="checkbox"]';

/** In a table of three columns or more, a figure is labelled by its column. */
function columnOf(cell: HTMLTableCellElement): string {
  const [head] = cell.closest("table")?.rows ?? [];
  const row = cell.parentElement as HTMLTableRowElement;
  const isHead =
    head && head !== row && head.cells.length > 2 && [...head.cells].every(({ localName }) => localName === "th");
  const header = isHead && head.cells.length === row.cells.length ? head.cells[cell.cellIndex] : undefined;
  return header && /^\W{0,3}\d/.test(textOf(cell)) ? textOf(header) : "";
}

/** Whether an element is an option, and if so whether it is the one chosen. */
function choiceState(element: Element): boolean | undefined {
  const toggle = element.localName === "label" ? (element as HTMLLabelElement).control : undefined;
  if (toggle?.matches(TOGGLE)) return isOn(toggle);
  const role = element.matches("input") ? undefined : roleOf(element);
  return role === "option" || role === "radio" ? isOn(element) : undefined;
}

/** A part of the page as a receipt would give it: fields with their values, and no struck price, button or unchosen option. */
export function linesOf(root: Element): Line[] {
  const lines: Line[] = [];
  let line: Line = { text: "" };
  /** How many chosen options enclose what is being read. */
  let inChoice = 0;
  const close = (): void => {
    const text = squeeze(line.text)
      .replace(/ (?=[.,:](\d| |$))/g, "")
      .replace(/^· |( ·|:)$/g, "");
    if (/[\p{L}\d]/u.test(text)) lines.push({ text, field: inChoice > 0 ? "chosen" : line.field });
    line = { text: "" };
  };

  function read(node: Node): void {
    if (node.nodeType === node.TEXT_NODE) line.text += node.textContent;
    if (node.nodeType !== node.ELEMENT_NODE) return;
    const element = node as Element;
    if (
      element.matches(UNSAID) ||
      isHidden(element) ||
      (/\d/.test(element.textContent ?? "") && element.childElementCount < 3 && isStruck(element))
    )
      return;
    const chosen = choiceState(element);
    if (chosen === false || (!chosen && element.matches("button, [role=button]"))) return;
    if (element.matches("input, select, textarea")) {
      const field = element as HTMLInputElement & HTMLSelectElement;
      if (element.matches(`${TOGGLE}, [type=hidden], [type=password], [type=submit], [type=button]`)) return;
      line = { text: `${line.text} ${field.selectedOptions?.[0]?.text ?? field.value} `, field: "typed" };
      return;
    }
    const name = element.localName;
    const breaks = chosen || name === "label" || startsBlock(name);
    if (breaks && name !== "dd") close();
    inChoice += Number(chosen === true);
    const column = name === "td" ? columnOf(element as HTMLTableCellElement) : "";
    line.text += column ? ` · ${column}: ` : " ";
    for (const child of shownChildren(element)) read(child);
    line.text += name === "dt" && !line.text.trim().endsWith(":") ? ": " : " ";
    if (breaks && name !== "dt") close();
    inChoice -= Number(chosen === true);
  }

  read(root);
  close();
  return lines;
}
