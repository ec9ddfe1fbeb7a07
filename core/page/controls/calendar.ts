import { fold } from "@/core/text/fold";
import { click } from "./gestures";
import { classOf, closest, shownElements, textOf } from "./tree";

const CALENDAR = '[class*="picker" i], [class*="calendar" i], [role="grid"]';
const ENGLISH_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const VIETNAMESE_MONTHS = [
  "mot|gieng",
  "hai",
  "ba",
  "tu|bon",
  "nam",
  "sau",
  "bay",
  "tam",
  "chin",
  "muoi",
  "muoi mot",
  "muoi hai",
];
const OTHER_MONTH =
  /(prev|next|other|outside|adjacent)[\w-]*month|month[\w-]*(prev|next)|(^|\s)(old|new|off)(\s|$)|outside/i;
const MOST_TURNS = 60;
const REDRAW_MS = 40;

/** Months since year 0, from a heading such as "March 2026", "2026 Mar" or "Tháng 3, 2026". */
function monthShown(calendar: Element): number | undefined {
  const chosen = [...calendar.querySelectorAll<HTMLSelectElement>("select, input")].map(
    (field) => field.selectedOptions?.[0]?.text ?? field.value,
  );
  const text = fold(`${chosen.join(" ")} ${textOf(calendar, 120)}`);
  const year = /\b(19|20)\d\d\b/.exec(text)?.[0];
  const numbered = /\b(?:thang|thg|th) ?(\d\d?)\b/.exec(text)?.[1] ?? /\b(\d\d?)\/\d{4}/.exec(text)?.[1];
  const named = [
    ENGLISH_MONTHS.findIndex((name) => new RegExp(`\\b${name}`).test(text)),
    VIETNAMESE_MONTHS.findLastIndex((names) => new RegExp(`thang (${names})\\b`).test(text)),
  ].find((at) => at >= 0);
  const month = numbered ? Number(numbered) - 1 : named;
  return year && month !== undefined ? Number(year) * 12 + month : undefined;
}

const isDay = (element: Element): boolean =>
  element.childElementCount === 0 && /^\s*\d\d?\s*$/.test(element.textContent ?? "");

/** The smallest shown element that has a month's heading and its days. */
function openCalendar(document: Document): Element | undefined {
  const marked = shownElements(document.body).filter(
    (element) => element.matches(CALENDAR) && element.querySelectorAll("*").length > 28,
  );
  return marked.findLast(
    (element) => shownElements(element).filter(isDay).length >= 28 && monthShown(element) !== undefined,
  );
}

function dayCell(calendar: Element, day: number): Element | undefined {
  const days = shownElements(calendar).filter(isDay);
  // The days before the first 1 belong to the month before.
  const first = days.findIndex((cell) => Number(cell.textContent) === 1);
  const cell = days.slice(first).find((candidate) => Number(candidate.textContent) === day);
  const holder = cell && (closest(cell, 'td, button, [role="gridcell"]') ?? cell);
  const barred =
    holder?.matches(':disabled, [aria-disabled="true"], [class*="disabled" i]') || OTHER_MONTH.test(classOf(holder));
  return barred ? undefined : cell;
}

function monthButton(calendar: Element, forward: boolean): Element | undefined {
  const wanted = forward ? /next|right|\bsau\b|tiep|^[›>→]$/ : /prev|left|truoc|^[‹<←]$/;
  const scope = closest(calendar.parentElement ?? calendar, CALENDAR) ?? calendar;
  return shownElements(scope).find((element) => {
    const words = [
      classOf(element),
      element.getAttribute("aria-label") ?? "",
      element.getAttribute("title") ?? "",
      element.childElementCount ? "" : textOf(element),
    ].map(fold);
    const skipsYear = words.some((word) => /year|super|d-arrow|\bnam\b/.test(word));
    const holdsButtons = element.querySelector("button") !== null;
    return (
      !skipsYear && !holdsButtons && !/\d/.test(element.textContent ?? "") && words.some((word) => wanted.test(word))
    );
  });
}

/** Opens a read-only date field's calendar, turns to the month and presses the day. It clicks nothing but those. */
export async function pickDate(field: HTMLElement, date: string): Promise<void> {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  const wanted = year * 12 + month - 1;
  const press = (element: Element): void => {
    if (!closest(element, 'form button:not([type="button"]), [type="submit"]')) click(element as HTMLElement);
  };
  click(field);
  for (let turn = 0, waits = 0; turn < MOST_TURNS && waits < 25;) {
    await new Promise((resolve) => setTimeout(resolve, REDRAW_MS));
    const calendar = openCalendar(field.ownerDocument);
    const shown = calendar && monthShown(calendar);
    if (!calendar || shown === undefined) {
      waits++;
      continue;
    }
    const target = shown === wanted ? dayCell(calendar, day) : monthButton(calendar, shown < wanted);
    if (target) press(target);
    if (!target || shown === wanted) return;
    turn++;
  }
}
