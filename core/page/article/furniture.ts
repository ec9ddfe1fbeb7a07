const MENU_ROLE = /^(?:navigation|menu|menubar|toolbar)$/;
const ADVERT =
  /(?:^|[\s_-])(?:ads?|advert|advertisement|advertising|adsbygoogle|sponsored|quang-?cao|taboola|outbrain|cookie-?(?:banner|notice|consent|bar)|onetrust|sr-only|visually-?hidden|screen-reader-text)(?:$|[\s_-])/i;
/** Text kept from sight while it stays in the layout. A row of boxes may have no font size, and its boxes their own. */
const OFF_SCREEN = /(?:left|top|text-indent):\s*-\d{4}/;
const NO_SIZE = /font-size:\s*0(?:px|em|pt|rem)?\s*(?:;|!|$)/;
/** A wrapper of the whole page may be named "has-ads". No advert is this long. */
const LONGEST_ADVERT = 1_200;

/** An element's class and id, with the words of camelCase apart. */
export const namesOf = (element: Element): string =>
  `${element.getAttribute("class") ?? ""} ${element.id ?? ""}`.replace(/(?<=[a-z])(?=[A-Z])/g, "-");

/** Menus, adverts, cookie banners and text that only a screen reader gets. */
export function isFurniture(element: Element): boolean {
  if (element.localName === "nav" || MENU_ROLE.test(element.getAttribute("role") ?? "")) return true;
  const style = element.getAttribute("style");
  if (
    style &&
    ((OFF_SCREEN.test(style) && /absolute|fixed|indent/.test(style)) ||
      (NO_SIZE.test(style) && element.childElementCount === 0))
  )
    return (element.textContent ?? "").length < LONGEST_ADVERT;
  return ADVERT.test(namesOf(element)) && (element.textContent ?? "").length < LONGEST_ADVERT;
}
